"""What each button outside a table does."""

from bot.chat.handlers.commands import BY_NAME
from bot.chat.handlers.request import Request
from bot.chat.handlers.table import handle_table_tap
from bot.chat.presenters.pages import PAGES
from bot.preferences import SWITCHES
from bot.screens import actions, callback_data
from bot.screens.screen import Toast
from bot.screens.settings import LANGUAGE_CHOICES
from bot.storage import blocks, match_lists, players
from bot.usecases import answering, computer, forgetting, inviting, people, results, reviews, table
from bot.usecases.limits import is_swamped
from bot.usecases.notices import (
    HouseRules,
    InvitationCard,
    Line,
    Page,
    RecordFile,
    ResignQuestion,
    Result,
    ScoreSheet,
)
from bot.usecases.player_match import sit
from bot.usecases.refusals import Refusal, RefusedError

_LAST_PAGE = 10_000


async def handle_tap(request: Request, data: str) -> Toast:
    """Act on callback data. Whatever is refused gets a toast that says why."""
    try:
        match callback_data.decode(data):
            case None:
                raise RefusedError(Refusal.UNKNOWN_BUTTON)
            case actions.TableTap() as tap:
                return await handle_table_tap(request, tap)
            case _ if await is_swamped(request.tx, request.player.id):
                raise RefusedError(Refusal.TOO_FAST)
            case actions.Review(match_id, deal):
                sitting = await sit(request.tx, request.player.id, match_id)
                if not await reviews.request(request.tx, sitting, deal):
                    return Toast(request.words.plain("toast-reviewing"))
            case actions.MatchTap() as tap:
                await _handle_match_tap(request, tap)
            case actions.InvitationTap() as tap:
                await _handle_invitation_tap(request, tap)
            case actions.MenuTap() as tap:
                await _handle_menu_tap(request, tap)
    except RefusedError as error:
        return Toast(request.words.plain(f"refused-{error.refusal}"))
    return Toast()


async def _handle_match_tap(request: Request, tap: actions.MatchTap) -> None:
    tx = request.tx
    sitting = await sit(tx, request.player.id, tap.match_id)
    match tap:
        case actions.Resume():
            await table.resume(tx, sitting)
        case actions.AskToResign():
            await table.show_panel(tx, sitting, None)
            await request.reply(ResignQuestion(tap.match_id))
        case actions.Resign():
            await results.resign(tx, sitting)
            await request.replace(Line("resign-done"))
        case actions.PlayOn():
            await table.resume(tx, sitting)
            await request.replace(Line("resign-kept"))
        case actions.Rematch() if sitting.against_computer:
            await computer.rematch(tx, sitting, request.house.chance)
        case actions.Rematch():
            await answering.rematch(tx, sitting, request.house.chance)
        case actions.Export():
            sitting.check_over()
            await request.reply(RecordFile(tap.match_id))
        case actions.ShowResult():
            sitting.check_over()
            await request.reply(Result(tap.match_id))
        case actions.ShowSheet(deal=deal):
            sitting.check_over()
            if deal not in range(len(sitting.match.deals)):
                raise RefusedError(Refusal.UNKNOWN_BUTTON)
            await request.reply(ScoreSheet(tap.match_id, deal))


async def _handle_invitation_tap(request: Request, tap: actions.InvitationTap) -> None:
    tx, player, code, message_id = request.tx, request.player, tap.code, request.message_id
    match tap:
        case actions.Accept(terms=terms):
            await answering.accept(tx, player, code, terms, message_id, request.house.chance)
        case actions.Decline():
            await answering.decline(tx, player, code, message_id)
        case actions.Block():
            await answering.block(tx, player, code, message_id)
        case actions.EditTerms(code="", terms=(rules, target)):
            await players.save_terms(tx, player.id, rules, target)
            await request.replace(Page("terms"))
        case actions.SetTerms(terms=terms) | actions.EditTerms(terms=terms):
            await inviting.change_terms(tx, player, code, terms.rules, terms.target)
            editing = isinstance(tap, actions.EditTerms)
            await request.replace(InvitationCard(code, "terms" if editing else ""))
        case actions.ShowChallenge() | actions.ShowOpponents():
            await inviting.hosted(tx, player, code)
            listing = isinstance(tap, actions.ShowOpponents)
            await request.replace(InvitationCard(code, "opponents" if listing else ""))
        case actions.Address(player_id=opponent_id):
            await inviting.address(tx, player, code, opponent_id, message_id)
        case actions.Withdraw():
            await inviting.withdraw(tx, player, code)


async def _handle_menu_tap(request: Request, tap: actions.MenuTap) -> None:
    tx, player = request.tx, request.player
    match tap:
        case actions.RunCommand(name) if name in BY_NAME:
            await BY_NAME[name].handler(request, "")
        case actions.OpenPage("picker"):
            await request.reply(Page("picker"))
        case actions.OpenPage(name, number) if name in PAGES and 0 <= number < _LAST_PAGE:
            await request.replace(Page(name, number))
        case actions.ShowRules(terms):
            await request.reply(HouseRules.of(terms.rules))
        case actions.PlayComputer(level) if request.on_message:
            request.house.check_member(player)
            await computer.begin(tx, player, level, request.message_id, request.house.chance)
        case actions.NextMatch():
            waiting = [m for m in await match_lists.open_matches(tx, player.id) if m.my_turn]
            if not waiting:
                raise RefusedError(Refusal.NOTHING_WAITS)
            await table.resume(tx, await sit(tx, player.id, waiting[0].match_id))
        case actions.SetSwitch(name, on) if name in SWITCHES:
            await request.replace(Page("settings"))
            await people.prefer(tx, player, **{name: bool(on)})
        case actions.SetLanguage(choice) if choice in LANGUAGE_CHOICES:
            await request.replace(Page("settings"))
            await people.prefer(tx, player, language=LANGUAGE_CHOICES[choice])
        case actions.Unblock(blocked_id) if blocked_id in await blocks.of_player(tx, player.id):
            await blocks.remove(tx, player.id, blocked_id)
            await request.replace(Page("blocked"))
        # Erasure always asks first, so the button must really be there.
        case actions.Forget() if request.on_message:
            await forgetting.forget(tx, player, request.message_id)
        case _:
            raise RefusedError(Refusal.UNKNOWN_BUTTON)
