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
    seated = await from_first_seat(tx, pairing.match_id) if pairing.match_id else None
    if seated and seated.match.over:
        decided = decided if seated.match.called_off else _played(tournament, pairing, seated.match)
    elif pairing.match_id and not expired:
        return
    elif seated:
        decided = await _end_on_time(tx, tournament, pairing, seated)
    elif pairing.match_id:  # It is set aside, and was not mended in time.
        await matches.make_friendly(tx, pairing.match_id)
    await tournaments.save_pairing(tx, tournament.id, decided)
    # The match's own result does not say who goes on.
    if decided.outcome in ("last_trick", "walkover", "lot", "void"):
        for number in (side for side in pairing.sides if side is not None):
            await tell(tx, tournament, tournament.entrants[number].player_id, "decided")
    await _drop_if_absent(tx, tournament, decided)


async def _end_on_time(
    tx: Transaction, tournament: Tournament, pairing: Pairing, seated: PlayerMatch
) -> Pairing:
    """The slower player loses. Were it the one to move, a last-minute card would pass the blame."""
    slower = max(
        (seated, seated.opposite), key=lambda each: (each.me.time_taken(tx.now), each.view.my_turn)
    )
    if slower.yet_to_play:  # A walkover, which is not rated.
        await cut_short(tx, seated, seated.match.call_off())
        return pairing._replace(outcome="walkover", winner=pairing.sides[slower.opponent.seat])
    await cut_short(tx, seated, ended := seated.match.forfeit(slower.me.seat))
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


async def _drop_if_absent(tx: Transaction, tournament: Tournament, decided: Pairing) -> None:
    """After two matches running without a card, so that every round need not wait for them."""
    loser = decided.loser
    if decided.outcome != "walkover" or loser is None or tournament.entrants[loser].withdrawn:
        return
    earlier = [p for p in tournament.pairings if loser in p.sides and p.outcome and p.match_id]
    again = earlier and (earlier[-1].outcome, earlier[-1].loser) == ("walkover", loser)
    if again and tournament.round < rounds_of(tournament):
        await tournaments.withdraw(tx, tournament.id, loser)
        await tell(tx, tournament, tournament.entrants[loser].player_id, "dropped")
