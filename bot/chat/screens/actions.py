"""What a button can ask for.

Buttons stay in chats for ever, so an action's code, its fields and their order never change.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal, dataclass_transform

from bot.model.terms import Terms
from bot.model.tournaments.tournament import Format
from engine.cards import Card
from engine.moves import Move
from engine.players.levels import Level

_ToPlay = Literal["challenge", "computer", "daily", "games", "tutorial", "rules"]
_ToCompare = Literal["stats", "history", "standings", "tournament"]
_ToManage = Literal["settings", "export", "resign", "help", "privacy", "forget", "start"]
Command = Literal[_ToPlay, _ToCompare, _ToManage]
"""In the order of the menu. The catalogues give the names that people type."""

_ListPage = Literal["games", "invitations", "resign", "history", "stats", "export"]
_SettingsPage = Literal["settings", "terms", "blocked", "forget", "kept"]
PageName = Literal[
    "welcome", "rules", "help", "privacy", "levels", "picker", _ListPage, _SettingsPage
]
AdminPageName = Literal["home", "people", "asking", "banned"]
TournamentPanel = Literal["card", "watch", "leave", "manage", "terms", "call_off"]


@dataclass_transform(frozen_default=True)
class _Coded:
    """Makes each subclass a frozen dataclass. None has a repr, since some name a card."""

    CODE: ClassVar[str]

    def __init_subclass__(cls, code: str = "") -> None:
        cls.CODE = code
        dataclass(frozen=True, repr=False)(cls)


class _OfMatch(_Coded):
    match_id: str


class _OfTurn(_OfMatch):
    """Holds only for one seat, at one version of its view."""

    seat: int
    version: int


class MakeMove(_OfTurn, code="m"):
    move: Move


class PickCard(_OfTurn, code="twin"):
    """A card that must be confirmed, or chosen from two twins, before it is played."""

    card: Card


class EmptySuit(_OfMatch, code="void"): ...


class ShowScore(_OfMatch, code="score"): ...


class ShowMelds(_OfMatch, code="melds"): ...


class ShowMore(_OfMatch, code="more"): ...


class ShowGuide(_OfMatch, code="guide"): ...


class ShowCards(_OfMatch, code="cards"): ...


class Remark(_OfMatch, code="say"):
    key: str


class Nudge(_OfMatch, code="nudge"): ...


class Claim(_OfMatch, code="claim"):
    """Leads to the question that `ConfirmClaim` and `ConfirmCallOff` answer."""


class CallOff(_OfMatch, code="off"):
    """From earlier releases, and the same as `Claim`."""


class Hint(_OfMatch, code="hint"): ...


class ShowTalk(_OfMatch, code="talk"): ...


class SendDraft(_OfMatch, code="send"):
    draft_id: str


class DropDraft(_OfMatch, code="unsend"): ...


class Mute(_OfMatch, code="mute"):
    on: int


class Agree(_OfMatch, code="agree"):
    on: int


class OpenTalk(_OfMatch, code="totalk"):
    """`ShowTalk`, from a message other than the table."""


class AnswerMessage(_OfMatch, code="answer"):
    """The same, from an opponent's own message. A reply to whatever has it is sent with no tap."""


TalkAction = ShowTalk | SendDraft | DropDraft | Mute | Agree
TurnAction = MakeMove | PickCard
Look = EmptySuit | ShowScore | ShowMelds
"""Answered by a toast alone."""
_ShowPanel = ShowMore | ShowGuide | ShowCards
_Say = Remark | Nudge | TalkAction
TableAction = TurnAction | Look | _ShowPanel | _Say | Claim | CallOff | Hint


class Resume(_OfMatch, code="resume"): ...


class AskToResign(_OfMatch, code="resign?"): ...


class Resign(_OfMatch, code="resign"): ...


class ConfirmClaim(_OfMatch, code="claim!"): ...


class ConfirmCallOff(_OfMatch, code="off!"): ...


class CallOffUnplayed(_OfMatch, code="unplayed"): ...


class BlockOpponent(_OfMatch, code="blockrival"): ...


class PlayOn(_OfMatch, code="stay"): ...


class Rematch(_OfMatch, code="rematch"): ...


class Export(_OfMatch, code="export"): ...


class ShowResult(_OfMatch, code="result"): ...


class TurnResult(_OfMatch, code="resultmore"):
    """Show a result's further buttons or, without `more`, its first ones again."""

    more: int


class ShowFairDeal(_OfMatch, code="fair"):
    deal: int


class BackToTable(_OfMatch, code="totable"):
    """Unlike `Resume`, it never redraws the message that it is on."""


class ShowSheet(_OfMatch, code="sheet"):
    deal: int


class Review(_OfMatch, code="review"):
    deal: int


class ReviewPage(_OfMatch, code="revpage"):
    deal: int
    page: int


class TryAgain(_OfMatch, code="again"):
    deal: int
    decision: int


class NextMatch(_Coded, code="next"): ...


class PlayComputer(_Coded, code="cpu"):
    """From earlier releases, whose buttons do not say what terms their menu showed."""

    level: Level


class PlayComputerOn(_Coded, code="cpuon"):
    level: Level
    terms: Terms


_LookBack = Export | ShowResult | TurnResult | ShowFairDeal | ShowSheet | Review | ReviewPage
_Start = PlayComputer | PlayComputerOn | Rematch | Resume | BackToTable | NextMatch | TryAgain
_End = Resign | ConfirmClaim | ConfirmCallOff | CallOffUnplayed
_Leave = AskToResign | _End | PlayOn | BlockOpponent
MatchAction = _Start | _Leave | _LookBack | OpenTalk | AnswerMessage


class OpenPlans(_OfMatch, code="plans"): ...


class LeavePlans(_OfMatch, code="noplans"): ...


class ListTimes(_OfMatch, code="times"):
    """From this time or, if it has passed, from the next hour."""

    first: int = 0


class _OfTime(_OfMatch):
    at: int


class ShowTime(_OfTime, code="time"): ...


class ProposeTime(_OfTime, code="meet"): ...


class ProposeNow(_OfMatch, code="meetnow"): ...


class ProposeTomorrow(_OfMatch, code="tomorrow"): ...


class AgreeTime(_OfTime, code="meetyes"): ...


class CancelTime(_OfTime, code="meetno"): ...


class AskToStopWaiting(_OfMatch, code="nowait?"): ...


class StopWaiting(_OfMatch, code="nowait"): ...


class OpenAbsence(_Coded, code="absence"):
    """Someone who is away sees how that stands, unless they are `choosing` another date."""

    choosing: int = 0


class GoAway(_Coded, code="away"):
    days: int


class ComeBack(_Coded, code="back"): ...


_Choose = OpenPlans | LeavePlans | ListTimes | ShowTime
_Meet = ProposeTime | ProposeNow | ProposeTomorrow | AgreeTime | CancelTime
MeetingAction = _Choose | _Meet | AskToStopWaiting | StopWaiting | OpenAbsence | GoAway | ComeBack


class _OfInvitation(_Coded):
    code: str


class SetTerms(_OfInvitation, code="terms"):
    terms: Terms


class EditTerms(_OfInvitation, code="edit"):
    """From earlier releases: an `EditPart` that sets all the terms."""

    terms: Terms


class EditPart(_OfInvitation, code="part"):
    """Set a part of the terms, if any, and show their editor. With no code, the player's defaults.

    Only a part, so that a tap on a keyboard that lags behind undoes nothing.
    """

    part: str
    terms: Terms


class ShowChallenge(_OfInvitation, code="card"): ...


class ShowOpponents(_OfInvitation, code="rivals"): ...


class ShowOptions(_OfInvitation, code="options"): ...


class ShowLengths(_OfInvitation, code="lengths"): ...


class Address(_OfInvitation, code="to"):
    player_id: int


class PickContact(_OfInvitation, code="pick"): ...


class Withdraw(_OfInvitation, code="withdraw"): ...


class Accept(_OfInvitation, code="accept"):
    terms: Terms


class Decline(_OfInvitation, code="decline"): ...


class Block(_OfInvitation, code="block"): ...


class ReadRules(_OfInvitation, code="read"): ...


class Learn(_OfInvitation, code="learn"): ...


class WarmUp(_OfInvitation, code="warm"):
    """Play the computer before answering."""


_HostPanel = ShowOpponents | ShowOptions | ShowLengths
_HostAction = SetTerms | EditTerms | EditPart | _HostPanel | Address | PickContact | Withdraw
_BeforeAnswering = ReadRules | Learn | WarmUp
InvitationAction = ShowChallenge | _HostAction | Accept | Decline | Block | _BeforeAnswering


class RunCommand(_Coded, code="go"):
    name: Command


class OpenPage(_Coded, code="page"):
    name: PageName
    number: int = 0


class ShowRules(_Coded, code="rules"):
    terms: Terms


class SetSwitch(_Coded, code="set"):
    name: str
    on: int


class SetLanguage(_Coded, code="lang"):
    choice: str


class Unblock(_Coded, code="unblock"):
    player_id: int


class Forget(_Coded, code="forget"):
    """From earlier releases, and for the accounts that they made."""


class ForgetAccount(_Coded, code="forget!"):
    account: str


Erase = Forget | ForgetAccount
MenuAction = RunCommand | OpenPage | ShowRules | SetSwitch | SetLanguage | Unblock | Erase


class _OfCircle(_Coded):
    """Tapped in a group, it is for that group, whatever id it was made with."""

    group_id: int


class ShowStandings(_OfCircle, code="standings"):
    """Season 0 is the current one."""

    season: int = 0
    page: int = 0


class SetAlerts(_OfCircle, code="alerts"):
    on: int


class PlayDaily(_OfCircle, code="daily"): ...


class JoinRanking(_OfCircle, code="ranking"): ...


class Watch(_OfMatch, code="watch"): ...


class _OfSeason(_Coded):
    season_id: str


class AskToCloseSeason(_OfSeason, code="season?"): ...


class CloseSeason(_OfSeason, code="season"): ...


SeasonAction = AskToCloseSeason | CloseSeason
"""Only in a group."""
CircleAction = ShowStandings | SetAlerts | PlayDaily | JoinRanking | Watch


class _OfTournament(_Coded):
    tournament_id: str


class ShowTournament(_OfTournament, code="cup"):
    panel: TournamentPanel


class Join(_OfTournament, code="join"): ...


class Leave(_OfTournament, code="leave"):
    """Once the tournament has begun, it leads to the question that `ConfirmLeave` answers."""


class ConfirmLeave(_OfTournament, code="leave!"): ...


class SetFormat(_OfTournament, code="format"):
    format: Format


class SetRoundHours(_OfTournament, code="hours"):
    hours: int


class EditTournament(_OfTournament, code="cupterms"):
    """As `EditPart`."""

    part: str
    terms: Terms


class StartTournament(_OfTournament, code="begin"): ...


class ExtendRound(_OfTournament, code="extend"):
    deadline: int


class CallOffTournament(_OfTournament, code="cupoff"): ...


_Arrange = SetFormat | SetRoundHours | EditTournament
_Organise = _Arrange | StartTournament | ExtendRound | CallOffTournament
TournamentAction = ShowTournament | Join | Leave | ConfirmLeave | _Organise


class OpenAdmin(_Coded, code="admin"):
    name: AdminPageName
    number: int = 0


class _OfPerson(_Coded):
    person_id: int


class OpenPerson(_OfPerson, code="person"): ...


class Admit(_OfPerson, code="admit"): ...


class TurnAway(_OfPerson, code="turnaway"): ...


class AskToBan(_OfPerson, code="ban?"): ...


class Ban(_OfPerson, code="ban"): ...


class KeepPerson(_OfPerson, code="noban"): ...


class Unban(_OfPerson, code="unban"): ...


class Announce(_Coded, code="announce"): ...


class _OfAnnouncement(_Coded):
    announcement_id: str


class OpenAnnouncement(_OfAnnouncement, code="news"): ...


class SendAnnouncement(_OfAnnouncement, code="sendnews"): ...


class DiscardAnnouncement(_OfAnnouncement, code="dropnews"): ...


class StopAnnouncement(_OfAnnouncement, code="stopnews"): ...


PersonAction = OpenPerson | Admit | TurnAway | AskToBan | Ban | KeepPerson | Unban
AnnouncementAction = OpenAnnouncement | SendAnnouncement | DiscardAnnouncement | StopAnnouncement
AdminAction = OpenAdmin | Announce | PersonAction | AnnouncementAction

GroupAction = CircleAction | SeasonAction | TournamentAction
_PlayAction = TableAction | MatchAction | MeetingAction
Action = _PlayAction | InvitationAction | MenuAction | AdminAction | GroupAction
"""Only a member can go on a button, and mypy checks that each member has a handler."""

_Answer = Accept | Decline | Block | Withdraw | BlockOpponent | Rematch | Address
_Govern = Ban | SendAnnouncement | CloseSeason | StartTournament | CallOffTournament | ExtendRound
_Quit = ConfirmLeave | Erase
_Tell = SendDraft | Remark | Nudge | Agree | Mute | GoAway | ComeBack
Irreversible = MakeMove | _End | _Answer | _Tell | _Meet | StopWaiting | _Govern | _Quit
"""These are guarded against a double tap for longer."""
