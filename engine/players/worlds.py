"""From a View to the positions that fit it."""

from random import Random

from engine.deal import Step
from engine.events import Played
from engine.players.position import NO_CARD, Position
from engine.players.terms import ALL_FACES, FACE, NUMBER, card_number, terms_of
from engine.view import View


class Worlds:
    """Every way that the cards which one seat has not seen may lie."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._terms = terms_of(view.trump, view.rules)
        self._mine = sorted(card_number(held.card.face, held.served) for held in view.hand)
        self._theirs = sorted(
            [card_number(*card) for card in view.opponent_face_up]
            + [NUMBER[face] for face in view.opponent_known]
        )
        self._upcard = NUMBER[view.upcard] if view.upcard else NO_CARD
        played = [NUMBER[event.face] for event in view.events if isinstance(event, Played)]
        self._unplayed = _less([2] * len(ALL_FACES), played)
        placed = self._mine + self._theirs + ([self._upcard] if view.upcard else [])
        counts = _less(self._unplayed, placed)
        self._unseen = [face for face, count in enumerate(counts) for _ in range(count)]

    def sample(self, chance: Random) -> Position:
        """Once the stock is gone there is only one position, and this is it."""
        view, unseen = self._view, self._unseen[:]
        chance.shuffle(unseen)
        mine, theirs = self._mine[:], self._theirs + unseen[view.stock :]
        hands = (theirs, mine) if view.seat else (mine, theirs)
        return Position(
            terms=self._terms,
            hands=hands,
            out=(_less(self._unplayed, hands[0]), _less(self._unplayed, hands[1])),
            stock=unseen[: view.stock],
            upcard=self._upcard,
            scores=[sum(pair) for pair in zip(view.meld_points, view.trick_points, strict=True)],
            tricks=view.tricks,
            turn=view.seat if view.my_turn else view.opponent,
            led=NUMBER[view.led] if view.led else NO_CARD,
            declaring=view.step is not Step.PLAYING,
            melded=view.step is Step.MELDED,
        )


def _less(counts: list[int], cards: list[int]) -> list[int]:
    left = counts[:]
    for card in cards:
        left[card & FACE] -= 1
    return left
