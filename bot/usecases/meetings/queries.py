"""What a player may read of their meetings, and of who is away."""

from datetime import tzinfo
from typing import NamedTuple

from bot.model.invitations import Invitation
from bot.model.match_kinds import Kind
from bot.model.meetings.meeting import Meeting, SeenMeeting
from bot.storage import blocks, match_lists, players, seats, tallies
from bot.storage.core.database import Transaction
from bot.storage.meetings import meetings, whereabouts
from bot.usecases.invitations.lifecycle import guest_of
from bot.usecases.matches import claims
from bot.usecases.matches.player_match import match_of
from bot.usecases.refusals import Refusal, refuse_if


class Plans(NamedTuple):
    """Between a player and one opponent. `match_id` is a match of theirs, `playing` or over."""

    match_id: str
    playing: bool
    opponent_id: int
    opponent: str
    meeting: SeenMeeting | None
    their_return: float | None
    may_stop_waiting: bool
    in_app: bool
    zone: tzinfo | None


class Absence(NamedTuple):
    """`until` is None while they are not away. The rest name those whose matches will not wait."""

    until: float | None
    in_groups: list[str]
    waited_too_long: list[str]


async def plans(tx: Transaction, player_id: int, match_id: str) -> Plans:
    seated = await match_of(tx, player_id, match_id)
    refuse_if(not seated.kind.allows.alerts, Refusal.NO_MEETINGS)
    opponent, meeting = seated.opponent, await meetings.between(tx, seated.player_ids)
    playing = await match_lists.open_between(tx, (player_id, opponent.player_id), match_id)
    hidden = not playing and player_id in await blocks.of_player(tx, opponent.player_id)
    return Plans(
        playing or match_id,
        playing is not None,
        opponent.player_id,
        opponent.name,
        meeting.seen_by(player_id) if meeting else None,
        None if hidden else opponent.away_until,
        claims.has_waited_out(opponent, tx.now),
        seated.me.in_app,
        await whereabouts.zone_of(tx, player_id),
    )


async def plans_for(tx: Transaction, player_id: int, meeting_id: str) -> Plans | None:
    """None once either of them has been erased, or its match set aside."""
    meeting = await meetings.find(tx, meeting_id)
    return await plans(tx, player_id, meeting.match_id) if meeting else None


async def coming(tx: Transaction, player_id: int) -> list[tuple[SeenMeeting, int, str]]:
    """Each open meeting, the soonest first, with the other's id and name."""

    async def other(meeting: Meeting) -> tuple[int, str]:
        found = await players.find(tx, other_id := meeting.other_than(player_id))
        return other_id, found.name if found else ""

    return [
        (seen, *await other(meeting))
        for meeting in await meetings.open_for(tx, player_id)
        if (seen := meeting.seen_by(player_id))
    ]


async def absence(tx: Transaction, player_id: int) -> Absence:
    in_groups, waited = {}, {}
    for listed in await match_lists.open_matches(tx, player_id):
        if listed.kind.allows.rated:
            in_groups[listed.opponent_id] = listed.opponent
        elif listed.kind is Kind.FRIENDLY and listed.my_turn:
            rows = await seats.of_match(tx, listed.match_id)
            if any(r.player_id == player_id and not claims.would_wait(r, tx.now) for r in rows):
                waited[listed.opponent_id] = listed.opponent
    until = (await players.get(tx, player_id)).away_until
    return Absence(until, list(in_groups.values()), list(waited.values()))


async def guests_return(tx: Transaction, invitation: Invitation) -> float | None:
    """For its host, if they have played its guest. A stranger must not learn who is not at home."""
    guest, host_id = await guest_of(tx, invitation), invitation.host_id
    if guest is None or guest.away_until is None or not await tallies.find(tx, guest.id, host_id):
        return None
    return None if host_id in await blocks.of_player(tx, guest.id) else guest.away_until
