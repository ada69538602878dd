"""The end of a match, for each of its players."""

from typing import NamedTuple

from markupsafe import Markup

from bot.chat.screens import actions
from bot.chat.screens.labels import packed
from bot.chat.screens.matches.menu import next_match_rows
from bot.chat.screens.matches.sheets import review_buttons, sheet_text
from bot.chat.screens.screen import Button, Screen, paragraphs
from bot.model.matches import DealSheet, How
from bot.wording import names
from bot.wording.words import Words
from engine.cards import Seat, other

_SHEETS_A_ROW = 4


class Ending(NamedTuple):
    """`record` is matches won, lost and drawn against an opponent who is still here."""

    winner: Seat | None
    how: How
    record: tuple[int, int, int] | None
    tutorial: bool
    waiting_elsewhere: int
    invited: bool = False
    """A challenge waits for the end of the tutorial."""
    may_block: bool = False
    may_rematch: bool = True
    unplayed: bool = False
    """Called off before the first trick, so that there is no score to show."""


def result(words: Words, deal: DealSheet, ending: Ending) -> Screen:
    columns, outcome = deal.sheet.columns, outcome_of(ending.winner, deal.seat)
    totals = columns[deal.seat].total, columns[other(deal.seat)].total
    heading = title(words, outcome, ending.how, deal.opponent, totals)
    closing = None
    keyboard = []
    if ending.record:
        closing = record(words, deal.opponent, ending.record)
        rematch = words.button("rematch", actions.Rematch(deal.match_id), "primary")
        keyboard += [[rematch]] * ending.may_rematch
    elif ending.invited:
        closing = words.html("result-tutorial-invited")
    elif ending.tutorial:
        closing = words.html("result-tutorial")
        keyboard.append([words.command("challenge")._replace(style="primary")])
    block = names.on_button(
        words, "block-opponent", actions.BlockOpponent(deal.match_id), names.short(deal.opponent)
    )
    export = words.button("export", actions.Export(deal.match_id))
    keyboard += [
        *packed([*review_buttons(words, deal), export]),
        *packed(_earlier_sheets(words, deal), _SHEETS_A_ROW),
        *[[block]] * ending.may_block,
        *next_match_rows(words, ending.waiting_elsewhere),
    ]
    deals = deal.sheet.deal_number + 1
    score = [] if ending.unplayed else [sheet_text(words, deal)]
    if deals > 1:
        score.insert(0, words.html("sheet-last-deal", deal=deals))
    return Screen(paragraphs([heading], score, [closing]), keyboard)


def practice_result(words: Words, deal: DealSheet, decision: int, first_margin: int) -> Screen:
    """Only a practice that was played out can be tried again from here."""
    text = paragraphs([practice_title(words, deal, first_margin)], [words.html("table-practice")])
    again = words.button("try-again", actions.TryAgain(deal.match_id, 0, decision), "primary")
    reviewing = review_buttons(words, deal)
    return Screen(text, [[again], reviewing] if reviewing else [])


def practice_title(words: Words, deal: DealSheet, first_margin: int) -> Markup:
    if deal.sheet.last_trick is None:
        return words.html("practice-left")
    mine, theirs = (deal.sheet.columns[seat].score for seat in (deal.seat, other(deal.seat)))
    gain = mine - theirs - first_margin
    how = "better" if gain > 0 else "worse" if gain < 0 else "same"
    return words.html("practice-result", mine=mine, theirs=theirs, how=how, points=abs(gain))


def outcome_of(winner: Seat | None, seat: Seat) -> str:
    return "drawn" if winner is None else "won" if winner == seat else "lost"


def title(words: Words, outcome: str, how: How, opponent: str, totals: tuple[int, int]) -> Markup:
    """The reader's total comes first."""
    name, (mine, theirs) = names.shown(opponent), totals
    return words.html(f"result-{outcome}-{how}", name=name, mine=mine, theirs=theirs)


def record(words: Words, opponent: str, tally: tuple[int, int, int]) -> Markup:
    won, lost, drawn = tally
    return words.html("result-record", name=names.short(opponent), won=won, lost=lost, drawn=drawn)


def _earlier_sheets(words: Words, deal: DealSheet) -> list[Button]:
    return [
        words.button("sheet", actions.ShowSheet(deal.match_id, number), deal=number + 1)
        for number in range(deal.sheet.deal_number)
    ]
