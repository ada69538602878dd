"""How a pairing is decided: by its match, the clock, a ruling, or the want of a player."""

from collections.abc import Collection

from bot.model.tournaments.rounds import rounds_of
from bot.model.tournaments.tournament import Format, Pairing, Tournament
from bot.storage import matches
from bot.storage.chat import chats
from bot.storage.core.database import Transaction
from bot.storage.tournaments import tournaments
from bot.usecases.matches.ending import cut_short, give_walkover
from bot.usecases.matches.player_match import PlayerMatch, from_first_seat
from bot.usecases.tournaments.lifecycle import take_out, tell
from engine.match import Match
from engine.sheet import sheet_of


async def unless_absent(tx: Transaction, tournament: Tournament, pairing: Pairing) -> Pairing:
    """A new one, decided unless it has two players. Whoever has blocked the bot gets no hand."""
    here = tournament.still_in(pairing)
    if len(here) == 2:
        here = {n: id_ for n, id_ in here.items() if not (await chats.get(tx, id_)).parked}
    return pairing if len(here) == 2 else _unplayed(tournament, pairing, here)


async def decide(
    tx: Transaction, tournament: Tournament, pairing: Pairing, *, expired: bool
) -> bool:
    """If its match has ended, or must now. False if it goes on."""
    decided = _unplayed(tournament, pairing, tournament.still_in(pairing))
    seated = await from_first_seat(tx, pairing.match_id) if pairing.match_id else None
    if seated and seated.match.over:
        decided = decided if seated.match.called_off else _played(tournament, pairing, seated.match)
    elif pairing.match_id and not expired:
        return False
    elif seated:
        if (loser := _out_of_time(tournament, seated, seated.me.game_time(tx.now))) is None:
            return False
        decided = await _end_on_time(tx, tournament, pairing, loser)
    elif pairing.match_id:  # It is set aside, and was not mended in time.
        await matches.leave_tournament(tx, pairing.match_id)
    await _save(tx, tournament, decided)
    return True


async def award(
    tx: Transaction, tournament: Tournament, loser: PlayerMatch, by_id: int, *, unless_absent: bool
) -> None:
    """End a match by a ruling, in favour of the opponent: always, or `unless_absent`.

    The winner gains no rating. The loser loses some only for holding it up, or ruling on it.
    """
    pairing = tournament.pairing_of(loser.me.player_id, tournament.round)
    assert pairing is not None
    at_fault = is_holding_up(tournament, loser, tx.now)
    if at_fault or loser.me.player_id == by_id:
        await give_walkover(tx, loser)
    else:
        await cut_short(tx, loser, loser.match.call_off())
    missed = at_fault and loser.yet_to_play
    if unless_absent and not (loser.opposite.has_come or loser.opponent.player_id == by_id):
        decided = pairing._replace(outcome="absent" if missed else "void")
    else:
        winner = pairing.sides[loser.opponent.seat]
        decided = pairing._replace(outcome="walkover" if missed else "awarded", winner=winner)
    await _save(tx, tournament, decided)


def is_holding_up(tournament: Tournament, seated: PlayerMatch, now: float) -> bool:
    clock = seated.me.game_time(now)
    waited = clock - (seated.me.awaited_since or clock)
    return seated.match.turn == seated.me.seat and waited >= tournament.move_seconds


def loser_at_close(
    tournament: Tournament, seated: PlayerMatch, by_id: int, now: float
) -> PlayerMatch:
    """As when extra time runs out, except that nobody wins by choosing the moment."""

    def blame(each: PlayerMatch) -> tuple[bool, bool, bool, float]:
        holding_up, closer = is_holding_up(tournament, each, now), each.me.player_id == by_id
        return holding_up, closer, not each.has_come, each.me.time_taken(now)

    return max((seated, seated.opposite), key=blame)


async def _save(tx: Transaction, tournament: Tournament, decided: Pairing) -> None:
    await tournaments.save_pairing(tx, tournament.id, decided)
    # The match's own result does not say who goes on.
    untold = decided.outcome in ("last_trick", "walkover", "absent", "awarded", "lot", "void")
    if untold or tournament.is_evening:
        for player_id in tournament.still_in(decided).values():
            await tell(tx, tournament, player_id, "decided" if untold else "waiting")
    await _drop_the_absent(tx, tournament, decided)


def _out_of_time(tournament: Tournament, seated: PlayerMatch, clock: float) -> PlayerMatch | None:
    """Who loses a match that has passed its deadline, if anybody does yet.

    Only someone who is holding it up, and has taken the longer in all. So a last-minute card
    passes no blame, and the quicker player cannot win by sitting out the clock.
    """
    mover = seated if seated.match.turn == seated.me.seat else seated.opposite
    waited = clock - (mover.me.awaited_since or clock)
    if not mover.has_come and waited >= tournament.warning_seconds:
        return mover
    slower = max((mover, mover.opposite), key=lambda each: each.me.time_taken(clock))
    holding_up = is_holding_up(tournament, mover, clock)
    if clock >= tournament.overtime_ends:
        return mover if holding_up else slower
    return mover if holding_up and slower is mover else None


async def _end_on_time(
    tx: Transaction, tournament: Tournament, pairing: Pairing, loser: PlayerMatch
) -> Pairing:
    if loser.yet_to_play or not loser.opposite.has_come:
        await give_walkover(tx, loser)
        if not loser.opposite.has_come:
            return pairing._replace(outcome="absent")
        return pairing._replace(outcome="walkover", winner=pairing.sides[loser.opponent.seat])
    await cut_short(tx, loser, ended := loser.match.forfeit(loser.me.seat))
    return _played(tournament, pairing, ended)


def _unplayed(tournament: Tournament, pairing: Pairing, here: Collection[int]) -> Pairing:
    if len(here) == 1:
        alone = None in pairing.sides
        return pairing._replace(outcome="bye" if alone else "walkover", winner=min(here))
    if here and tournament.format is Format.KNOCKOUT:
        return pairing._replace(outcome="lot", winner=min(here))
    return pairing._replace(outcome="void")


def _played(tournament: Tournament, pairing: Pairing, match: Match) -> Pairing:
    pairing, seat = pairing._replace(outcome="played", points=match.totals), match.winner
    if match.cut_short:
        pairing = pairing._replace(outcome="on_time" if match.resigned is None else "resigned")
    elif seat is None and tournament.format is Format.KNOCKOUT:
        last = sheet_of(match, len(match.deals) - 1).last_trick
        assert last is not None
        pairing, seat = pairing._replace(outcome="last_trick"), last.seat
    return pairing._replace(winner=None if seat is None else pairing.sides[seat])


async def _drop_the_absent(tx: Transaction, tournament: Tournament, decided: Pairing) -> None:
    """After two matches running without a card, so that every round need not wait for them."""
    for number, player_id in tournament.still_in(decided).items():
        earlier = [p for p in tournament.pairings if number in p.sides and p.outcome and p.match_id]
        twice = earlier and earlier[-1].missed_by(number) and decided.missed_by(number)
        if twice and tournament.round < rounds_of(tournament):
            await take_out(tx, tournament, number)
            await tell(tx, tournament, player_id, "dropped")
