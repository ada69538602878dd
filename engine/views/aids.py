"""What a seat could work out with a good memory: the cards gone, and the melds one card short."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.cards import FACES, Card, Face, Rank
from engine.events import TrickWon
from engine.melds import Held, Meld, Shape, combinations, reuse_refusal, shapes
from engine.tricks import EARLY_TRICKS
from engine.views.seat import View


class NearMeld(NamedTuple):
    meld: Meld
    cards: frozenset[Card]
    """Those of its cards that are held."""
    lacks: Face


def gone(view: View) -> list[Face]:
    """The faces of the deal's finished tricks, as they were played."""
    tricks = (event for event in view.events if isinstance(event, TrickWon))
    return [face for trick in tricks for face in (trick.led, trick.reply)]


def near_melds(view: View) -> list[NearMeld]:
    """The melds that one more card would make legal, if it may yet come in time. Best first."""
    melds, held = shapes(view.trump, view.rules), {each.card for each in view.hand}
    ready = {_shape(cards) for cards in _declarable(view, view.hand)}
    near: dict[tuple[Shape, Face], NearMeld] = {}
    # Where either twin would do, the one that already lies face up is named.
    hand = sorted(view.hand, key=lambda each: not each.served)
    for face in _to_come(view):
        card = next(twin for copy in (1, 2) if (twin := Card(face, copy)) not in held)
        for cards in _declarable(view, [*hand, Held(card)]):
            if (shape := _shape(cards)) not in ready:
                near.setdefault((shape, face), NearMeld(melds[shape], cards - {card}, face))
    return sorted(near.values(), key=lambda each: -each.meld.points)


def _shape(cards: Iterable[Card]) -> Shape:
    return tuple(sorted(card.face for card in cards))


def _declarable(view: View, hand: Iterable[Held]) -> Iterator[frozenset[Card]]:
    served, melds = dict(hand), shapes(view.trump, view.rules)
    for cards in combinations(served, view.trump, view.rules):
        if reuse_refusal([served[card] for card in cards], melds[_shape(cards)]) is None:
            yield cards


def _to_come(view: View) -> list[Face]:
    """The faces that could reach this hand while it may still declare, for all the seat knows."""
    last_chance = view.declaring and not view.has_melded
    if view.turn is None or (view.tricks >= EARLY_TRICKS and not last_chance):
        return []
    seen = Counter([*gone(view), *view.opponent_known, view.led, view.upcard])
    seen.update(held.card.face for held in view.hand)
    seen.update(card.face for card in view.opponent_face_up)
    too_late = 0 if view.rules.last_card_melds else 1
    faces = {face for face in FACES if seen[face] < 2 and view.stock > too_late}
    # The upcard comes in time only in exchange for a Dis that has not scored.
    dis = Face(Rank.NINE, view.trump)
    has_dis = any(held.card.face == dis and not held.served for held in view.hand)
    if view.upcard and view.upcard != dis and (has_dis or dis in faces):
        faces.add(view.upcard)
    return sorted(faces, reverse=True)
