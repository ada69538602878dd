"""What each recorded change means for the chats, whoever caused it. Runs in its transaction."""

from typing import assert_never

from bot.chat.presenters.invitations import GroupCard, InvitationCard
from bot.chat.presenters.matches import GroupResult, Result, ReviewSheet, ScoreSheet
from bot.chat.presenters.notices import Line, post
from bot.chat.presenters.table import OldTable, Table
from bot.model import changes
from bot.storage import groups, match_lists, players, table_messages
from bot.storage.database import Transaction
from bot.storage.players import NOT_PEOPLE
from bot.usecases.answering import find


async def show_change(tx: Transaction, change: changes.Change) -> None:
    match change:
        case changes.MatchStarted(match_id, player_ids):
            for player_id in set(player_ids).difference(NOT_PEOPLE):
                await table_messages.add(tx, player_id, match_id)
        case changes.Moved(match_id, player_id):
            await table_messages.change(tx, player_id, match_id, panel=None)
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
            if group_id := await groups.of_match(tx, match_id):
                await post(tx, group_id, GroupResult(match_id))
        case changes.ThoughtWanted():
            pass
        case changes.ThoughtFailed(player_id):
            await post(tx, player_id, Line("apology"))
        case changes.ReviewDone(match_id, player_id, deal):
            await post(tx, player_id, ReviewSheet(match_id, deal))
        case changes.InvitationChanged(code, "delivered"):
            if guest_id := (await find(tx, code)).guest_id:
                await post(tx, guest_id, InvitationCard(code), alert=True)
        case changes.InvitationChanged(code, how):
            invitation = await find(tx, code)
            # New terms come from a tap on the host's card, which redraws it.
            if how != "terms":
                await post(tx, invitation.host_id, InvitationCard(code), invitation.host_message_id)
            if invitation.group_id:
                await post(tx, invitation.group_id, GroupCard(code), invitation.group_message_id)
        case changes.PreferencesChanged(player_id, names):
            for listed in await match_lists.open_matches(tx, player_id):
                # Telegram cannot edit a picture into text.
                table = Table(listed.match_id, "resume" if "pictures" in names else "tap")
                await post(tx, player_id, table)
        case changes.PlayerLeaving(player_id):
            language = (await players.get(tx, player_id)).language
            for listed in await match_lists.open_matches(tx, player_id):
                if shown := (await table_messages.find(tx, player_id, listed.match_id)).shown:
                    await post(tx, player_id, OldTable("", shown.message_id, language))
        case _:
            assert_never(change)
