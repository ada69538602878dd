"""The declaring step's buttons."""

from collections import Counter

from markupsafe import Markup

from bot.chat.screens.actions import MakeMove
from bot.chat.screens.labels import first_fitting, packed
from bot.chat.screens.matches.hand import Rows
from bot.chat.screens.matches.table_state import POINTER, TableState
from bot.chat.screens.screen import Button
from bot.chat.screens.words import Words
from bot.wording.declarations import meld_in, offers, titles_of, twins_used
from bot.wording.speech import as_preferred
from engine.moves import Declare, Draw, Move
from engine.views.seat import View


def declaring_rows(
    words: Words, view: View, state: TableState, room: int
) -> tuple[Rows, list[Markup]]:
    """Best first and passing last, with lines that tell apart two ways to make one meld.

    Each has a row to itself, unless that would take more rows than there is `room` for.
    """
    moves = offers(view)
    titles = {move: titles_of(words, view, move) for move in moves}
    ways = Counter(each[0] for each in titles.values())
    alike = [move for move in moves if ways[titles[move][0]] > 1]
    numbers = {move: f" ({number})" for number, move in enumerate(alike, 1)}
    across = 1 if len(moves) < room or state.preferences.spoken else 2

    def button(move: Move, labels: list[str], across: int) -> Button:
        pointed = [f"{POINTER} {label}" for label in labels if state.points_at(move)]
        wordings = [as_preferred(words, state.preferences, each) for each in pointed + labels]
        tap = MakeMove(state.match_id, view.seat, view.version, move)
        label = first_fitting(wordings, 1 if pointed or move in numbers else across)
        return Button(label, tap, None if isinstance(move, Draw) else "success")

    buttons = []
    for move in moves:
        points, number = meld_in(view, move).points, numbers.get(move, "")
        buttons.append(
            button(move, [f"+{points} {title}{number}" for title in titles[move]], across)
        )
    passing = button(Draw(), [words.plain("button-pass", more=view.has_melded)], 1)
    legend = [
        Markup("{} {}").format(numbers[move].strip(), twins_used(words, view, move))
        for move in alike
        if isinstance(move, Declare)
    ]
    return [*packed(buttons, across), [passing]], legend
