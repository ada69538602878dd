"""The buttons under the cards, and the menu behind More."""

from bot.model.remarks import REMARKS
from bot.model.terms import Terms
from bot.screens import actions
from bot.screens.screen import Button, in_rows
from bot.screens.table_extras import TableExtras
from bot.screens.words import Words
from engine.view import View


def footer(words: Words, extras: TableExtras) -> list[list[Button]]:
    match_id = extras.match_id
    rows = [
        [
            words.button("score", actions.ShowScore(match_id)),
            words.button("melds", actions.ShowMelds(match_id)),
            words.button("more", actions.ShowMore(match_id)),
        ]
    ]
    if extras.against_computer:
        return [*rows, [words.button("hint", actions.Hint(match_id))]]
    return rows + next_match_rows(words, extras.waiting_elsewhere)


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
    with_a_person = not (extras.lesson or extras.against_computer)
    if with_a_person:
        remarks = [Button(words.plain(f"remark-{r}"), actions.Remark(match_id, r)) for r in REMARKS]
        rows += in_rows(remarks, 2)
    if with_a_person and not view.my_turn:
        rows.append([words.button("nudge", actions.Nudge(match_id))])
    rules = actions.ShowRules(Terms(view.rules, view.target))
    return [
        *rows,
        [words.button("rules", rules), words.command("settings")],
        [words.command("games"), words.button("resign", actions.AskToResign(match_id))],
        back_row(words, extras),
    ]
