"""What talking adds to a table: the button that sends a draft, and the panel of set phrases."""

from markupsafe import Markup

from bot.chat.screens import actions
from bot.chat.screens.labels import on_button, packed
from bot.chat.screens.matches.hand import Rows
from bot.chat.screens.matches.menu import back_row
from bot.chat.screens.matches.table_state import TableState
from bot.chat.screens.screen import Button
from bot.chat.screens.words import Words
from bot.model.matches import REMARKS
from bot.model.talk.messages import Said, may_write
from bot.wording import names
from engine.views.seat import View

_QUOTED_LENGTH = 40
# A seventh would take a row of its own, and in the chat it is quicker to type.
_PHRASES = [key for key in REMARKS if key != "hello"]


def send_row(words: Words, state: TableState) -> list[Button]:
    """It goes on top: a chat is anchored at its foot, so no card moves when it comes or goes."""
    action = actions.SendDraft(state.match_id, state.draft[-1].id)
    return [on_button(words, "talk-send", action, state.opponent)._replace(style="primary")]


def draft_note(words: Words, state: TableState) -> Markup:
    quoted = " ".join(_in_short(words, line.said) for line in state.draft)
    return words.html("talk-draft", quoted=quoted)


def panel(words: Words, view: View, state: TableState) -> tuple[Rows, list[Markup]]:
    match_id, listens = state.match_id, state.preferences.remarks
    phrases = (Button(words.plain(f"remark-{k}"), actions.Remark(match_id, k)) for k in _PHRASES)
    mute = words.button(
        "talk-mute" if listens else "talk-unmute", actions.Mute(match_id, int(listens))
    )
    nudge = [] if view.my_turn else [words.button("nudge", actions.Nudge(match_id))]
    rows = [*packed(phrases), *packed([*nudge, mute])]
    if state.agreement != "needless":
        agreed = state.agreement in ("mine", "both")
        key = "talk-disagree" if agreed else "talk-agree"
        rows.append([words.button(key, actions.Agree(match_id, int(not agreed)))])
    if state.draft:
        rows.append([words.button("talk-drop", actions.DropDraft(match_id))])
    key = "talk-how" if may_write(state.agreement) else f"talk-agreed-{state.agreement}"
    notes = [words.html(key, name=names.short(state.opponent))]
    if not listens:
        notes.append(words.html("talk-muted"))
    return [back_row(words, state), *rows], notes


def _in_short(words: Words, said: Said) -> str:
    text = names.shown(" ".join(said.content.split()), _QUOTED_LENGTH)
    return words.plain("talk-quoted", kind=said.kind, quoted=text if said.kind == "text" else "")
