"""Callback data, both ways.

Buttons stay in chats for ever, so a code and its fields never change. The data comes from the
client and may be forged: `decode` checks its shape, and the use cases check the rest.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any, NamedTuple, Self

from engine.cards import Card
from engine.moves import Move, parse_move
from engine.players.levels import Level
from engine.rules import CHOICES, Rules, read_rules

TARGETS = (0, 500, 1000, 1500)


class Terms(NamedTuple):
    """A match's rules and length, written as `000000-1000`: a digit for each house rule."""

    rules: Rules
    target: int

    @classmethod
    def parse(cls, text: str) -> Self:
        digits, target = text.split("-")
        picked = zip(CHOICES.items(), digits, strict=True)
        rules = read_rules({name: choices[int(digit)] for (name, choices), digit in picked})
        return cls(rules, TARGETS[TARGETS.index(int(target))])

    def __str__(self) -> str:
        digits = (choices.index(getattr(self.rules, name)) for name, choices in CHOICES.items())
        return f"{''.join(map(str, digits))}-{self.target}"


@dataclass(frozen=True, slots=True)
class TableTap:
    """Any tap on a table message."""

    match_id: str


@dataclass(frozen=True, slots=True)
class TurnTap(TableTap):
    """A tap that holds only for one seat, at one version of its view."""

    seat: int
    version: int


@dataclass(frozen=True, slots=True, repr=False)
class MakeMove(TurnTap):
    move: Move


@dataclass(frozen=True, slots=True, repr=False)
class PickCard(TurnTap):
    """A card that must be confirmed, or chosen from two twins, before it is played."""

    card: Card


@dataclass(frozen=True, slots=True)
class EmptySuit(TableTap): ...


@dataclass(frozen=True, slots=True)
class ShowScore(TableTap): ...


@dataclass(frozen=True, slots=True)
class ShowMelds(TableTap): ...


@dataclass(frozen=True, slots=True)
class ShowMore(TableTap): ...


@dataclass(frozen=True, slots=True)
class ShowCards(TableTap): ...


@dataclass(frozen=True, slots=True)
class Remark(TableTap):
    key: str


@dataclass(frozen=True, slots=True)
class Nudge(TableTap): ...


@dataclass(frozen=True, slots=True)
class Claim(TableTap): ...


@dataclass(frozen=True, slots=True)
class CallOff(TableTap): ...


@dataclass(frozen=True, slots=True)
class Hint(TableTap): ...


@dataclass(frozen=True, slots=True)
class MatchTap:
    """A tap about a match, from a message that is not necessarily its table."""

    match_id: str


@dataclass(frozen=True, slots=True)
class Resume(MatchTap): ...


@dataclass(frozen=True, slots=True)
class AskToResign(MatchTap): ...


@dataclass(frozen=True, slots=True)
class Resign(MatchTap): ...


@dataclass(frozen=True, slots=True)
class PlayOn(MatchTap): ...


@dataclass(frozen=True, slots=True)
class Rematch(MatchTap): ...


@dataclass(frozen=True, slots=True)
class Export(MatchTap): ...


@dataclass(frozen=True, slots=True)
class ShowResult(MatchTap): ...


@dataclass(frozen=True, slots=True)
class ShowSheet(MatchTap):
    deal: int


@dataclass(frozen=True, slots=True)
class Review(MatchTap):
    deal: int


@dataclass(frozen=True, slots=True)
class InvitationTap:
    code: str


@dataclass(frozen=True, slots=True)
class SetTerms(InvitationTap):
    terms: Terms


@dataclass(frozen=True, slots=True)
class EditTerms(InvitationTap):
    """Set terms and show their editor. With no code, they are the player's defaults."""

    terms: Terms


@dataclass(frozen=True, slots=True)
class ShowChallenge(InvitationTap): ...


@dataclass(frozen=True, slots=True)
class ShowOpponents(InvitationTap): ...


@dataclass(frozen=True, slots=True)
class Address(InvitationTap):
    player_id: int


@dataclass(frozen=True, slots=True)
class Withdraw(InvitationTap): ...


@dataclass(frozen=True, slots=True)
class Accept(InvitationTap):
    terms: Terms


@dataclass(frozen=True, slots=True)
class Decline(InvitationTap): ...


@dataclass(frozen=True, slots=True)
class Block(InvitationTap): ...


@dataclass(frozen=True, slots=True)
class MenuTap: ...


@dataclass(frozen=True, slots=True)
class RunCommand(MenuTap):
    name: str


@dataclass(frozen=True, slots=True)
class OpenPage(MenuTap):
    name: str
    number: int = 0


@dataclass(frozen=True, slots=True)
class ShowRules(MenuTap):
    terms: Terms


@dataclass(frozen=True, slots=True)
class NextMatch(MenuTap): ...


@dataclass(frozen=True, slots=True)
class SetSwitch(MenuTap):
    name: str
    on: int


@dataclass(frozen=True, slots=True)
class SetLanguage(MenuTap):
    choice: str


@dataclass(frozen=True, slots=True)
class Unblock(MenuTap):
    player_id: int


@dataclass(frozen=True, slots=True)
class Forget(MenuTap): ...


@dataclass(frozen=True, slots=True)
class PlayComputer(MenuTap):
    level: Level


Tap = TableTap | MatchTap | InvitationTap | MenuTap

_KINDS: dict[str, type[Tap]] = {
    "m": MakeMove,
    "twin": PickCard,
    "void": EmptySuit,
    "score": ShowScore,
    "melds": ShowMelds,
    "more": ShowMore,
    "cards": ShowCards,
    "resume": Resume,
    "resign?": AskToResign,
    "resign": Resign,
    "stay": PlayOn,
    "rematch": Rematch,
    "export": Export,
    "go": RunCommand,
    "terms": SetTerms,
    "accept": Accept,
    "decline": Decline,
    "say": Remark,
    "nudge": Nudge,
    "claim": Claim,
    "off": CallOff,
    "result": ShowResult,
    "sheet": ShowSheet,
    "edit": EditTerms,
    "card": ShowChallenge,
    "rivals": ShowOpponents,
    "to": Address,
    "withdraw": Withdraw,
    "block": Block,
    "page": OpenPage,
    "rules": ShowRules,
    "next": NextMatch,
    "set": SetSwitch,
    "lang": SetLanguage,
    "unblock": Unblock,
    "forget": Forget,
    "hint": Hint,
    "review": Review,
    "cpu": PlayComputer,
}
_CODES = {kind: code for code, kind in _KINDS.items()}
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
    kind = _KINDS.get(code)
    if kind is None or not _PLAUSIBLE.fullmatch(data):
        return None
    try:
        tap = kind(*(_READERS[f.type](part) for f, part in zip(fields(kind), parts, strict=True)))
    except (ValueError, IndexError):
        return None
    return tap if encode(tap) == data else None
