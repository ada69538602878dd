"""What a button can ask for.

Buttons stay in chats for ever, so the fields of a tap, and their order, never change.
"""

from dataclasses import dataclass
from typing import NamedTuple, Self

from engine.cards import Card
from engine.moves import Move
from engine.players.levels import Level
from engine.rules import CHOICES, Rules, read_rules

TARGETS = (0, 500, 1000, 1500)


class Terms(NamedTuple):
    """A match's rules and length, written as `000000-1000`: a digit for each house rule.

    Beyond the first six, a missing digit is a 0. So a new rule must come last in `CHOICES`, with
    the way that the game was played before as its first choice.
    """

    rules: Rules
    target: int

    @classmethod
    def parse(cls, text: str) -> Self:
        digits, target = text.split("-")
        picked = zip(CHOICES.items(), digits.ljust(len(CHOICES), "0"), strict=True)
        rules = read_rules({name: choices[int(digit)] for (name, choices), digit in picked})
        return cls(rules, TARGETS[TARGETS.index(int(target))])

    def __str__(self) -> str:
        digits = (choices.index(getattr(self.rules, name)) for name, choices in CHOICES.items())
        return f"{''.join(map(str, digits)).rstrip('0'):0<6}-{self.target}"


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
