"""The buttons that start, resume, resign or look back on a match."""

from bot.chat.handlers.matches import talk
from bot.chat.handlers.matches.table import resume, show_panel
from bot.chat.handlers.request import Request
from bot.chat.presenters.invitations.message import InvitationMessage
from bot.chat.presenters.matches.messages import (
    FairDeal,
    RecordFile,
    ResignQuestion,
    Result,
    ScoreSheet,
)
from bot.chat.presenters.notices import Line
from bot.chat.presenters.people.pages import Page
from bot.chat.presenters.solo import ReviewMessage, ReviewSheet
from bot.chat.screens import actions, callback_data
from bot.chat.screens.screen import Toast
from bot.model.built_in import ERASED
from bot.storage.chat import live_messages
from bot.usecases.invitations import answering, blocking
from bot.usecases.matches import claims, ending, fair_deals, presence, queries
from bot.usecases.matches.player_match import check_unsealed, finished_match_of, open_match_of
from bot.usecases.people.queries import has_met_someone_erased
from bot.usecases.refusals import Refusal, RefusedError, refuse_if
from bot.usecases.solo import computer, daily, practice, reviews

# Telegram keeps a tap for so long.
_LATEST_TAP_SECONDS = 150
_Naming = actions.Resume | actions.AskToResign | actions.ShowResult | actions.BlockOpponent


async def handle(request: Request, action: actions.MatchAction) -> Toast | None:
    tx, me = request.tx, request.player.id
    if not isinstance(action, actions.PlayComputer | actions.PlayComputerOn | actions.NextMatch):
        await presence.leave(tx, me, action.match_id)
    match action:
        case actions.PlayComputer(level) | actions.PlayComputerOn(level):
            refuse_if(not request.on_message, Refusal.UNKNOWN_BUTTON)
            # The menu of levels turns into the table, so a second tap starts no second match.
            refuse_if(await live_messages.subject_of(tx, me, request.message_id), Refusal.STALE)
            refuse_if(_has_just_sat_down(request), Refusal.MATCH_STARTED)
            terms = action.terms if isinstance(action, actions.PlayComputerOn) else None
            match_id = await computer.begin(tx, request.player, level, terms)
            await live_messages.change(tx, me, match_id, message_id=request.message_id)
        case actions.Rematch(match_id):
            if code := await answering.rematch(tx, me, match_id):
                await request.show(InvitationMessage(code, "open"))
        case actions.Resume(match_id) | actions.BackToTable(match_id):
            await resume(request, match_id)
        case actions.OpenTalk(match_id) | actions.AnswerMessage(match_id):
            return await talk.answer(request, match_id)
        case actions.NextMatch():
            waiting = await queries.awaiting(tx, me)
            refuse_if(not waiting, Refusal.NOTHING_WAITS)
            await resume(request, waiting[0].match_id)
        case actions.AskToResign(match_id):
            await open_match_of(tx, me, match_id)
            await show_panel(request, match_id, None)
            await request.reply(ResignQuestion(match_id))
        case actions.Resign(match_id):
            await ending.resign(tx, me, match_id)
            await request.replace(Line("resign-done"))
        case actions.ConfirmClaim(match_id) | actions.ConfirmCallOff(match_id):
            await _stop_waiting(request, match_id, claim=isinstance(action, actions.ConfirmClaim))
        case actions.CallOffUnplayed(match_id):
            await ending.call_off(tx, me, match_id)
            await request.replace(Line("called-off"))
        case actions.BlockOpponent(match_id):
            await blocking.block_opponent(tx, request.player, match_id)
            if request.on_message:
                await request.replace(Result(match_id, asked=True, buttons="first"))
            return Toast(request.words.plain("declined-blocked"), popup=True)
        case actions.PlayOn(match_id):
            await resume(request, match_id)
            await request.replace(Line("resign-kept"))
        case actions.Export(match_id):
            check_unsealed(tx, await finished_match_of(tx, me, match_id))
            await request.reply(RecordFile(match_id))
        case actions.ShowResult(match_id):
            await finished_match_of(tx, me, match_id)
            await request.reply(Result(match_id, asked=True))
        case actions.TurnResult(match_id, more):
            check_unsealed(tx, await finished_match_of(tx, me, match_id))
            refuse_if(not request.on_message, Refusal.UNKNOWN_BUTTON)
            await request.replace(Result(match_id, True, "further" if more else "first"))
        case actions.ShowFairDeal(match_id, deal):
            if (await fair_deals.proof(tx, me, match_id, deal)).goes_on:
                await show_panel(request, match_id, None)
            await request.reply(FairDeal(match_id, deal))
        case actions.ShowSheet(match_id, deal):
            await finished_match_of(tx, me, match_id)
            refuse_if(not await queries.deal_sheet(tx, me, match_id, deal), Refusal.UNKNOWN_BUTTON)
            await request.reply(ScoreSheet(match_id, deal))
        case actions.Review(match_id, deal):
            if await reviews.request(tx, me, match_id, deal):
                await request.reply(ReviewSheet(match_id, deal))
            else:
                await request.show(ReviewMessage(match_id, deal, "open"))
        case actions.ReviewPage(match_id, deal, page):
            refuse_if(not await reviews.report(tx, me, match_id, deal), Refusal.UNKNOWN_BUTTON)
            await request.replace(ReviewSheet(match_id, deal, page))
        case actions.TryAgain(match_id, deal, decision):
            again = me, match_id, deal, decision
            await resume(request, await practice.try_again(tx, *again))
    return None


async def _stop_waiting(request: Request, match_id: str, *, claim: bool) -> None:
    try:
        await claims.stop_waiting(request.tx, request.player.id, match_id, claim=claim)
    except RefusedError as error:
        if error.refusal is Refusal.OPPONENT_HAS_PLAYED and request.on_message:
            await request.replace(Line(f"refused-{error.refusal}"))
        raise
    await request.replace(Line("claim-done" if claim else "called-off"))


async def redraw_list(request: Request, action: actions.Action | None, *, listed: bool) -> None:
    """A message that was sent before an opponent was erased may still have their name."""
    tx, me = request.tx, request.player.id
    if not (
        request.on_message and isinstance(action, _Naming) and await has_met_someone_erased(tx, me)
    ):
        return
    named = listed or ERASED in await queries.opponent_of(tx, me, action.match_id)
    if not named or await live_messages.subject_of(tx, me, request.message_id):
        return
    match action:
        case actions.ShowResult(match_id):
            await request.replace(Page("history", having=match_id))
        case actions.BlockOpponent(match_id):
            await request.replace(Result(match_id))
        case _:
            await request.replace(Page("games" if isinstance(action, actions.Resume) else "resign"))


async def play_daily(request: Request) -> None:
    seated = await daily.begin(request.tx, request.player)
    if seated.match.over:
        await request.reply(Result(seated.match_id))
    else:
        await resume(request, seated.match_id)


def _has_just_sat_down(request: Request) -> bool:
    """The table may have been sent anew, and its menu still be there for a second tap."""
    player, last = request.player, callback_data.decode(request.player.tapped or "")
    lately = abs(request.tx.now - (player.tapped_at or 0)) < _LATEST_TAP_SECONDS
    return lately and isinstance(last, actions.PlayComputer | actions.PlayComputerOn)
