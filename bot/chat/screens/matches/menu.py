"""The buttons under the cards, and the menu behind More."""

from bot.chat.screens import actions
from bot.chat.screens.app import App
from bot.chat.screens.labels import packed
from bot.chat.screens.matches.table_state import TableState
from bot.chat.screens.screen import Button
from bot.chat.screens.words import Words
from bot.model.terms import Terms
from engine.views.seat import View


def footer(words: Words, state: TableState, room: int) -> list[list[Button]]:
    """Within `room` rows, but the ways to the app and to another match are never left out."""
    match_id = state.match_id
    more = words.button("more", actions.ShowMore(match_id))
    if not state.app_url:
        rows = _own_rows(words, state, more, room)
    elif room > 1:
        rows = [*_own_rows(words, state, more, room - 1), [_app(words, state, "app")]]
    else:
        rows = [[_app(words, state, "app-short"), more]]
    waiting = state.waiting_elsewhere if state.kind.allows.alerts else 0
    return rows + next_match_rows(words, waiting)


def _own_rows(words: Words, state: TableState, more: Button, room: int) -> list[list[Button]]:
    rows = [[*_looks(words, state.match_id), more]]
    if state.kind.allows.hints:
        hint = _hint(words, state.match_id)
        rows = [*rows, [hint]] if room > 1 else [[hint, more]]
    return rows if room > 0 else []


def next_match_rows(words: Words, waiting: int) -> list[list[Button]]:
    return [[words.button("next-match", actions.NextMatch(), count=waiting)]] if waiting else []


def back_row(words: Words, state: TableState) -> list[Button]:
    return [words.button("back-to-cards", actions.ShowCards(state.match_id))]


def menu(words: Words, view: View, state: TableState) -> list[list[Button]]:
    match_id = state.match_id
    rows = []
    if state.may_claim:
        rows.append([words.button("claim", actions.Claim(match_id), "primary")])
        rows.append([words.button("call-off", actions.CallOff(match_id))])
    elif state.may_call_off:
        rows.append([words.button("ask-to-call-off", actions.AskToResign(match_id))])
    if state.kind.allows.alerts:
        rows.append([words.button("talk", actions.ShowTalk(match_id))])
    # Under a long hand, Hint or the app takes their place.
    if state.kind.allows.hints or state.app_url:
        rows.append(_looks(words, match_id))
    if state.kind.allows.hints and state.app_url and view.my_turn:
        rows.append([_hint(words, match_id)])
    others = [
        words.button("rules", actions.ShowRules(Terms(view.rules, view.target))),
        words.command("settings"),
        words.command("games"),
        words.button("resign", actions.AskToResign(match_id)),
    ]
    return [*rows, *packed(others), back_row(words, state)]


def _app(words: Words, state: TableState, key: str) -> Button:
    return words.button(key, App(state.app_url or "").at("match", state.match_id))


def _hint(words: Words, match_id: str) -> Button:
    return words.button("hint", actions.Hint(match_id))


def _looks(words: Words, match_id: str) -> list[Button]:
    return [
        words.button("score", actions.ShowScore(match_id)),
        words.button("melds", actions.ShowMelds(match_id)),
    ]
