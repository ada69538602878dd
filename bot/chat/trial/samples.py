"""What the trial sends: the bot's own screens, for a deal that nobody is playing."""

from dataclasses import replace
from random import Random
from urllib.parse import quote

from markupsafe import Markup
from telegram.constants import MessageLimit

from bot.chat.screens import actions
from bot.chat.screens.invitations import host
from bot.chat.screens.matches.table import table
from bot.chat.screens.matches.table_state import TableState
from bot.chat.screens.screen import Attachment, Button, OpenApp, PickChat, Screen
from bot.chat.screens.words import words_for
from bot.model.languages import DEFAULT_LANGUAGE
from bot.model.people import Preferences
from engine.match import Match
from engine.record import Record, write_record
from engine.rules import Rules
from engine.shuffle import deal_next
from engine.views.seat import view_of

# No match has this id, so a running bot answers each tap with a toast and does nothing.
_NO_MATCH = "doctor"
_OPPONENT = "Doctor"
_TITLE = Markup("🩺 <b>A trial by pinnacolo doctor.</b> These messages will delete themselves.")
_A_DATE = 1_800_000_000
_WORDS = words_for(DEFAULT_LANGUAGE)


def text() -> Screen:
    return Screen(
        _TITLE
        + Markup(
            "\n<i>Italic</i>, <code>code</code>, {}, {} and a link: https://t.me/BotFather\n"
            "<blockquote expandable>A quote\nlong\nenough\nto fold: <b>♠♥♦♣</b></blockquote>"
        ).format("<escaped> & 'quoted' \"signs\"", _WORDS.day_and_time(_A_DATE))
    )


def styled_buttons() -> Screen:
    idle = actions.ShowScore(_NO_MATCH)
    row = [Button("Blue", idle, "primary"), Button("Green", idle, "success")]
    return Screen(_TITLE, [[*row, Button("Red", idle, "danger")]])


def link_buttons(username: str, *, inline: bool) -> Screen:
    link = f"https://t.me/{username}"
    share = f"https://t.me/share/url?url={quote(link, safe='')}"
    rows = [[Button("Share", share, "primary"), Button("Open", link)]]
    return Screen(_TITLE, rows + [[Button("In a chat", PickChat(_NO_MATCH))]] * inline)


def app_button(app_url: str) -> Screen:
    return Screen(_TITLE, [[Button("Open the app", OpenApp(app_url))]])


def table_after(moves: int, *, pictured: bool = True) -> Screen:
    """With nothing to fall back on, so that a picture that fails is seen to."""
    match = _match(moves)
    assert match.turn is not None
    state = TableState(_NO_MATCH, _OPPONENT, Preferences(pictures=pictured))
    return replace(table(_WORDS, view_of(match, match.turn), state), fallback=None)


def recaptioned(screen: Screen) -> Screen:
    return replace(screen, html=_TITLE, caption_above=False)


def longest_caption(screen: Screen) -> Screen:
    """Counted in UTF-16 units, as the bot counts: this card takes two, and the suit one."""
    caption = "🃏♠ " * (MessageLimit.CAPTION_LENGTH // 4 - 1) + "🃏🃏"
    return replace(screen, html=Markup("<b>{}</b>").format(caption), caption_above=False)


def stub() -> str:
    return _WORDS.html("table-moved")


def record_file() -> Screen:
    record = write_record(Record(("Pinnacolo", _OPPONENT), _match(1)))
    return Screen(_TITLE, attachment=Attachment(f"pinnacolo-{_NO_MATCH}.json", record.encode()))


def picker() -> Screen:
    return replace(host.picker(_WORDS), html=_TITLE)


def picker_closed() -> Screen:
    return replace(host.picker_closed(_WORDS, chosen=False), html=_TITLE)


def _match(moves: int) -> Match:
    match = deal_next(Match(Rules()), Random(0))
    for _ in range(moves):
        match = match.apply(match.legal[0])
    return match
