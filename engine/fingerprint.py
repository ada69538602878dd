"""A deal's fingerprint, which commits to the order of the pack without giving it away."""

from hashlib import sha256

from engine.cards import spell
from engine.deal import Deal

SALT_DIGITS = 32
FINGERPRINT_DIGITS = 64


def sealed_text(deal: Deal) -> str | None:
    """The text behind the fingerprint. It names every card, so it is secret during the deal."""
    return None if deal.salt is None else f"{deal.salt} {spell(deal.deck)}"


def fingerprint(deal: Deal) -> str | None:
    """What `printf %s 'TEXT' | sha256sum` prints for the sealed text. Safe to show at any time."""
    text = sealed_text(deal)
    return None if text is None else sha256(text.encode()).hexdigest()
