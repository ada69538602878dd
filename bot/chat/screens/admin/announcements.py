"""An announcement, as everybody reads it and as its admin steers it."""

from markupsafe import Markup

from bot.chat.screens import actions
from bot.chat.screens.screen import Screen, lines, paragraphs
from bot.chat.screens.words import Words


def as_sent(words: Words, text: str) -> Markup:
    return lines(words.html("announcement"), text)


def for_admin(
    words: Words, announcement_id: str, text: str | None, state: str, people: int
) -> Screen:
    """`people` are those who would get a draft, or have had any other."""
    discard = actions.DiscardAnnouncement(announcement_id)
    send = actions.SendAnnouncement(announcement_id)
    buttons = {
        "asking": [words.button("announcement-cancel", discard)],
        "draft": [
            words.button("announcement-send", send, "danger"),
            words.button("announcement-cancel", discard),
        ],
        "sending": [words.button("announcement-stop", actions.StopAnnouncement(announcement_id))],
    }
    preview = Markup("<blockquote>{}</blockquote>").format(as_sent(words, text)) if text else None
    status = words.html(f"announcement-{state}", count=people)
    return Screen(paragraphs([preview], [status]), [[each] for each in buttons.get(state, [])])
