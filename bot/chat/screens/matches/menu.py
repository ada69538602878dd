"""The buttons under the cards, and the menu behind More."""

from bot.chat.screens import actions
from bot.chat.screens.app import App
from bot.chat.screens.labels import packed
from bot.chat.screens.matches import fair_deal
from bot.chat.screens.matches.table_state import TableState
from bot.chat.screens.screen import Button, Keyboard
from bot.chat.screens.words import Words
from bot.model.terms import Terms
from engine.views.seat import View


def footer(words: Words, state: TableState, room: int) -> list[list[Button]]:
    """Within `room` rows, but the ways to the app and to another match are never left out."""
    match_id = state.match_id
    more = words.button("more", actions.ShowMore(match_id))
    if answer := _answer_to_call(words, state):
        rows = [[answer, more], *([[_app(words, state, "app")]] if state.app_url else [])][:room]
    elif not state.app_url:
        rows = _own_rows(words, state, more, room)
    elif room > 1:
        rows = [*_own_rows(words, state, more, room - 1), [_app(words, state, "app")]]
    elif clock := _clock(words, state):
        rows = [[clock, _app(words, state, "app-shortest"), more]]
    else:
        rows = [[_app(words, state, "app-short"), more]]
    waiting = state.waiting_elsewhere if state.kind.allows.alerts else 0
    return rows + next_match_rows(words, waiting)


def _answer_to_call(words: Words, state: TableState) -> Button | None:
    """The button that answers a tournament's or a meeting's call, a proposal or a reminder."""
    if state.must_come or (state.meeting and state.meeting.calls_me):
        return words.button("meet-here", actions.ShowCards(state.match_id), "primary")
    if state.meeting and state.meeting.asks_me:
        return words.button("meet-answer", actions.OpenPlans(state.match_id), "primary")
    reminded = state.call == "remind" or state.claim in ("warning", "warned")
    away = words.button("away-short", actions.OpenAbsence()) if reminded else None
    return None if state.my_return else away


def _own_rows(words: Words, state: TableState, more: Button, room: int) -> list[list[Button]]:
    score, melds = _looks(words, state.match_id)
    rows = [[_clock(words, state) or score, melds, more]]
    if state.kind.allows.hints:
        hint = _hint(words, state.match_id)
        rows = [*rows, [hint]] if room > 1 else [[hint, more]]
    return rows if room > 0 else []


def _clock(words: Words, state: TableState) -> Button | None:
    """An evening's time left is in the text too, but a small phone shows only the foot of that."""
    if (clock := state.round_clock) is None or state.preferences.spoken:
        return None
    minutes = max(round((clock.ends_at - clock.now) / 60), 1)
    return words.button("clock", actions.ShowClock(state.match_id), minutes=minutes)


def next_match_rows(words: Words, waiting: int) -> list[list[Button]]:
    return [[words.button("next-match", actions.NextMatch(), count=waiting)]] if waiting else []


def back_row(words: Words, state: TableState) -> list[Button]:
    return [words.button("back-to-cards", actions.ShowCards(state.match_id))]


def menu(words: Words, view: View, state: TableState, usual: Keyboard) -> list[list[Button]]:
    """At most eight buttons, none of which is on the `usual` keyboard of the table."""
    match_id, on_table = state.match_id, [button.action for row in usual for button in row]
    rows = [back_row(words, state)]
    if state.kind.allows.alerts:
        rows.append([words.button("talk", actions.ShowTalk(match_id))])
        rows.append([words.button("plans", actions.OpenPlans(match_id))])
    if state.kind.allows.hints and view.my_turn and actions.Hint(match_id) not in on_table:
        rows.append([_hint(words, match_id)])
    # Hint, the app or an evening's clock may have taken the place of Score.
    rules = _rules(words, view)
    if actions.ShowScore(match_id) not in on_table:
        rules = words.button("guide", actions.ShowGuide(match_id))
    others = [rules, words.command("games"), words.command("settings")]
    others += [fair_deal.entry(words, match_id, view.deal_number)] * state.has_fingerprint
    return [*rows, *packed(others), [_ending(words, state)]]


def guide(words: Words, view: View, state: TableState) -> list[list[Button]]:
    return [back_row(words, state), _looks(words, state.match_id), [_rules(words, view)]]


def _ending(words: Words, state: TableState) -> Button:
    """It leads to a question, which holds every way to end the match."""
    if state.may_claim:
        return words.button("end-match", actions.Claim(state.match_id))
    key = "resign-or-call-off" if state.may_call_off else "resign"
    return words.button(key, actions.AskToResign(state.match_id))


def _rules(words: Words, view: View) -> Button:
    return words.button("rules", actions.ShowRules(Terms(view.rules, view.target)))


def _app(words: Words, state: TableState, key: str) -> Button:
    return words.button(key, App(state.app_url or "").at("match", state.match_id))


def _hint(words: Words, match_id: str) -> Button:
    return words.button("hint", actions.Hint(match_id))


def _looks(words: Words, match_id: str) -> list[Button]:
    return [
        words.button("score", actions.ShowScore(match_id)),
        words.button("melds", actions.ShowMelds(match_id)),
    ]
