"""A deal that is over, trick by trick, with both hands open."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.cards import Card, Face
from engine.deal import Deal
from engine.events import Event, TrickWon
from engine.match import Match
from engine.melds import Held
from engine.moves import Play
from engine.play import apply


@dataclass(frozen=True, slots=True, repr=False)
class Trick:
    """The hands and the stock as it began; its events and points up to the next lead."""

    hands: tuple[tuple[Held, ...], tuple[Held, ...]]
    upcard: Face | None
    stock: int
    led: Card
    reply: Card
    won: TrickWon
    events: tuple[Event, ...]
    points: tuple[int, int]


def is_disclosed(match: Match, deal_number: int) -> bool:
    """Whether the deal exists, and no card of it can matter any longer."""
    return 0 <= deal_number < len(match.deals) and (match.over or match.deals[deal_number].over)


def recap(match: Match, deal_number: int) -> Iterator[Trick]:
    """Its finished tricks. Raises ValueError unless the deal is disclosed."""
    if not is_disclosed(match, deal_number):
        raise ValueError("the deal is not over")
    whole = match.deals[deal_number]
    deal, leads, cards = Deal.start(whole.rules, whole.dealer, whole.deck), [], []
    for move in whole.moves:
        if isinstance(move, Play):
            leads += [deal] if deal.led is None else []
            cards.append(move.card)
        deal = apply(deal, move)
    ends = [*leads[1:], deal]
    for before, after, led, reply in zip(leads, ends, cards[::2], cards[1::2], strict=False):
        # The first trick tells of a Dis turned up before it.
        events = after.events[len(before.events) if before.tricks else 0 :]
        first, second = after.sides
        yield Trick(
            hands=(before.sides[0].hand, before.sides[1].hand),
            upcard=before.upcard.face if before.upcard else None,
            stock=len(before.stock),
            led=led,
            reply=reply,
            won=next(event for event in events if isinstance(event, TrickWon)),
            events=events,
            points=(
                first.meld_points + first.trick_points,
                second.meld_points + second.trick_points,
            ),
        )
