"""What the buttons of a table do."""

from contextlib import suppress
from typing import Literal

from bot.chat.handlers.matches import talk
from bot.chat.handlers.request import Request
from bot.chat.presenters import live
from bot.chat.presenters.matches.messages import ClaimQuestion
from bot.chat.presenters.matches.table import Table
from bot.chat.screens import actions
from bot.chat.screens.matches import popups
from bot.chat.screens.matches.table_state import GUIDE, MORE
from bot.chat.screens.screen import Toast
from bot.storage.chat import chats, live_messages
from bot.usecases.matches import alerts, claims, meetings, play, presence, queries
from bot.usecases.matches.player_match import PlayerMatch, match_of
from bot.usecases.matches.talk import remarks
from bot.usecases.people import accounts
from bot.usecases.refusals import Refusal, RefusedError, refuse_if
from bot.usecases.solo import computer
from bot.wording import names
from bot.wording.rules import broken_rule
from engine.errors import IllegalMoveError, Reason


async def handle(request: Request, action: actions.TableAction) -> Toast | None:
    tx, words, me, match_id = request.tx, request.words, request.player.id, action.match_id
    await presence.leave(tx, me, match_id)
    if request.on_message and not await live_messages.subject_of(tx, me, request.message_id):
        await _settle_unknown_table(request, match_id)
    elif request.on_message and isinstance(action, actions.MakeMove):
        # The usual tap. If it is refused, the longer way below notes presence and says why.
        with suppress(RefusedError, IllegalMoveError):
            await _make_move(request, action)
            return None
    seated = await alerts.note_presence(tx, me, match_id)
    if not isinstance(action, actions.MakeMove):
        await meetings.arrive(tx, seated)
    match action:
        case actions.MakeMove() | actions.PickCard():
            try:
                await _take_turn(request, seated, action)
            except IllegalMoveError as error:
                return Toast(broken_rule(words, seated.view, error.reason, seated.me.preferences))
        case actions.EmptySuit():
            return Toast(words.plain("toast-empty-suit"))
        case actions.ShowClock() if clock := await queries.round_clock_of(tx, seated):
            return popups.time_left(words, clock)
        case actions.ShowScore() | actions.ShowClock():
            return popups.score(words, seated.view, seated.opponent.name)
        case actions.ShowMelds():
            return popups.melds(words, seated.view, spoken=seated.me.preferences.spoken)
        case actions.ShowMore():
            await show_panel(request, match_id, MORE)
        case actions.ShowGuide():
            await show_panel(request, match_id, GUIDE)
        case actions.ShowCards():
            await show_panel(request, match_id, None)
        case actions.Remark(key=key):
            await remarks.remark(tx, me, match_id, key)
            await show_panel(request, match_id, None)
            return Toast(words.plain("toast-remarked", remark=words.plain(f"remark-{key}")))
        case actions.Hint():
            await computer.ask_for_hint(tx, me, match_id)
            await live_messages.change(tx, me, match_id, panel=None)
            return Toast(words.plain("toast-thinking"))
        case actions.Nudge():
            await remarks.nudge(tx, me, match_id)
            await show_panel(request, match_id, None)
            return Toast(words.plain("toast-nudged", name=names.short(seated.opponent.name)))
        case actions.Claim() | actions.CallOff():
            if seated.opponent.claim != "open":
                claims.check_claim(seated, tx.now)
            await show_panel(request, match_id, None)
            await request.reply(ClaimQuestion(match_id))
        case _:
            return await talk.handle(request, seated, action)
    return None


async def resume(
    request: Request, match_id: str, why: Literal["resume", "typed"] = "resume"
) -> None:
    """Send the table anew, since the old one may be far up the chat, or deleted."""
    await presence.leave(request.tx, request.player.id, match_id)
    seated = await alerts.note_presence(request.tx, request.player.id, match_id)
    await meetings.arrive(request.tx, seated)
    await request.reply(Table(match_id, why))


async def show_panel(request: Request, match_id: str, panel: str | None) -> None:
    """Put a question or a menu in place of the cards, or with None bring the cards back."""
    await live_messages.change(request.tx, request.player.id, match_id, panel=panel)
    await request.reply(Table(match_id, "tap"))


async def _settle_unknown_table(request: Request, match_id: str) -> None:
    """A send that timed out, or a restored backup, leaves a table that shows itself when tapped."""
    tx, me, tapped, redraw = (
        request.tx,
        request.player.id,
        request.message_id,
        Table(match_id, "tap"),
    )
    # One whose match is unknown stays, as the bot may have been started on the wrong database.
    seated = await match_of(tx, me, match_id)
    known = await live_messages.find(tx, me, match_id)
    if await live.adopt_if_newer(tx, me, redraw, tapped):
        await chats.note_message(tx, me, tapped)
        await _redraw_opponent(request, seated)
        # While no send has been answered, more copies may lie below this one.
        if known and not known.shown:
            redraw = Table(match_id, "resume")
    await request.reply(redraw)


async def _redraw_opponent(request: Request, seated: PlayerMatch) -> None:
    """One table is ahead of the database, as after a restore, so the other may be too."""
    await live.redraw(request.tx, seated.opponent.player_id, Table(seated.match_id, "tap"))


async def _take_turn(request: Request, seated: PlayerMatch, action: actions.TurnAction) -> None:
    refuse_if(action.seat != seated.me.seat, Refusal.NOT_YOUR_MATCH)
    if action.version != seated.view.version:
        await request.reply(Table(action.match_id, "tap"))
    if action.version > seated.view.version and request.on_message:
        await _redraw_opponent(request, seated)
    seated.check_turn(action.version)
    if isinstance(action, actions.MakeMove):
        await _make_move(request, action)
    elif action.card in dict(seated.view.hand):
        await show_panel(request, action.match_id, str(action.card))
    else:
        raise IllegalMoveError(Reason.CARD_NOT_HELD)


async def _make_move(request: Request, action: actions.MakeMove) -> None:
    tx, me = request.tx, request.player.id
    await play.take_turn(tx, me, action.match_id, action.version, action.move)
    if request.player.plays_in_app:
        await accounts.note_front_end(tx, me, app=False)
