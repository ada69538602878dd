"""The buttons of a table."""

from bot.chat.screens.actions.base import OfMatch
from engine.cards import Card
from engine.moves import Move


class _OfTurn(OfMatch):
    """Holds only for one seat, at one version of its view."""

    seat: int
    version: int


class MakeMove(_OfTurn, code="m"):
    move: Move


class PickCard(_OfTurn, code="twin"):
    """A card that must be confirmed, or chosen from two twins, before it is played."""

    card: Card


class EmptySuit(OfMatch, code="void"): ...


class ShowScore(OfMatch, code="score"): ...


class ShowMelds(OfMatch, code="melds"): ...


class ShowClock(OfMatch, code="clock"): ...


class ShowMore(OfMatch, code="more"): ...


class ShowGuide(OfMatch, code="guide"): ...


class ShowCards(OfMatch, code="cards"): ...


class Remark(OfMatch, code="say"):
    key: str


class Nudge(OfMatch, code="nudge"): ...


class Claim(OfMatch, code="claim"):
    """Leads to the question that `ConfirmClaim` and `ConfirmCallOff` answer."""


class CallOff(OfMatch, code="off"):
    """From earlier releases, and the same as `Claim`."""


class Hint(OfMatch, code="hint"): ...


class ShowTalk(OfMatch, code="talk"): ...


class SendDraft(OfMatch, code="send"):
    draft_id: str


class DropDraft(OfMatch, code="unsend"): ...


class Mute(OfMatch, code="mute"):
    on: int


class Agree(OfMatch, code="agree"):
    on: int


TalkAction = ShowTalk | SendDraft | DropDraft | Mute | Agree
TurnAction = MakeMove | PickCard
Look = EmptySuit | ShowScore | ShowMelds | ShowClock
"""Answered by a toast alone."""
_ShowPanel = ShowMore | ShowGuide | ShowCards
_Say = Remark | Nudge | TalkAction
TableAction = TurnAction | Look | _ShowPanel | _Say | Claim | CallOff | Hint
