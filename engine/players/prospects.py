"""What one seat can tell of the cards that it does not hold, and of the melds that it may make."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from engine.cards import FACES, Card, Face, Rank
from engine.events import Played
from engine.melds import Held, Meld, may_serve, shapes
from engine.tricks import EARLY_TRICKS
from engine.views.seat import View


class Prospect(NamedTuple):
    """A meld's faces, and those of them that the hand lacks."""

    meld: Meld
    faces: tuple[Face, ...]
    lacking: tuple[Face, ...]


def unseen(view: View) -> Counter[Face]:
    placed = [event.face for event in view.events if isinstance(event, Played)]
    placed += [held.card.face for held in view.hand] + ([view.upcard] if view.upcard else [])
    return Counter(FACES * 2) - Counter(placed + _shown(view))


def opponent_holds(view: View) -> set[Face]:
    """For certain, which is every card once the stock is gone."""
    return opponent_may_hold(view) if view.late else set(_shown(view))


def opponent_may_hold(view: View) -> set[Face]:
    return {*_shown(view), *unseen(view)}


def without(view: View, card: Card) -> list[Held]:
    return [held for held in view.hand if held.card != card]


def ready(view: View, hand: Iterable[Held]) -> list[Prospect]:
    """What this hand could declare, the Dis included, best first."""
    hand = list(hand)
    melds = [each for each in prospects(view, hand) if not each.lacking]
    dis = Face(Rank.NINE, view.trump)
    if any(held.card.face == dis and not held.served for held in hand):
        melds.append(Prospect(Meld.DIS, (dis,), ()))
    return melds


def one_short(view: View, hand: Iterable[Held]) -> list[Prospect]:
    """The melds that the draw after this trick could complete in time, best first."""
    outs = unseen(view) if view.tricks < EARLY_TRICKS - 1 else Counter()
    return [p for p in prospects(view, hand) if len(p.lacking) == 1 and p.lacking[0] in outs]


def prospects(view: View, hand: Iterable[Held]) -> list[Prospect]:
    """Every meld but those that this hand has used up, best first."""
    found, hand = [], list(hand)
    for shape, meld in shapes(view.trump, view.rules).items():
        usable = [held for held in hand if held.card.face in shape and may_serve(held.served, meld)]
        lacking = Counter(shape) - Counter(held.card.face for held in usable)
        if lacking or not all(held.served for held in usable):
            found.append(Prospect(meld, shape[::-1], tuple(lacking.elements())))
    return sorted(found, key=lambda prospect: -prospect.meld.points)


def _shown(view: View) -> list[Face]:
    return [*(card.face for card in view.opponent_face_up), *view.opponent_known]
