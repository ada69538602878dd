"""The deal of the day: one pack and one seat for everybody, against the same computer."""

from datetime import date, timedelta, tzinfo

from bot.clock import start_of
from bot.model.built_in import DAILY
from bot.model.changes import ParWanted
from bot.model.people import Player
from bot.model.solo import DailyResult, place_among
from bot.storage import dailies, players, uptime
from bot.storage.core.database import Transaction
from bot.storage.dailies import DailyDeal
from bot.storage.matches import Setup
from bot.usecases.circles.member_checks import circles_of
from bot.usecases.guard import Context, use_case
from bot.usecases.matches.alerts import DAY
from bot.usecases.matches.ending import cut_short, seconds_overdue
from bot.usecases.matches.player_match import PlayerMatch, match_of, open_matches_of
from bot.usecases.matches.starting import start_match
from bot.usecases.refusals import Refusal, RefusedError, refuse_if
from engine.match import Match
from engine.rules import Rules
from engine.shuffle import deal_next

_STILL_PLAYING_SECONDS = 1800


@use_case
async def begin(tx: Transaction, context: Context, player: Player) -> PlayerMatch:
    """The player's one match of today, which they may have begun or finished already.

    Or else yesterday's, if midnight has caught them playing it.
    """
    context.check_member(player)
    await players.lock(tx, player.id)
    today = await dailies.today(tx, context.zone)
    if match_id := await dailies.match_of(tx, today, player.id):
        return await match_of(tx, player.id, match_id)
    for earlier in await open_matches_of(tx, player.id, against=DAILY):
        if tx.now - (earlier.me.active_at or 0) < _STILL_PLAYING_SECONDS:
            return earlier
        if await seconds_overdue(tx, earlier) > DAY:  # So that none pile up.
            await cut_short(tx, earlier, earlier.match.call_off())
    refuse_if(await dailies.was_erased_from(tx, today, player.id), Refusal.DAILY_PLAYED)
    deal, pair = await _deal_of(tx, context, today), (player.id, DAILY)
    setup = Setup(sealed_until=deal.ends_at)
    match_id = await start_match(tx, context, deal.start, pair, asked_by=player.id, setup=setup)
    await dailies.enter(tx, today, player.id, match_id)
    return await match_of(tx, player.id, match_id)


async def result_of(tx: Transaction, seated: PlayerMatch, zone: tzinfo | None) -> DailyResult:
    """Needs a transaction for reports."""
    (day, margin), me = await dailies.entry_of(tx, seated.match_id), seated.me.player_id
    deal, place, in_circles = await dailies.find(tx, day), None, []
    if margin is not None:
        place = await dailies.place(tx, day, margin)
        for group_id, title, plays, _ in await circles_of(tx, me):
            if plays and (scores := await dailies.in_circle(tx, day, group_id))[1:]:
                in_circles.append((title, place_among(margin, scores)))
    streak, par = await streak_of(tx, me, day, zone), deal.par if deal else None
    sealed_until = seated.me.setup.sealed_until if seated.is_sealed(tx.now) else None
    return DailyResult(day, sealed_until, streak, par, place, in_circles)


async def streak_of(tx: Transaction, player_id: int, day: date, zone: tzinfo | None) -> int:
    """The days running, up to this one, whose deals they played out.

    A day on which they mostly could not play adds nothing, and breaks nothing.
    """
    played, known = (
        await dailies.days_played(tx, player_id),
        await uptime.outages_for(tx, player_id),
    )
    length = 0
    while len(played) > length:
        if str(day) in played:
            length += 1
        else:
            start, end = (start_of(day + timedelta(days), zone) for days in (0, 1))
            if uptime.seconds_lost(known, start, end) < DAY / 2:
                break
        day -= timedelta(1)
    return length


async def _deal_of(tx: Transaction, context: Context, day: date) -> DailyDeal:
    """Shuffled when it is first asked for, like any other pack, so nothing can foretell it."""
    if deal := await dailies.find(tx, day):
        return deal
    ends_at = start_of(day + timedelta(1), context.zone)
    await dailies.add(tx, day, ends_at, deal_next(Match(Rules()), context.chance))
    await tx.record(ParWanted(str(day)))
    # Another worker's pack may have come first.
    if (deal := await dailies.find(tx, day)) is None:
        raise RefusedError(Refusal.NO_DAILY)
    return deal
