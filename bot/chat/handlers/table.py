"""What the buttons of a table do."""

from bot.chat.handlers.request import Request
from bot.screens import actions, popups
from bot.screens.screen import Toast
from bot.screens.table_extras import MORE
from bot.screens.table_menu import REMARKS
from bot.storage import players
from bot.usecases import alerts, computer, play, table, tutorial, waiting
from bot.usecases.player_match import PlayerMatch, sit
from bot.usecases.refusals import Refusal, RefusedError
from engine.errors import IllegalMoveError, Reason


async def handle_table_tap(request: Request, tap: actions.TableTap) -> Toast:
    tx, words = request.tx, request.words
    sitting = await sit(tx, request.player.id, tap.match_id)
    if isinstance(tap, actions.TurnTap) and tap.seat != sitting.me.seat:
        raise RefusedError(Refusal.NOT_YOUR_MATCH)
    if request.on_message:
        await table.sweep_if_stray(tx, sitting.me, request.message_id)
    sitting.check_open()
    await alerts.note_presence(tx, sitting.me)
    match tap:
        case actions.TurnTap():
            try:
                await _take_turn(request, sitting, tap)
            except IllegalMoveError as error:
                return popups.illegal(words, sitting.view, error.reason)
        case actions.EmptySuit():
            return Toast(words.plain("toast-empty-suit"))
        case actions.ShowScore():
            return popups.score(words, sitting.view, sitting.opponent.name)
        case actions.ShowMelds():
            return popups.melds(words, sitting.view)
        case actions.ShowMore():
            await table.show_panel(tx, sitting, MORE)
        case actions.ShowCards():
            await table.show_panel(tx, sitting, None)
        case actions.Remark(key=key) if key in REMARKS:
            await waiting.remark(tx, sitting, key)
            await table.show_panel(tx, sitting, None)
            return Toast(words.plain("toast-remarked", remark=words.plain(f"remark-{key}")))
        case actions.Hint():
            await computer.ask_for_hint(tx, sitting)
            return Toast(words.plain("toast-thinking"))
        case actions.Nudge():
            await waiting.nudge(tx, sitting)
            await table.show_panel(tx, sitting, None)
            return Toast(words.plain("toast-nudged"))
        case actions.Claim() | actions.CallOff():
            await waiting.stop_waiting(tx, sitting, claim=isinstance(tap, actions.Claim))
        case _:
            raise RefusedError(Refusal.UNKNOWN_BUTTON)
    return Toast()


async def _take_turn(request: Request, sitting: PlayerMatch, tap: actions.TurnTap) -> None:
    await play.check_turn(request.tx, sitting, tap.version)
    if _follows_too_soon(request):
        raise RefusedError(Refusal.DOUBLE_TAP)
    match tap:
        case actions.MakeMove(move=move):
            tutorial.check_on_script(sitting, move)
            await play.make_move(request.tx, sitting, move, request.house.chance)
            await players.note_move(request.tx, request.player.id, request.received_at)
            request.house.gate.forgive(request.player.id)
        case actions.PickCard(card=card):
            if card not in dict(sitting.view.hand):
                raise IllegalMoveError(Reason.CARD_NOT_HELD)
            await table.show_panel(request.tx, sitting, str(card))


def _follows_too_soon(request: Request) -> bool:
    """Whether this may be the second half of a double tap, landing on the redrawn table."""
    last = request.player.moved_at
    # Taps fetched together waited at Telegram, and were both made before any redraw.
    return last is not None and 0 < request.received_at - last < request.house.tap_guard
