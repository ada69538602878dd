"""The buttons under the cards, and the menu behind More."""

from bot.screens import taps
from bot.screens.screen import Button, in_rows
from bot.screens.seating import Seating
from bot.screens.words import Words
from engine.view import View

REMARKS = ("well_played", "thanks", "ouch", "lucky", "later", "good_game")


def footer(words: Words, seating: Seating) -> list[list[Button]]:
    match_id = seating.match_id
    rows = [
        [
            words.button("score", taps.ShowScore(match_id)),
            words.button("melds", taps.ShowMelds(match_id)),
            words.button("more", taps.ShowMore(match_id)),
        ]
    ]
    if seating.against_computer:
        return [*rows, [words.button("hint", taps.Hint(match_id))]]
    return rows + next_match_rows(words, seating.waiting_elsewhere)


def next_match_rows(words: Words, waiting: int) -> list[list[Button]]:
    return [[words.button("next-match", taps.NextMatch(), count=waiting)]] if waiting else []


def back_row(words: Words, seating: Seating) -> list[Button]:
    return [words.button("back-to-cards", taps.ShowCards(seating.match_id))]


def menu(words: Words, view: View, seating: Seating) -> list[list[Button]]:
    match_id = seating.match_id
    rows = []
    if seating.may_claim:
        rows.append([words.button("claim", taps.Claim(match_id), "primary")])
        rows.append([words.button("call-off", taps.CallOff(match_id))])
    with_a_person = not (seating.lesson or seating.against_computer)
    if with_a_person:
        remarks = [Button(words.plain(f"remark-{r}"), taps.Remark(match_id, r)) for r in REMARKS]
        rows += in_rows(remarks, 2)
    if with_a_person and not view.my_turn:
        rows.append([words.button("nudge", taps.Nudge(match_id))])
    rules = taps.ShowRules(taps.Terms(view.rules, view.target))
    return [
        *rows,
        [words.button("rules", rules), words.command("settings")],
        [words.command("games"), words.button("resign", taps.AskToResign(match_id))],
        back_row(words, seating),
    ]
