"""From a View to the positions that fit it, and from its moves to their actions."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from numpy.random import Generator

from engine.cards import Face
from engine.events import DisSwapped, Melded, Played, TrickWon
from engine.melds import Served, meld_of
from engine.moves import Declare, Draw, Move, Play, ShowDis, SwapDis
from engine.players import features
from engine.players.arrays import Array
from engine.players.numbering import (
    FACES,
    FRESH,
    NONE,
    PASS,
    PATTERNS,
    card_code,
    numbers,
    pattern_of,
)
from engine.players.positions import MOVER, OTHER, STOCK, Positions, add_cards, empty_table
from engine.views.seat import View


def position_of(view: View) -> Positions:
    """One position with the mover's knowledge alone: no unseen card is placed."""
    at, number = empty_table(view.trump, view.rules).take(np.zeros(1, int)), numbers(view.trump)
    mine = [(held.card.face, held.served) for held in view.hand]
    theirs = [*view.opponent_face_up, *((face, Served()) for face in view.opponent_known)]
    draws = view.tricks - view.declaring
    for side, seat, cards in ((MOVER, view.seat, mine), (OTHER, view.opponent, theirs)):
        for face, code in sorted((number[face], card_code(served)) for face, served in cards):
            at.hands[side, :, face, 0] = code, at.hands[side, 0, face, 0]
        at.idle[side] = draws
        for event in view.events:
            match event:
                case Played(who, played) if who == seat:
                    at.played[side, number[played]] += 1
                case TrickWon(who, trick) if who == seat:
                    at.idle[side], at.declared[side] = max(draws - trick + 1, 0), False
                case Melded(who) if who == seat:
                    at.declared[side] = True
    for side, known in ((MOVER, _seen_entering(view)), (OTHER, view.opponent_known)):
        for each in known:
            at.known[side, number[each]] += 1
    at.upcard[0] = number[view.upcard] if view.upcard else NONE
    at.led[0] = number[view.led] if view.led else NONE
    at.tricks[0], at.declaring[0], at.seat[0] = view.tricks, view.declaring, view.seat
    scores = [sum(pair) for pair in zip(view.meld_points, view.trick_points, strict=True)]
    at.margin[0] = scores[view.seat] - scores[view.opponent]
    return at


def unseen_faces(at: Positions) -> Array:
    """One for each card that the mover of this one position cannot place."""
    return np.repeat(np.arange(FACES, dtype=np.uint8), features.unseen(at)[:, 0])


def laid_out(at: Positions, orders: Array) -> Positions:
    """A position for each column of unseen faces: the other hand, and then the stock."""
    worlds, stock = at.take(np.zeros(orders.shape[1], int)), int(features.stock_size(at)[0])
    hand, rest = np.split(orders, [len(orders) - stock])
    add_cards(worlds.hands[OTHER], hand)
    worlds.stock[STOCK - stock :] = rest
    return worlds


def sampled(at: Positions, leanings: Array, count: int, chance: Generator) -> Positions:
    """Ways that the unseen cards may lie, each card in the other hand as often as it leans to."""
    unseen, stock = unseen_faces(at), int(features.stock_size(at)[0])
    # Pareto sampling: ranking by log-odds plus logistic noise keeps each card's own chance.
    keys = leanings[unseen, None] + chance.logistic(size=(len(unseen), count))
    orders = unseen[np.argsort(-keys, axis=0)]
    orders[len(unseen) - stock :] = chance.permuted(orders[len(unseen) - stock :], axis=0)
    return laid_out(at, orders)


def action_of(view: View, move: Play | Declare | Draw) -> int:
    match move:
        case Play(card):
            return numbers(view.trump)[card.face]
        case Declare(cards):
            meld = meld_of(cards, view.trump, view.rules)
            assert meld is not None
            faces = (card.face for card in cards)
            return FACES + PATTERNS.index(pattern_of(meld, faces, view.trump))
        case Draw():
            return PASS


def by_action(view: View) -> dict[int, Move]:
    """A legal move for each action, in order. Of twins it spends those that have served most."""
    codes = {held.card: card_code(held.served) for held in view.hand}

    def spent(move: Play | Declare | Draw) -> tuple[int, list[int]]:
        cards = (
            move.cards
            if isinstance(move, Declare)
            else [move.card]
            if isinstance(move, Play)
            else []
        )
        used = [codes[card] for card in sorted(cards)]
        return used.count(FRESH), [-code for code in used]

    moves = [move for move in view.legal if isinstance(move, Play | Declare | Draw)]
    found: dict[int, Move] = {}
    for move in sorted(moves, key=spent):
        found.setdefault(action_of(view, move), move)
    return dict(sorted(found.items()))


def make(view: View, move: Move, worlds: Positions) -> None:
    """Make a legal move in positions that fit the view, and go on to the next choice."""
    everywhere = np.ones(len(worlds), bool)
    if isinstance(move, Draw):
        worlds.draw(everywhere)
    elif isinstance(move, ShowDis | SwapDis):
        (worlds.show_dis if isinstance(move, ShowDis) else worlds.swap_dis)(everywhere)
        worlds.settle(everywhere & view.has_melded)
    else:
        worlds.advance(np.full(len(worlds), action_of(view, move)))


def _seen_entering(view: View) -> Iterable[Face]:
    """The upcards that this seat took for a Dis, and has not shown since."""
    known: Counter[Face] = Counter()
    for event in view.events:
        if event.seat == view.seat and isinstance(event, DisSwapped):
            known[event.taken] += 1
        elif event.seat == view.seat and isinstance(event, Melded):
            known -= Counter(event.faces)
        elif event.seat == view.seat and isinstance(event, Played) and not event.face_up:
            known -= Counter([event.face])
    return known.elements()
