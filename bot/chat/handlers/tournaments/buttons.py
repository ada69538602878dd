"""A tournament's command and buttons in a private chat."""

from bot.chat.handlers.request import Request
from bot.chat.presenters.notices import Line
from bot.chat.presenters.tournaments import TournamentMessage
from bot.chat.screens import actions
from bot.chat.screens.actions import TournamentPanel
from bot.model.tournaments.tournament import State
from bot.usecases.tournaments import joining, organising, queries


async def show_own(request: Request) -> None:
    own = await queries.own(request.tx, request.player.id)
    for tournament in own:
        await request.show(TournamentMessage(tournament.id, "open"))
    if not own:
        await request.reply(Line("tournament-none"))


async def handle(request: Request, action: actions.TournamentAction) -> None:
    id_ = action.tournament_id
    await queries.check_may_follow(request.tx, request.player.id, id_)
    # Even for a refusal, which shows that the message was out of date.
    here = await request.redraw_tapped(TournamentMessage(id_))
    panel = await _act(request, action)
    await request.show(TournamentMessage(id_, "redraw" if here else "open"), panel)


async def _act(request: Request, action: actions.TournamentAction) -> TournamentPanel:
    """Returns what the message shows next."""
    tx, me, id_ = request.tx, request.player.id, action.tournament_id
    running_it = tx, me, id_
    match action:
        case actions.ShowTournament(panel=panel):
            if panel in ("manage", "terms", "call_off"):
                await organising.organised(*running_it)
            return panel
        case actions.Join():
            await joining.join(tx, request.player, id_)
            return "card"
        case actions.Leave() if (await joining.entered(tx, me, id_)).state is State.RUNNING:
            return "leave"
        case actions.Leave() | actions.ConfirmLeave():
            await joining.withdraw(tx, me, id_)
            return "card"
        case actions.SetFormat(format=format_):
            await organising.arrange(*running_it, format_)
        case actions.SetRoundHours(hours=hours):
            await organising.arrange(*running_it, hours)
        case actions.EditTournament(part=part, terms=terms):
            current = await organising.organised(*running_it)
            await organising.arrange(*running_it, current.terms.taking(part, terms))
            return "terms"
        case actions.StartTournament():
            await organising.start(tx, me, id_)
            return "card"
        case actions.ExtendRound(deadline=deadline):
            await organising.extend(*running_it, deadline)
        case actions.CallOffTournament():
            await organising.call_off(*running_it)
    return "manage"
