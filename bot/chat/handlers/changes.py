"""What each recorded change means for the chats, whoever caused it. Runs in its transaction."""

from typing import assert_never

from bot.chat.handlers import invitation_changes
from bot.chat.presenters import live
from bot.chat.presenters.games import Games
from bot.chat.presenters.invitations import InvitationCard
from bot.chat.presenters.matches import GroupResult, Result, ReviewSheet, ScoreSheet
from bot.chat.presenters.notices import Line, post, post_in
from bot.chat.presenters.table import Table
from bot.model import changes
from bot.storage import groups, invitations, live_messages, match_lists, players
from bot.storage.database import Transaction
from bot.storage.players import NOT_PEOPLE, TUTOR


async def show_change(tx: Transaction, change: changes.Change) -> None:
    match change:
        case changes.MatchStarted(match_id, player_ids):
            for player_id in set(player_ids).difference(NOT_PEOPLE):
                await live_messages.add(tx, player_id, Table.__name__, match_id)
        case changes.Moved(match_id, player_id):
            await live_messages.change(tx, player_id, match_id, panel=None)
            await post(tx, player_id, Table(match_id, "move"))
        case changes.SeatChanged(match_id, player_id, cause):
            await post(tx, player_id, Table(match_id, "tap" if cause == "aside" else cause))
        case changes.DealEnded(match_id, player_ids, deal):
            for player_id in player_ids:
                await post(tx, player_id, ScoreSheet(match_id, deal))
        case changes.MatchEnded(match_id, ended_by, opponent_id):
            # Whoever ended it needs no alert, and nor does the computer's opponent.
            for player_id, alert in ((ended_by, False), (opponent_id, ended_by not in NOT_PEOPLE)):
                await post(tx, player_id, Table(match_id, "move"))
                await post(tx, player_id, Result(match_id), alert=alert)
            if venue := await groups.venue_of(tx, match_id):
                if invitation := await invitations.of_match(tx, match_id):
                    await live.redraw(tx, venue.group_id, InvitationCard(invitation.code))
                await post_in(tx, venue, GroupResult(match_id))
            if opponent_id == TUTOR:
                await invitation_changes.bring_back(tx, ended_by)
        case changes.ThoughtWanted():
            pass
        case changes.ThoughtFailed(player_id):
            await post(tx, player_id, Line("apology"))
        case changes.ReviewDone(match_id, player_id, deal):
            await post(tx, player_id, ReviewSheet(match_id, deal))
        case changes.InvitationChanged() | changes.InvitationDue() | changes.GuestChanged():
            await invitation_changes.show_change(tx, change)
        case changes.PreferencesChanged(player_id, names):
            for listed in await match_lists.open_matches(tx, player_id):
                # Telegram cannot edit a picture into text.
                table = Table(listed.match_id, "resume" if "pictures" in names else "tap")
                await post(tx, player_id, table)
        case changes.PlayerLeaving(player_id):
            await _take_buttons_away(tx, player_id)
        case _:
            assert_never(change)


async def _take_buttons_away(tx: Transaction, player_id: int) -> None:
    language = (await players.get(tx, player_id)).language
    for listed in await match_lists.open_matches(tx, player_id):
        await live.take_away(tx, player_id, Table, listed.match_id, language)
    for kind in (InvitationCard, Games):
        for subject in await live_messages.of_kind(tx, player_id, kind.__name__):
            await live.take_away(tx, player_id, kind, subject, language)
