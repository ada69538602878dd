"""An opponent's message, set apart from the bot's own words."""

import re

from markupsafe import Markup

from bot.chat.screens import actions
from bot.chat.screens.labels import on_button
from bot.chat.screens.screen import Clip, Screen, lines
from bot.chat.screens.words import Words
from bot.model.talk.messages import Said
from bot.wording import names

# Telegram would make these tappable: commands, addresses and usernames.
_LIVE_WORD = re.compile(r"((?<!\S)\S*?(?:[/@]\w|\w\.\w\w)\S*)")


def received(words: Words, match_id: str, sender: str, said: Said) -> Screen:
    """Its button also tells which match a reply to it belongs to."""
    name, answer = names.short(sender), actions.AnswerMessage(match_id)
    heading, keyboard = words.html("talk-from", name=name), [[words.button("talk-answer", answer)]]
    if said.kind == "text":
        return Screen(lines(heading, _quoted(said.content)), keyboard, verbatim=True)
    if said.kind == "news":
        button = words.button("talk", actions.OpenTalk(match_id))
        return Screen(words.html(f"talk-news-{said.content}", name=name), [[button]])
    refused = Screen(words.html(f"talk-refused-{said.kind}", name=name), keyboard)
    if said.kind == "sticker":  # It can have no caption.
        keyboard = [[on_button(words, "talk-from", answer, sender)]]
    return Screen(heading, keyboard, clip=Clip(said.kind, said.content), fallback=refused)


def _quoted(text: str) -> Markup:
    """In paragraphs of its own and last, so that no mark of direction in it reaches other words."""
    parts = (
        Markup("<code>{}</code>").format(part) if number % 2 else part
        for number, part in enumerate(_LIVE_WORD.split(text))
    )
    return Markup("<blockquote>{}</blockquote>").format(Markup().join(parts))
