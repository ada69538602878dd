"""The buttons of a tournament."""

from typing import Literal

from bot.chat.screens.actions.base import Coded
from bot.model.terms import Terms
from bot.model.tournaments.tournament import Act, Format

OrganisersPanel = Literal[
    "manage", "terms", "rounds", "length", "call_off", "award", "remove", "admit"
]
TournamentPanel = Literal["card", "watch", "leave", OrganisersPanel]


class _OfTournament(Coded):
    tournament_id: str


class ShowTournament(_OfTournament, code="cup"):
    panel: TournamentPanel


class OpenTournament(_OfTournament, code="cupshow"):
    """Its message comes below, and the one that was tapped stays."""


class ShowResults(_OfTournament, code="cuppage"):
    page: int


class Join(_OfTournament, code="join"):
    """Also to check in, and to ask to be let in late."""


class Leave(_OfTournament, code="leave"):
    """From the check-in on, it leads to the question that `ConfirmLeave` answers."""


class ConfirmLeave(_OfTournament, code="leave!"): ...


class SetFormat(_OfTournament, code="format"):
    format: Format


class SetRoundHours(_OfTournament, code="hours"):
    """Only on buttons that earlier releases have sent."""

    hours: int


class SetRoundMinutes(_OfTournament, code="minutes"):
    minutes: int


class SetRounds(_OfTournament, code="rounds"):
    rounds: int


class ShowStartTime(_OfTournament, code="cuptime"):
    """0 is the one that it has, or else the usual one."""

    at: int


class SetStartTime(_OfTournament, code="cuptime!"):
    """0 is none."""

    at: int


class EditTournament(_OfTournament, code="cupterms"):
    """As `EditPart`."""

    part: str
    terms: Terms


class StartTournament(_OfTournament, code="begin"):
    """If it would leave somebody out, it leads to the question that `ConfirmStart` answers."""


class ConfirmStart(_OfTournament, code="begin!"): ...


class ExtendRound(_OfTournament, code="extend"):
    deadline: int


class CallOffTournament(_OfTournament, code="cupoff"): ...


class _OfRuling(_OfTournament):
    """`player_id` is 0 for closing a round."""

    act: Act
    round: int
    player_id: int


class AskToRule(_OfRuling, code="cuprule"): ...


class Rule(_OfRuling, code="cuprule!"): ...


_Look = ShowTournament | OpenTournament | ShowResults | ShowStartTime | AskToRule
_Length = SetRoundHours | SetRoundMinutes | SetRounds
Arrange = SetFormat | _Length | SetStartTime | EditTournament
Organise = StartTournament | ConfirmStart | ExtendRound | CallOffTournament | Rule
TournamentAction = _Look | Join | Leave | ConfirmLeave | Arrange | Organise
