"""What each button does."""

from bot.chat.commands import HANDLERS
from bot.chat.request import Request
from bot.chat.table_taps import handle_table_tap
from bot.screens import taps
from bot.screens.screen import Toast
from bot.tables import invitations, results, table
from bot.tables.notices import Line, RecordFile, ResignQuestion
from bot.tables.refusals import RefusedError
from bot.tables.sitting import sit


async def handle_tap(request: Request, data: str) -> Toast:
    """Act on callback data. Whatever is refused gets a toast that says why."""
    tx, player, chance = request.tx, request.player, request.house.chance
    try:
        match taps.decode(data):
            case taps.TableTap() as tap:
                return await handle_table_tap(request, tap)
            case taps.MatchTap() as tap:
                await _handle_match_tap(request, tap)
            case taps.RunCommand(name) if name in HANDLERS:
                await HANDLERS[name](request, "")
            case taps.SetTerms(code, (rules, target)):
                await invitations.change_terms(tx, player, code, rules, target, request.message_id)
            case taps.Accept(code, terms):
                await invitations.accept(tx, player, code, terms, request.message_id, chance)
            case taps.Decline(code):
                await invitations.decline(tx, player, code, request.message_id)
            case _:
                return Toast(request.words.plain("refused-unknown_button"))
    except RefusedError as error:
        return Toast(request.words.plain(f"refused-{error.refusal}"))
    return Toast()


async def _handle_match_tap(request: Request, tap: taps.MatchTap) -> None:
    tx = request.tx
    sitting = await sit(tx, request.player.id, tap.match_id)
    match tap:
        case taps.Resume():
            await table.resume(tx, sitting)
        case taps.AskToResign():
            await table.show_panel(tx, sitting, None)
            await request.reply(ResignQuestion(tap.match_id))
        case taps.Resign():
            await results.resign(tx, sitting)
            await request.replace(Line("resign-done"))
        case taps.PlayOn():
            await table.resume(tx, sitting)
            await request.replace(Line("resign-kept"))
        case taps.Rematch():
            await invitations.rematch(tx, sitting, request.house.chance)
        case taps.Export():
            sitting.check_over()
            await request.reply(RecordFile(tap.match_id))
