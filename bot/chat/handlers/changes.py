"""What each recorded change means for the chats, whoever caused it. Runs in its transaction."""

from bot.chat.handlers.admin import changes as host_changes
from bot.chat.handlers.invitations import changes as invitation_changes
from bot.chat.handlers.tournaments import changes as circle_changes
from bot.chat.presenters import live
from bot.chat.presenters.admin.access import PersonMessage
from bot.chat.presenters.admin.announcements import AnnouncementMessage
from bot.chat.presenters.circles.group_matches import post_result
from bot.chat.presenters.invitations.message import InvitationMessage
from bot.chat.presenters.matches.games import Games
from bot.chat.presenters.matches.messages import Result, ScoreSheet, SetAside
from bot.chat.presenters.matches.table import Table
from bot.chat.presenters.notices import Line, post
from bot.chat.presenters.people.command_menu import update_menu
from bot.chat.presenters.solo.daily import redraw_rankings
from bot.chat.presenters.solo.reviews import ReviewMessage
from bot.chat.presenters.tournaments import TournamentMessage
from bot.model import changes
from bot.model.built_in import DAILY, NOT_PEOPLE, TUTOR
from bot.model.circles import Venue
from bot.model.people import Player
from bot.storage import groups, invitations, match_lists, players, seats
from bot.storage.chat import chats, live_messages
from bot.storage.chat.live_messages import LiveMessage
from bot.storage.core.database import Transaction


async def show_change(tx: Transaction, change: changes.Change) -> None:
    match change:
        case changes.MatchStarted(match_id, player_ids):
            for player_id in set(player_ids).difference(NOT_PEOPLE):
                await live_messages.add(tx, player_id, Table.KIND, match_id)
        case changes.Moved(match_id, player_id):
            if player_id not in await seats.in_app(tx, match_id):
                await _show_move(tx, player_id, match_id)
        case changes.SeatChanged(match_id, player_id, cause):
            if player_id not in await seats.in_app(tx, match_id):
                await post(tx, player_id, Table(match_id, "tap" if cause == "aside" else cause))
        case changes.DealEnded(match_id, player_ids, deal):
            in_app = await seats.in_app(tx, match_id)
            for player_id in player_ids:
                if player_id not in in_app:
                    await _show_sheet(tx, player_id, match_id, deal)
        case changes.MatchEnded(match_id, ended_by, opponent_id, how):
            in_app = await seats.in_app(tx, match_id)
            # Whoever ended it needs no alert, and nor does the computer's opponent.
            if ended_by not in in_app:
                await _show_end(tx, ended_by, match_id, opponent_id, alert=how == "on_time")
            if opponent_id not in in_app:
                await _show_end(tx, opponent_id, match_id, ended_by, ended_by not in NOT_PEOPLE)
            if venue := await _redraw_in_group(tx, match_id):
                await post_result(tx, venue, match_id)
            if DAILY in (ended_by, opponent_id) and how == "played":
                await redraw_rankings(tx, max(ended_by, opponent_id))
        case changes.LeftApp(match_id, player_id, opponent_id, deals, ending):
            for deal in deals:
                await _show_sheet(tx, player_id, match_id, deal)
            if ending == "open":
                await _show_move(tx, player_id, match_id)
            else:
                await _show_end(tx, player_id, match_id, opponent_id, ending == "missed")
        case changes.MatchSetAside(match_id, player_ids):
            for player_id in set(player_ids).difference(NOT_PEOPLE):
                await live.take_away(tx, player_id, Table, match_id)
                await post(tx, player_id, SetAside(match_id))
                await live.redraw(tx, player_id, Games())
            await _redraw_in_group(tx, match_id)
        case changes.MatchDeleted(match_id, player_ids):
            for player_id in set(player_ids).difference(NOT_PEOPLE):
                await live.take_away(tx, player_id, Table, match_id)
                await live.redraw(tx, player_id, Games())
        case changes.MatchBack(match_id, player_ids, missed):
            for player_id in set(player_ids).difference(NOT_PEOPLE):
                await live_messages.add(tx, player_id, Table.KIND, match_id)
                if missed:
                    await post(tx, player_id, SetAside(match_id, back=True))
        case changes.ThoughtWanted() | changes.ParWanted() | changes.EnteredApp():
            pass
        case changes.ThoughtFailed(player_id):
            await post(tx, player_id, Line("apology"))
        case changes.ReviewChanged(match_id, player_id, deal, failed=True):
            await _withdraw_review(tx, player_id, ReviewMessage(match_id, deal))
        case changes.ReviewChanged(match_id, player_id, deal):
            await live.redraw(tx, player_id, ReviewMessage(match_id, deal))
        case (
            changes.InvitationChanged()
            | changes.InvitationDue()
            | changes.GuestChanged()
            | changes.GameOffered()
        ):
            await invitation_changes.show_change(tx, change)
        case changes.TournamentChanged() | changes.RoundNews() | changes.ScoreDue():
            await circle_changes.show_change(tx, change)
        case changes.PreferencesChanged(player_id, names):
            await _follow_preferences(tx, await players.get(tx, player_id), names)
        case changes.PlayerLeaving(player_id):
            await _take_buttons_away(tx, player_id)
            await redraw_rankings(tx, player_id)
        case _:
            await host_changes.show_change(tx, change)


async def _show_move(tx: Transaction, player_id: int, match_id: str) -> None:
    await live_messages.change(tx, player_id, match_id, panel=None)
    await post(tx, player_id, Table(match_id, "move"))


async def _show_sheet(tx: Transaction, player_id: int, match_id: str, deal: int) -> None:
    await post(tx, player_id, ScoreSheet(match_id, deal))
    await post(tx, player_id, Table(match_id, "resume"))


async def _show_end(
    tx: Transaction, player_id: int, match_id: str, opponent_id: int, alert: bool
) -> None:
    await post(tx, player_id, Table(match_id, "move"))
    await post(tx, player_id, Result(match_id), alert=alert)
    if opponent_id == TUTOR:
        await invitation_changes.bring_back(tx, player_id)


async def _withdraw_review(tx: Transaction, player_id: int, notice: ReviewMessage) -> None:
    """With no message, it was the app that asked, and that says so."""
    if await live_messages.find(tx, player_id, notice.subject):
        await live.take_away(tx, player_id, ReviewMessage, notice.subject)
        await post(tx, player_id, Line("apology"))


async def _redraw_in_group(tx: Transaction, match_id: str) -> Venue | None:
    """Returns where the match was arranged, if that was in a group."""
    venue = await groups.venue_of(tx, match_id)
    if venue and (invitation := await invitations.of_match(tx, match_id)):
        await live.redraw(tx, venue.group_id, InvitationMessage(invitation.code))
    return venue


async def _follow_preferences(tx: Transaction, player: Player, changed: tuple[str, ...]) -> None:
    await update_menu(tx, await chats.get(tx, player.id), player.preferences.language)
    playing = await match_lists.open_matches(tx, player.id)
    for listed in playing:
        if player.id in await seats.in_app(tx, listed.match_id):
            continue
        shown = (await live_messages.find(tx, player.id, listed.match_id) or LiveMessage()).shown
        if shown and bool(shown.picture) == player.preferences.pictures:
            await post(tx, player.id, Table(listed.match_id, "tap"))
        # To change kind a table is sent anew, and several would push the settings out of sight.
        elif "pictures" in changed and len(playing) == 1:
            await post(tx, player.id, Table(listed.match_id, "resume"))


async def _take_buttons_away(tx: Transaction, player_id: int) -> None:
    await update_menu(tx, await chats.get(tx, player_id), None)
    language = (await players.get(tx, player_id)).language
    for listed in await match_lists.open_matches(tx, player_id):
        await live.take_away(tx, player_id, Table, listed.match_id, language)
    for kind in (
        InvitationMessage,
        Games,
        PersonMessage,
        AnnouncementMessage,
        ReviewMessage,
        TournamentMessage,
    ):
        for subject in await live_messages.of_kind(tx, player_id, kind.KIND):
            await live.take_away(tx, player_id, kind, subject, language)
    # The admins' messages hold their name and id.
    await live.take_away_everywhere(tx, PersonMessage(player_id))
