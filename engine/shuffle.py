"""Chance. The caller brings the randomness: `SystemRandom` for real deals, a seed for tests."""

from random import Random

from engine.cards import PACK, SEATS, Deck, other
from engine.fingerprint import SALT_DIGITS
from engine.match import Match


def shuffled(chance: Random) -> Deck:
    return tuple(chance.sample(PACK, len(PACK)))


def deal_next(match: Match, chance: Random) -> Match:
    """Shuffle, salt and deal. The first dealer is drawn by lot; then the deal alternates."""
    dealer = other(match.deals[-1].dealer) if match.deals else chance.choice(SEATS)
    deck = shuffled(chance)
    return match.deal(dealer, deck, f"{chance.getrandbits(4 * SALT_DIGITS):0{SALT_DIGITS}x}")
