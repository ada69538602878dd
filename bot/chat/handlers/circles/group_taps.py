"""The buttons of the bot's messages in a group, which anybody there may tap."""

from typing import NamedTuple

from bot.chat.handlers.circles import buttons, group_links
from bot.chat.presenters import live
from bot.chat.presenters.circles import Champion, GroupStandings
from bot.chat.presenters.notices import post_in
from bot.chat.presenters.tournaments import TournamentMessage
from bot.chat.screens import actions
from bot.chat.screens.screen import Toast
from bot.chat.screens.words import words_for
from bot.model import links
from bot.model.circles import Venue
from bot.model.people import Player
from bot.storage.chat import chats, live_messages
from bot.storage.core.database import Transaction
from bot.usecases.circles import membership, seasons
from bot.usecases.refusals import Refusal, refuse_if
from bot.usecases.tournaments import joining, organising
from bot.usecases.tournaments.lifecycle import organised


class GroupTap(NamedTuple):
    """There is no `player` for a stranger, and no `message_id` if it lacks the tapped button."""

    tx: Transaction
    venue: Venue
    message_id: int | None
    person_id: int
    language: str | None
    player: Player | None


async def handle(tap: GroupTap, action: actions.GroupAction) -> Toast:
    """Whatever cannot be done here opens the private chat, and is done there."""
    tx, venue, message_id, me, language, player = tap
    # These replace a message that everybody shares.
    replacing = isinstance(action, actions.SeasonAction | actions.ShowStandings)
    refuse_if(replacing and message_id is None, Refusal.UNKNOWN_BUTTON)
    if isinstance(action, actions.SeasonAction):
        await _close_season(tap, action)
        return Toast()
    if isinstance(action, actions.TournamentAction) and not isinstance(
        action, actions.OpenTournament
    ):
        await _adopt_if_lost(tap, TournamentMessage(action.tournament_id))
    if player and (await chats.get(tx, me)).parked:
        player = None
    match action:
        case actions.ShowStandings(season=season, page=page):
            refuse_if(page < 0, Refusal.UNKNOWN_BUTTON)
            await post_in(tx, venue, GroupStandings(language, season, page), message_id)
            return Toast()
        case actions.SetAlerts() if player:
            await membership.want_alerts(tx, me, venue.group_id, wanted=True)
            return _told(tap, "alerts-on")
        case actions.SetAlerts():
            action = actions.SetAlerts(venue.group_id, 1)
        case actions.ShowRoll():
            action = actions.ShowRoll(venue.group_id)
        case actions.ExportStandings(season=season):
            action = actions.ExportStandings(venue.group_id, season)
        case actions.PlayDaily():
            action = actions.PlayDaily(venue.group_id)
        case actions.JoinRanking() if player:
            return _told(tap, await buttons.join_ranking(tx, me, venue.group_id))
        case actions.JoinRanking():
            action = actions.JoinRanking(venue.group_id)
        case actions.Join(tournament_id) if player:
            return _told(tap, await joining.join(tx, player, tournament_id))
        case actions.Leave(tournament_id):
            if not (await joining.entered(tx, me, tournament_id)).loses_by_leaving(me):
                await joining.withdraw(tx, me, tournament_id)
                return _told(tap, "left")
        case actions.StartTournament(tournament_id):
            if not (await organising.startable(tx, me, tournament_id)).left_out_by(me):
                await organising.start(tx, me, tournament_id)
                return _told(tap, "started")
        case actions.ShowTournament(tournament_id, "manage"):
            await organised(tx, me, tournament_id)
        case _:
            pass
    payload = group_links.payload_for(tx.hosting.secret, tx.now, me, venue.group_id, action)
    return Toast(link=links.start(tx.hosting.bot_username, payload))


async def _close_season(tap: GroupTap, action: actions.SeasonAction) -> None:
    tx, venue, message_id, me, language, _ = tap
    closing = tx, me, venue.group_id, action.season_id
    if isinstance(action, actions.AskToCloseSeason):
        season, _ = await seasons.season_to_close(*closing)
        await post_in(tx, venue, GroupStandings(language, season.number, closing=True), message_id)
    else:
        season = await seasons.close_season(*closing)
        await post_in(tx, venue, GroupStandings(language, season.number), message_id)
        await post_in(tx, venue, Champion(language, season.id))


async def _adopt_if_lost(tap: GroupTap, notice: TournamentMessage) -> None:
    """One that the bot has lost track of, such as one sent twice, becomes live if it is newer."""
    tx, group_id, message_id = tap.tx, tap.venue.group_id, tap.message_id
    if not message_id or await live_messages.subject_of(tx, group_id, message_id):
        return
    if await live.adopt_if_newer(tx, group_id, notice, message_id, tap.language):
        # Named, so that another is sent if it has been deleted since the tap.
        await post_in(tx, tap.venue._replace(reply_to=None), notice, replacing=message_id)


def _told(tap: GroupTap, key: str) -> Toast:
    """A pop-up, since the group's message may take a few seconds to follow."""
    return Toast(words_for(tap.language).plain(key), popup=True)
