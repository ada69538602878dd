"""Chance. The caller brings the randomness: `SystemRandom` for real deals, a seed for tests."""

from random import Random

from engine.cards import PACK, SEATS, Deck, other
from engine.match import Match


def shuffled(chance: Random) -> Deck:
    return tuple(chance.sample(PACK, len(PACK)))


def deal_next(match: Match, chance: Random) -> Match:
    """Shuffle and deal. The first dealer is drawn by lot; then the deal alternates."""
    dealer = other(match.deals[-1].dealer) if match.deals else chance.choice(SEATS)
    return match.deal(dealer, shuffled(chance))
