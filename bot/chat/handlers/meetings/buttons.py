"""The buttons that arrange a meeting, or say that a player is away."""

from bot.chat.handlers.matches.table import resume, show_panel
from bot.chat.handlers.request import Request
from bot.chat.presenters import live
from bot.chat.presenters.matches.table import Table
from bot.chat.presenters.meetings.absence import CHOOSING, AbsenceMessage
from bot.chat.presenters.meetings.arranging import MeetingMessage, Planning
from bot.chat.presenters.notices import Line
from bot.chat.screens import actions
from bot.chat.screens.screen import Toast
from bot.model.meetings.meeting import AHEAD, CALLED
from bot.storage.chat import live_messages
from bot.usecases.matches import claims, presence
from bot.usecases.meetings import absences, arranging, queries
from bot.wording.names import short


async def handle(request: Request, action: actions.MeetingAction) -> Toast | None:
    tx, me = request.tx, request.player.id
    match action:
        case actions.OpenPlans(match_id):
            await _open(request, match_id)
        case actions.ListTimes(match_id, at) | actions.ShowTime(match_id, at):
            await arranging.seated_to_meet(tx, me, match_id)
            listing = isinstance(action, actions.ListTimes)
            await request.replace(Planning(match_id, "list" if listing else "time", at))
        case actions.LeavePlans(match_id):
            plans = await queries.plans(tx, me, match_id)
            await _remove_tapped(request)
            if plans.playing:
                await resume(request, plans.match_id)
        case actions.ProposeNow(match_id):
            await arranging.propose(tx, me, match_id, None)
            return await _show_outcome(request, match_id)
        case actions.ProposeTime(match_id, at):
            await arranging.propose(tx, me, match_id, at)
            return await _show_outcome(request, match_id)
        case actions.ProposeTomorrow(match_id):
            await arranging.propose_tomorrow(tx, me, match_id)
            if meeting := (await queries.plans(tx, me, match_id)).meeting:
                await request.show(MeetingMessage(meeting.id, "news"))
        case actions.AgreeTime(match_id, at):
            await arranging.agree(tx, me, match_id, at)
            return await _show_outcome(request, match_id)
        case actions.CancelTime(match_id, at):
            await arranging.cancel(tx, me, match_id, at)
            return await _show_outcome(request, match_id)
        case actions.AskToStopWaiting(match_id):
            await queries.plans(tx, me, match_id)
            await request.replace(Planning(match_id, "stop"))
        case actions.StopWaiting(match_id):
            await claims.stop_waiting_for_return(tx, me, match_id)
            await request.replace(Line("called-off"))
        case actions.OpenAbsence(choosing):
            panel = CHOOSING if choosing or request.player.away_until is None else None
            here = await live_messages.subject_of(tx, me, request.message_id) == "absence"
            await live.register(tx, me, AbsenceMessage(), panel)
            await request.reply(AbsenceMessage("redraw" if here else "open"))
        case actions.GoAway(days):
            await absences.go_away(tx, me, days)
            await _show_absence(request)
        case actions.ComeBack():
            await absences.come_back(tx, me)
            await _show_absence(request)
    return None


async def _open(request: Request, match_id: str) -> None:
    plans = await queries.plans(request.tx, request.player.id, match_id)
    if plans.playing:
        await presence.leave(request.tx, request.player.id, plans.match_id)
        await show_panel(request, plans.match_id, None)
    if plans.meeting and plans.meeting.state in AHEAD:
        await request.show(MeetingMessage(plans.meeting.id, "open"))
    else:
        await request.reply(Planning(match_id, "opening"))


async def _show_outcome(request: Request, match_id: str) -> Toast | None:
    """The tapped message says how the meeting stands, and the table comes back below it.

    That puts cards under the finger, so a pop-up takes any second tap.
    """
    plans = await queries.plans(request.tx, request.player.id, match_id)
    meeting = plans.meeting
    if meeting is None or meeting.state in CALLED:
        await _remove_tapped(request)
    elif not await request.redraw_tapped(MeetingMessage(meeting.id)):
        await request.show(MeetingMessage(meeting.id, "news"))
    if not (plans.playing and meeting):
        return None
    await presence.leave(request.tx, request.player.id, plans.match_id)
    await request.reply(Table(plans.match_id, "plans"))
    done = request.words.plain("meeting-done", state=meeting.state, name=short(plans.opponent))
    return Toast(done, popup=True)


async def _show_absence(request: Request) -> None:
    if await request.redraw_tapped(AbsenceMessage()):
        await live.register(request.tx, request.player.id, AbsenceMessage())
    else:
        await request.show(AbsenceMessage("open"))


async def _remove_tapped(request: Request) -> None:
    """A live message stays."""
    if request.on_message:
        await request.reply(live.OldMessage(request.message_id, stub="message-moved"))
