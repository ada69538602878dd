"""The buttons under the cards, and the menu behind More."""

from bot.chat.screens import actions
from bot.chat.screens.labels import packed
from bot.chat.screens.matches.table_extras import TableExtras
from bot.chat.screens.screen import Button, OpenApp
from bot.model.matches import REMARKS
from bot.model.terms import Terms
from bot.wording.words import Words
from engine.views.seat import View


def footer(words: Words, extras: TableExtras, room: int) -> list[list[Button]]:
    """Within `room` rows, but the ways to the app and to another match are never left out."""
    match_id = extras.match_id
    more = words.button("more", actions.ShowMore(match_id))
    if not extras.app_url:
        rows = _own_rows(words, extras, more, room)
    elif room > 1:
        rows = [*_own_rows(words, extras, more, room - 1), [_app(words, extras, "app")]]
    else:
        rows = [[_app(words, extras, "app-short"), more]]
    waiting = 0 if extras.against_computer else extras.waiting_elsewhere
    return rows + next_match_rows(words, waiting)


def _own_rows(words: Words, extras: TableExtras, more: Button, room: int) -> list[list[Button]]:
    rows = [[*_looks(words, extras.match_id), more]]
    if extras.hints:
        hint = _hint(words, extras.match_id)
        rows = [*rows, [hint]] if room > 1 else [[hint, more]]
    return rows if room > 0 else []


def next_match_rows(words: Words, waiting: int) -> list[list[Button]]:
    return [[words.button("next-match", actions.NextMatch(), count=waiting)]] if waiting else []


def back_row(words: Words, extras: TableExtras) -> list[Button]:
    return [words.button("back-to-cards", actions.ShowCards(extras.match_id))]


def menu(words: Words, view: View, extras: TableExtras) -> list[list[Button]]:
    match_id = extras.match_id
    rows = []
    if extras.may_claim:
        rows.append([words.button("claim", actions.Claim(match_id), "primary")])
        rows.append([words.button("call-off", actions.CallOff(match_id))])
    elif extras.may_call_off:
        rows.append([words.button("ask-to-call-off", actions.AskToResign(match_id))])
    if extras.with_a_person:
        rows += packed(
            Button(words.plain(f"remark-{key}"), actions.Remark(match_id, key)) for key in REMARKS
        )
    if extras.with_a_person and not view.my_turn:
        rows.append([words.button("nudge", actions.Nudge(match_id))])
    # Under a long hand, Hint or the app takes their place.
    if extras.hints or extras.app_url:
        rows.append(_looks(words, match_id))
    if extras.hints and extras.app_url and view.my_turn:
        rows.append([_hint(words, match_id)])
    others = [
        words.button("rules", actions.ShowRules(Terms(view.rules, view.target))),
        words.command("settings"),
        words.command("games"),
        words.button("resign", actions.AskToResign(match_id)),
    ]
    return [*rows, *packed(others), back_row(words, extras)]


def _app(words: Words, extras: TableExtras, key: str) -> Button:
    return words.button(key, OpenApp(f"{extras.app_url}?match={extras.match_id}"))


def _hint(words: Words, match_id: str) -> Button:
    return words.button("hint", actions.Hint(match_id))


def _looks(words: Words, match_id: str) -> list[Button]:
    return [
        words.button("score", actions.ShowScore(match_id)),
        words.button("melds", actions.ShowMelds(match_id)),
    ]
