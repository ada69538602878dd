"""Who wins a trick, and which replies the last twelve tricks allow."""

from collections.abc import Collection

from engine.cards import Face, Suit
from engine.errors import Reason
from engine.rules import Rules

EARLY_TRICKS = 12
TRICKS = 24


def beats(reply: Face, led: Face, trump: Suit) -> bool:
    """Whether the reply takes the trick. Of twins, the one led wins."""
    if reply.suit is led.suit:
        return reply.rank > led.rank
    return reply.suit is trump


def late_reply_refusal(
    reply: Face, led: Face, hand: Collection[Face], trump: Suit, rules: Rules
) -> Reason | None:
    """The duty that this reply would break in tricks 13-24, if any."""
    suits = {face.suit for face in hand}
    if led.suit not in suits:
        return Reason.MUST_TRUMP if trump in suits and reply.suit is not trump else None
    if reply.suit is not led.suit:
        return Reason.MUST_FOLLOW_SUIT
    must_head = rules.head_trump and led.suit is trump and any(beats(f, led, trump) for f in hand)
    return Reason.MUST_HEAD_TRUMP if must_head and not beats(reply, led, trump) else None
