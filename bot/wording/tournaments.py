"""A tournament in words: its rounds, its pairings, its table and how it stands."""

from itertools import pairwise

from bot.model.tournaments.pairing import TableLine, rounds_of, table, winners_of
from bot.model.tournaments.tournament import FEWEST, MOST, Format, Pairing, State, Tournament
from bot.wording import names
from bot.wording.words import Phrase, Wording, phrase


def called_in(tournament: Tournament) -> dict[int, str]:
    """Names by entrant. Namesakes keep their numbers through the draw."""
    by_player = sorted(enumerate(tournament.entrants), key=lambda each: each[1].player_id)
    called = names.apart({}, ((n, entrant.name) for n, entrant in by_player if entrant.name))
    return {number: called.get(number, "") for number, _ in by_player}


def round_name(words: Wording, tournament: Tournament, number: int) -> str:
    rounds = rounds_of(tournament)
    after = rounds - number if tournament.format is Format.KNOCKOUT else rounds + 3
    return words.plain("round-name", number=number, rounds=rounds, after=after)


def outcome_line(words: Wording, tournament: Tournament) -> Phrase:
    """For one that is over."""
    if tournament.state is not State.FINISHED:
        return phrase(f"tournament-{tournament.state}")
    if not (winners := winners_of(tournament)):
        return phrase("tournament-unwon")
    called = words.all_of(map(called_in(tournament).__getitem__, winners))
    return phrase("tournament-won", names=called, count=len(winners))


def state_line(words: Wording, tournament: Tournament) -> Phrase:
    if tournament.state is State.OPEN:
        date = words.day_and_time(tournament.deadline)
        return phrase("entries-open", fewest=FEWEST, most=MOST, date=date)
    if tournament.state is not State.RUNNING:
        return outcome_line(words, tournament)
    if tournament.overtime:
        return phrase("round-overtime", date=words.day_and_time(tournament.overtime_ends))
    return phrase("round-deadline", date=words.day_and_time(tournament.deadline))


def table_so_far(tournament: Tournament) -> list[TableLine]:
    """A knockout has none, nor has a round robin before its first result."""
    any_result = any(pairing.outcome not in (None, "bye") for pairing in tournament.pairings)
    return table(tournament) if any_result and tournament.format is not Format.KNOCKOUT else []


def has_tie_breaks(tournament: Tournament, ranked: list[TableLine]) -> bool:
    staying = [line for line in ranked if not tournament.entrants[line.entrant].withdrawn]
    return any(a.points == b.points and a.place != b.place for a, b in pairwise(staying))


def pairing_line(
    tournament: Tournament,
    pairing: Pairing,
    called: dict[int, str],
    *,
    live: bool = False,
) -> Phrase | None:
    """The winner comes first. None for a board that nobody has reached."""
    scored = zip(pairing.sides, pairing.points, strict=True)
    sides = [(called[number], points) for number, points in scored if number is not None]
    if pairing.winner is None and len(sides) < 2:
        return None
    if pairing.winner == pairing.sides[1]:
        sides.reverse()
    how: str = pairing.outcome or ("playing" if live else "seated")
    if how == "played" and pairing.winner is None:
        how = "drawn"
    elif pairing.outcome is None and tournament.state is not State.RUNNING:
        how = "called_off"
    elif how == "bye" and _left_in_a_bye(tournament, pairing):
        how = "bye-withdrawn"
    (name, first), (guest, second) = sides[0], sides[-1]
    key = f"pairing-{how}"
    return phrase(key, name=name, guest=guest, first=first, second=second, format=tournament.format)


def _left_in_a_bye(tournament: Tournament, pairing: Pairing) -> bool:
    """A knockout's bye leads nowhere for someone who has withdrawn without another match."""
    [number] = (side for side in pairing.sides if side is not None)
    played = any(p.match_id and number in p.sides for p in tournament.pairings)
    return (
        tournament.format is Format.KNOCKOUT
        and tournament.entrants[number].withdrawn
        and not played
    )
