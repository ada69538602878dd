"""How a tournament's pairing is decided: by its match, by the clock, or for want of a player."""

from collections.abc import Collection

from bot.model.pairing import rounds_of
from bot.model.tournament import Format, Pairing, Tournament
from bot.storage import chats, matches, tournaments
from bot.storage.database import Transaction
from bot.usecases.player_match import PlayerMatch, from_first_seat
from bot.usecases.results import cut_short
from bot.usecases.tournament_life import tell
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
) -> None:
    """If its match has ended, or must now."""
    decided = _unplayed(tournament, pairing, tournament.still_in(pairing))
    if pairing.match_id and (seated := await from_first_seat(tx, pairing.match_id)):
        if not (seated.match.over or expired):
            return
        match = seated.match if seated.match.over else await _end_on_time(tx, seated)
        decided = decided if match.called_off else _played(tournament, pairing, match)
    elif pairing.match_id:  # It is set aside, and until the deadline may yet be mended.
        if not expired:
            return
        await matches.make_friendly(tx, pairing.match_id)
    await tournaments.save_pairing(tx, tournament.id, decided)
    await _drop_if_absent(tx, tournament, decided)


async def _end_on_time(tx: Transaction, seated: PlayerMatch) -> Match:
    """The slower player loses. Were it the one to move, a last-minute card would pass the blame."""
    rows, turn = (seated.me, seated.opponent), seated.match.turn
    slower = max(rows, key=lambda row: (row.time_taken(tx.now), row.seat == turn))
    await cut_short(tx, seated, ended := seated.match.forfeit(slower.seat))
    return ended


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


async def _drop_if_absent(tx: Transaction, tournament: Tournament, decided: Pairing) -> None:
    """After two matches running lost on time, so that every round need not wait for them."""
    if decided.outcome != "on_time" or (loser := decided.loser) is None:
        return
    earlier = [p for p in tournament.pairings if loser in p.sides and p.outcome and p.match_id]
    again = earlier and (earlier[-1].outcome, earlier[-1].loser) == ("on_time", loser)
    if again and tournament.round < rounds_of(tournament):
        await tournaments.withdraw(tx, tournament.id, loser)
        await tell(tx, tournament, tournament.entrants[loser].player_id, "dropped")
