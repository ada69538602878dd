"""Cards in words, for a player whose screen reader would stumble over their symbols."""

import re

from bot.model.people import Preferences
from bot.wording.cards import RANKS, SUITS
from bot.wording.words import Wording

_RANKS = {symbol: rank.name.lower() for rank, symbol in RANKS.items()}
_SUITS = {symbol: suit for suit, symbol in SUITS.items()}
_RANK, _SUIT = "|".join(_RANKS), "".join(_SUITS)
_BETWEEN_CARDS = re.compile(rf"(?<=[{_SUIT}])(?= (?:{_RANK})[{_SUIT}])")
_CARD_OR_SUIT = re.compile(rf"(?:\b({_RANK}))?([{_SUIT}])")


def as_preferred(words: Wording, preferences: Preferences, text: str) -> str:
    """In words if the player has chosen spoken cards, and otherwise as it is."""

    def say(found: re.Match[str]) -> str:
        rank, suit = found[1], _SUITS[found[2]]
        if rank is None:
            return words.plain("spoken-suit", suit=suit)
        return words.plain("spoken-card", rank=_RANKS[rank], suit=suit)

    return _CARD_OR_SUIT.sub(say, _BETWEEN_CARDS.sub(",", text)) if preferences.spoken else text
