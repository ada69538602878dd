"""Taps as callback data, both ways. A code, once given, never changes.

The data comes from the client and may be forged: `decode` checks its shape, and the use cases
check the rest.
"""

import re
from collections.abc import Callable
from dataclasses import fields
from typing import Any

from bot.screens import actions
from bot.screens.actions import Tap, Terms
from engine.cards import Card
from engine.moves import Move, parse_move
from engine.players.levels import Level

KINDS: dict[str, type[Tap]] = {
    "m": actions.MakeMove,
    "twin": actions.PickCard,
    "void": actions.EmptySuit,
    "score": actions.ShowScore,
    "melds": actions.ShowMelds,
    "more": actions.ShowMore,
    "cards": actions.ShowCards,
    "resume": actions.Resume,
    "resign?": actions.AskToResign,
    "resign": actions.Resign,
    "stay": actions.PlayOn,
    "rematch": actions.Rematch,
    "export": actions.Export,
    "go": actions.RunCommand,
    "terms": actions.SetTerms,
    "accept": actions.Accept,
    "decline": actions.Decline,
    "say": actions.Remark,
    "nudge": actions.Nudge,
    "claim": actions.Claim,
    "off": actions.CallOff,
    "result": actions.ShowResult,
    "sheet": actions.ShowSheet,
    "edit": actions.EditTerms,
    "card": actions.ShowChallenge,
    "rivals": actions.ShowOpponents,
    "to": actions.Address,
    "withdraw": actions.Withdraw,
    "block": actions.Block,
    "page": actions.OpenPage,
    "rules": actions.ShowRules,
    "next": actions.NextMatch,
    "set": actions.SetSwitch,
    "lang": actions.SetLanguage,
    "unblock": actions.Unblock,
    "forget": actions.Forget,
    "hint": actions.Hint,
    "review": actions.Review,
    "cpu": actions.PlayComputer,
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
