"""The buttons under the cards, and the menu behind More."""

from bot.model.remarks import REMARKS
from bot.model.terms import Terms
from bot.screens import actions
from bot.screens.labels import packed
from bot.screens.screen import Button
from bot.screens.table_extras import TableExtras
from bot.screens.words import Words
from engine.view import View


def footer(words: Words, extras: TableExtras, room: int) -> list[list[Button]]:
    """In no more rows than there is `room` for, but for the way to another match."""
    match_id = extras.match_id
    more = words.button("more", actions.ShowMore(match_id))
    rows = [[*_looks(words, match_id), more]]
    if extras.against_computer:
        hint = words.button("hint", actions.Hint(match_id))
        rows = [*rows, [hint]] if room > 1 else [[hint, more]]
    waiting = 0 if extras.against_computer else extras.waiting_elsewhere
    return (rows if room > 0 else []) + next_match_rows(words, waiting)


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
    if extras.against_computer:  # Under a long hand, Hint takes their place.
        rows.append(_looks(words, match_id))
    others = [
        words.button("rules", actions.ShowRules(Terms(view.rules, view.target))),
        words.command("settings"),
        words.command("games"),
        words.button("resign", actions.AskToResign(match_id)),
    ]
    return [*rows, *packed(others), back_row(words, extras)]


def _looks(words: Words, match_id: str) -> list[Button]:
    return [
        words.button("score", actions.ShowScore(match_id)),
        words.button("melds", actions.ShowMelds(match_id)),
    ]
