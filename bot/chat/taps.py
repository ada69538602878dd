"""What each button outside a table does."""

from bot.chat.commands import BY_NAME
from bot.chat.pages import PAGES
from bot.chat.request import Request
from bot.chat.table_taps import handle_table_tap
from bot.preferences import SWITCHES
from bot.screens import callback_data, taps
from bot.screens.screen import Toast
from bot.screens.settings import LANGUAGE_CHOICES
from bot.storage import blocks, players, standings
from bot.tables import (
    challenges,
    computer,
    forgetting,
    invitations,
    people,
    results,
    reviews,
    table,
)
from bot.tables.limits import is_swamped
from bot.tables.notices import (
    HouseRules,
    InvitationCard,
    Line,
    Page,
    RecordFile,
    ResignQuestion,
    Result,
    ScoreSheet,
)
from bot.tables.refusals import Refusal, RefusedError
from bot.tables.sitting import sit

_LAST_PAGE = 10_000


async def handle_tap(request: Request, data: str) -> Toast:
    """Act on callback data. Whatever is refused gets a toast that says why."""
    try:
        match callback_data.decode(data):
            case None:
                raise RefusedError(Refusal.UNKNOWN_BUTTON)
            case taps.TableTap() as tap:
                return await handle_table_tap(request, tap)
            case _ if await is_swamped(request.tx, request.player.id):
                raise RefusedError(Refusal.TOO_FAST)
            case taps.Review(match_id, deal):
                sitting = await sit(request.tx, request.player.id, match_id)
                if not await reviews.request(request.tx, sitting, deal):
                    return Toast(request.words.plain("toast-reviewing"))
            case taps.MatchTap() as tap:
                await _handle_match_tap(request, tap)
            case taps.InvitationTap() as tap:
                await _handle_invitation_tap(request, tap)
            case taps.MenuTap() as tap:
                await _handle_menu_tap(request, tap)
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
        case taps.Rematch() if sitting.against_computer:
            await computer.rematch(tx, sitting, request.house.chance)
        case taps.Rematch():
            await invitations.rematch(tx, sitting, request.house.chance)
        case taps.Export():
            sitting.check_over()
            await request.reply(RecordFile(tap.match_id))
        case taps.ShowResult():
            sitting.check_over()
            await request.reply(Result(tap.match_id))
        case taps.ShowSheet(deal=deal):
            sitting.check_over()
            if deal not in range(len(sitting.match.deals)):
                raise RefusedError(Refusal.UNKNOWN_BUTTON)
            await request.reply(ScoreSheet(tap.match_id, deal))


async def _handle_invitation_tap(request: Request, tap: taps.InvitationTap) -> None:
    tx, player, code, message_id = request.tx, request.player, tap.code, request.message_id
    match tap:
        case taps.Accept(terms=terms):
            await invitations.accept(tx, player, code, terms, message_id, request.house.chance)
        case taps.Decline():
            await invitations.decline(tx, player, code, message_id)
        case taps.Block():
            await invitations.block(tx, player, code, message_id)
        case taps.EditTerms(code="", terms=(rules, target)):
            await players.save_terms(tx, player.id, rules, target)
            await request.replace(Page("terms"))
        case taps.SetTerms(terms=terms) | taps.EditTerms(terms=terms):
            await challenges.change_terms(tx, player, code, terms.rules, terms.target)
            editing = isinstance(tap, taps.EditTerms)
            await request.replace(InvitationCard(code, "terms" if editing else ""))
        case taps.ShowChallenge() | taps.ShowOpponents():
            await challenges.hosted(tx, player, code)
            listing = isinstance(tap, taps.ShowOpponents)
            await request.replace(InvitationCard(code, "opponents" if listing else ""))
        case taps.Address(player_id=opponent_id):
            await challenges.address(tx, player, code, opponent_id, message_id)
        case taps.Withdraw():
            await challenges.withdraw(tx, player, code)


async def _handle_menu_tap(request: Request, tap: taps.MenuTap) -> None:
    tx, player = request.tx, request.player
    match tap:
        case taps.RunCommand(name) if name in BY_NAME:
            await BY_NAME[name].handler(request, "")
        case taps.OpenPage("picker"):
            await request.reply(Page("picker"))
        case taps.OpenPage(name, number) if name in PAGES and 0 <= number < _LAST_PAGE:
            await request.replace(Page(name, number))
        case taps.ShowRules(terms):
            await request.reply(HouseRules.of(terms.rules))
        case taps.PlayComputer(level) if request.on_message:
            request.house.check_member(player)
            await computer.begin(tx, player, level, request.message_id, request.house.chance)
        case taps.NextMatch():
            waiting = [m for m in await standings.open_matches(tx, player.id) if m.my_turn]
            if not waiting:
                raise RefusedError(Refusal.NOTHING_WAITS)
            await table.resume(tx, await sit(tx, player.id, waiting[0].match_id))
        case taps.SetSwitch(name, on) if name in SWITCHES:
            await request.replace(Page("settings"))
            await people.prefer(tx, player, **{name: bool(on)})
        case taps.SetLanguage(choice) if choice in LANGUAGE_CHOICES:
            await request.replace(Page("settings"))
            await people.prefer(tx, player, language=LANGUAGE_CHOICES[choice])
        case taps.Unblock(blocked_id) if blocked_id in await blocks.of_player(tx, player.id):
            await blocks.remove(tx, player.id, blocked_id)
            await request.replace(Page("blocked"))
        # Erasure always asks first, so the button must really be there.
        case taps.Forget() if request.on_message:
            await forgetting.forget(tx, player, request.message_id)
        case _:
            raise RefusedError(Refusal.UNKNOWN_BUTTON)
