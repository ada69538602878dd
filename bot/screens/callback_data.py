"""Taps as callback data, both ways. A code, once given, never changes.

The data comes from the client and may be forged: `decode` checks its shape, and the use cases
check the rest.
"""

import re
from collections.abc import Callable
from dataclasses import fields
from typing import Any

from bot.screens import taps
from bot.screens.taps import Tap, Terms
from engine.cards import Card
from engine.moves import Move, parse_move
from engine.players.levels import Level

KINDS: dict[str, type[Tap]] = {
    "m": taps.MakeMove,
    "twin": taps.PickCard,
    "void": taps.EmptySuit,
    "score": taps.ShowScore,
    "melds": taps.ShowMelds,
    "more": taps.ShowMore,
    "cards": taps.ShowCards,
    "resume": taps.Resume,
    "resign?": taps.AskToResign,
    "resign": taps.Resign,
    "stay": taps.PlayOn,
    "rematch": taps.Rematch,
    "export": taps.Export,
    "go": taps.RunCommand,
    "terms": taps.SetTerms,
    "accept": taps.Accept,
    "decline": taps.Decline,
    "say": taps.Remark,
    "nudge": taps.Nudge,
    "claim": taps.Claim,
    "off": taps.CallOff,
    "result": taps.ShowResult,
    "sheet": taps.ShowSheet,
    "edit": taps.EditTerms,
    "card": taps.ShowChallenge,
    "rivals": taps.ShowOpponents,
    "to": taps.Address,
    "withdraw": taps.Withdraw,
    "block": taps.Block,
    "page": taps.OpenPage,
    "rules": taps.ShowRules,
    "next": taps.NextMatch,
    "set": taps.SetSwitch,
    "lang": taps.SetLanguage,
    "unblock": taps.Unblock,
    "forget": taps.Forget,
    "hint": taps.Hint,
    "review": taps.Review,
    "cpu": taps.PlayComputer,
}
_CODES = {kind: code for code, kind in KINDS.items()}
_READERS: dict[Any, Callable[[str], Any]] = {
    str: str,
    int: int,
    Move: parse_move,
    Card: Card.parse,
    Level: Level,
    Terms: Terms.parse,
}
_PLAUSIBLE = re.compile(r"[ -~]{1,64}")


def encode(tap: Tap) -> str:
    return ":".join([_CODES[type(tap)], *(str(getattr(tap, f.name)) for f in fields(tap))])


def decode(data: str) -> Tap | None:
    """The tap that `encode` wrote, or None for anything else."""
    code, *parts = data.split(":")
    kind = KINDS.get(code)
    if kind is None or not _PLAUSIBLE.fullmatch(data):
        return None
    try:
        tap = kind(*(_READERS[f.type](part) for f, part in zip(fields(kind), parts, strict=True)))
    except (ValueError, IndexError):
        return None
    return tap if encode(tap) == data else None
