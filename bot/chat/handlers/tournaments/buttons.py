"""A tournament's command and buttons in a private chat."""

from typing import get_args

from bot.chat.handlers.request import Request
from bot.chat.presenters.notices import Line
from bot.chat.presenters.tournaments import TournamentMessage
from bot.chat.screens import actions
from bot.chat.screens.tournaments.panel import Panel
from bot.model.meetings.times import can_be_proposed
from bot.model.tournaments.choices import Choices
from bot.model.tournaments.tournament import Tournament
from bot.usecases.tournaments import arranging, joining, organising, queries, rulings
from bot.usecases.tournaments.lifecycle import organised

_CARD, _MENU = Panel("card"), Panel("manage")


async def show_own(request: Request) -> None:
    own = await queries.own(request.tx, request.player.id)
    for tournament in own:
        await request.show(TournamentMessage(tournament.id, "open"))
    if not own:
        await request.reply(Line("tournament-none"))


async def handle(request: Request, action: actions.TournamentAction) -> None:
    id_, below = action.tournament_id, isinstance(action, actions.OpenTournament)
    await queries.check_may_follow(request.tx, request.player.id, id_)
    # Even for a refusal, which shows that the message was out of date.
    here = not below and await request.redraw_tapped(TournamentMessage(id_))
    panel = await _act(request, action)
    await request.show(TournamentMessage(id_, "redraw" if here else "open"), str(panel))


async def _act(request: Request, action: actions.TournamentAction) -> Panel:
    """Returns what the message shows next."""
    tx, me, id_ = request.tx, request.player.id, action.tournament_id
    running_it = tx, me, id_
    if isinstance(action, actions.Arrange):
        await arranging.arrange(*running_it, await _choices(request, action))
        return Panel("terms") if isinstance(action, actions.EditTournament) else _MENU
    match action:
        case actions.ShowTournament(panel=name):
            if name in get_args(actions.OrganisersPanel):
                await organised(*running_it)
            return Panel(name)
        case actions.OpenTournament():
            pass
        case actions.ShowResults(page=page):
            return Panel("results", page)
        case actions.Join():
            await joining.join(tx, request.player, id_)
        case actions.Leave() if _asks_first(await joining.entered(tx, me, id_), me):
            return Panel("leave")
        case actions.Leave() | actions.ConfirmLeave():
            await joining.withdraw(tx, me, id_)
        case actions.ShowStartTime(at=at):
            await organised(*running_it)
            return Panel("start_time", at if can_be_proposed(at, tx.now) else 0)
        case actions.StartTournament() if (await organising.startable(*running_it)).left_out_by(me):
            return Panel("ask_start")
        case actions.StartTournament() | actions.ConfirmStart():
            await organising.start(*running_it)
        case actions.ExtendRound(deadline=deadline):
            await organising.extend(*running_it, deadline)
            return _MENU
        case actions.CallOffTournament():
            await organising.call_off(*running_it)
        case actions.AskToRule(act=act, round=shown, player_id=player_id):
            await rulings.check(*running_it, act, shown, player_id)
            return Panel(f"ask_{act}", player_id, shown)
        case actions.Rule(act=act, round=shown, player_id=player_id):
            await rulings.rule(*running_it, act, shown, player_id)
            return _MENU
    return _CARD


async def _choices(request: Request, action: actions.Arrange) -> Choices:
    match action:
        case actions.SetFormat(format=format_):
            return Choices(format_)
        case actions.SetRounds(rounds=rounds):
            return Choices(rounds=rounds)
        case actions.SetRoundHours(hours=hours):
            return Choices(minutes=60 * hours)
        case actions.SetRoundMinutes(minutes=minutes):
            return Choices(minutes=minutes)
        case actions.SetStartTime(at=at):
            return Choices(starts_at=at)
        case actions.EditTournament(tournament_id, part, terms):
            current = await organised(request.tx, request.player.id, tournament_id)
            rules, target = current.terms.taking(part, terms)
            return Choices(rules=rules, target=target)


def _asks_first(tournament: Tournament, leaver_id: int) -> bool:
    """During the check-in too, since Withdraw comes where "I'm here" was."""
    return tournament.loses_by_leaving(leaver_id) or tournament.is_checking_in
