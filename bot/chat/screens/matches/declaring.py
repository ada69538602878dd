"""The declaring step's buttons."""

from collections import Counter

from markupsafe import Markup

from bot.chat.screens.actions import MakeMove
from bot.chat.screens.labels import first_fitting, packed
from bot.chat.screens.matches.hand import Rows, served_text
from bot.chat.screens.matches.table_extras import POINTER, TableExtras
from bot.chat.screens.screen import Button
from bot.wording.cards import SUITS, capitalised, face_text, faces_text, meld_name
from bot.wording.speech import as_preferred
from bot.wording.words import Words
from engine.melds import Meld, meld_of
from engine.moves import Declare, Draw, Move, ShowDis, SwapDis
from engine.views.seat import View
from engine.views.twins import distinct_moves


def declaring_rows(
    words: Words, view: View, extras: TableExtras, room: int
) -> tuple[Rows, list[Markup]]:
    """Best first and passing last, with lines that tell apart two ways to make one meld.

    Each has a row to itself, unless that would take more rows than there is `room` for.
    """
    moves = offers(view)
    titles = {move: titles_of(words, view, move) for move in moves}
    ways = Counter(each[0] for each in titles.values())
    alike = [move for move in moves if ways[titles[move][0]] > 1]
    numbers = {move: f" ({number})" for number, move in enumerate(alike, 1)}
    across = 1 if len(moves) < room or extras.preferences.spoken else 2

    def button(move: Move, labels: list[str], across: int) -> Button:
        pointed = [f"{POINTER} {label}" for label in labels if extras.points_at(move)]
        wordings = [as_preferred(words, extras.preferences, each) for each in pointed + labels]
        tap = MakeMove(extras.match_id, view.seat, view.version, move)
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


def offers(view: View) -> list[Move]:
    """The declarations worth choosing between, best first."""
    moves = (move for move in distinct_moves(view) if not isinstance(move, Draw))
    return sorted(moves, key=lambda move: -meld_in(view, move).points)


def meld_in(view: View, move: Move) -> Meld:
    meld = meld_of(move.cards, view.trump, view.rules) if isinstance(move, Declare) else None
    return meld or Meld.DIS


def titles_of(words: Words, view: View, move: Move) -> list[str]:
    """Its name in full, then shorter ones."""
    if isinstance(move, SwapDis) and view.upcard:
        full = words.plain("button-swap-dis-for", card=face_text(view.upcard))
        return [full, words.plain("button-swap-dis"), words.plain("button-swap")]
    if isinstance(move, ShowDis):
        return [words.plain("button-show-dis"), words.plain("button-show")]
    assert isinstance(move, Declare)
    meld, faces = meld_in(view, move), sorted((card.face for card in move.cards), reverse=True)
    name = capitalised(meld_name(words, meld))
    shortest = words.plain("button-meld", meld=meld.code, cards=faces_text(faces))
    if meld is Meld.COMMON_MARRIAGE:
        suit = SUITS[faces[0].suit]
        return [f"{name} {suit}", words.plain("button-marriage", suit=suit), shortest]
    return [name, shortest]


def twins_used(words: Words, view: View, move: Declare) -> str:
    """Which copy it takes of each card that is held twice, where the copies' pasts differ."""
    served = dict(view.hand)
    parts = []
    for card in sorted(move.cards, reverse=True):
        twin = card._replace(copy=3 - card.copy)
        if twin in served and served[twin] != served[card]:
            past = served_text(words, view, card)
            parts.append(
                words.plain("table-twin-used", card=face_text(card.face), new=not past, melds=past)
            )
    return "; ".join(parts)
