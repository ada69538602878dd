"""From a View to the positions that fit it."""

from random import Random

from engine.deal import Step
from engine.events import Melded, Played, TrickWon
from engine.players.position import NO_CARD, Position
from engine.players.prospects import layings
from engine.players.terms import ALL_FACES, FACE, NUMBER, card_number, terms_of
from engine.view import View


class Worlds:
    """Every way that the cards which one seat has not seen may lie."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._passed = _passed(view)
        self._their_chance = _last_chance_to_declare(view)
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

    def any(self) -> Position:
        """For callers that read no hidden card. Once the stock is gone, it is the true position."""
        return self._laid_out(self._unseen)

    def sample(self, chance: Random) -> Position:
        return self._laid_out(chance.sample(self._unseen, len(self._unseen)))

    def spread(self, chance: Random) -> list[Position]:
        """Samples in which each unseen card comes once to each place, so that luck evens out.

        Those in which the opponent let a declaration go by are left out, unless all are such.
        """
        unseen = chance.sample(self._unseen, len(self._unseen))
        samples = [self._laid_out(unseen[cut:] + unseen[:cut]) for cut in range(len(unseen))]
        return list(filter(self._is_likely, samples)) or samples[:1]

    def _is_likely(self, sample: Position) -> bool:
        if self._their_chance is None:
            return True
        draws, melded = self._their_chance
        then = sample.copy()
        then.turn = self._view.opponent
        hand, known = then.hands[then.turn], len(self._theirs)
        # The hidden cards are in random order, so the last of them stand for those drawn since.
        del hand[max(known, len(hand) - draws) :]
        return self._terms.dis not in hand[known:] and (melded or not layings(then))

    def _laid_out(self, unseen: list[int]) -> Position:
        view = self._view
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
            turn=view.seat,
            led=NUMBER[view.led] if view.led else NO_CARD,
            declaring=view.step is not Step.PLAYING,
            melded=view.step is Step.MELDED,
            passed=self._passed,
        )


def _passed(view: View) -> int | None:
    """The seat that won the last trick and drew without laying a meld."""
    if view.step is not Step.PLAYING:
        return None
    for event in reversed(view.events):
        if isinstance(event, Melded | TrickWon):
            return event.seat if isinstance(event, TrickWon) else None
    return None


def _last_chance_to_declare(view: View) -> tuple[int, bool] | None:
    """The draws since the opponent last won a trick, and whether they then laid a meld."""
    melded = False
    for event in reversed(view.events):
        if isinstance(event, Melded) and event.seat == view.opponent:
            melded = True
        elif isinstance(event, TrickWon) and event.seat == view.opponent:
            return view.tricks - event.number + (view.step is Step.PLAYING), melded
    return None


def _less(counts: list[int], cards: list[int]) -> list[int]:
    left = counts[:]
    for card in cards:
        left[card & FACE] -= 1
    return left
