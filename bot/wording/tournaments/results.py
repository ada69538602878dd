"""What has happened in a tournament: its rounds, its pairings, its table and its rulings."""

from itertools import pairwise

from bot.model.tournaments.places import TableLine, table, winners_of
from bot.model.tournaments.rounds import rounds_of
from bot.model.tournaments.tournament import Entrant, Format, Pairing, Ruling, State, Tournament
from bot.wording import names
from bot.wording.words import Phrase, Wording, phrase


def called_in(tournament: Tournament) -> dict[int, str]:
    """Short names by entrant."""
    listed = in_naming_order(tournament)
    called = names.apart({}, ((number, name) for number, name in listed if name))
    return {number: called.get(number, "") for number, _ in listed}


def in_naming_order(tournament: Tournament) -> list[tuple[int, str]]:
    """Entrants and names. Namesakes keep their numbers through the draw, and latecomers follow."""
    late = {r.player.player_id for r in tournament.rulings if r.act == "admit" and r.player}
    ordered = sorted(
        enumerate(tournament.entrants),
        key=lambda each: (each[0] if each[1].player_id in late else -1, each[1].player_id),
    )
    return [(number, entrant.name) for number, entrant in ordered]


def round_name(words: Wording, tournament: Tournament, number: int) -> str:
    rounds = rounds_of(tournament)
    # Only a knockout names a round by how many come after it.
    after = rounds - number if tournament.format is Format.KNOCKOUT else -1
    return words.plain("round-name", number=number, rounds=rounds, after=after)


def outcome_line(words: Wording, tournament: Tournament) -> Phrase:
    """For one that is over."""
    if tournament.state is State.LAPSED and tournament.starts_at:
        return phrase("tournament-missed")
    if tournament.rulings and (last := tournament.rulings[-1]).act == "call_off":
        return ruling_line(tournament, last, called_in(tournament))
    if tournament.state is not State.FINISHED:
        return phrase(f"tournament-{tournament.state}")
    if not (winners := winners_of(tournament)):
        return phrase("tournament-unwon")
    called = words.all_of(map(called_in(tournament).__getitem__, winners))
    return phrase("tournament-won", names=called, count=len(winners))


def table_so_far(tournament: Tournament) -> list[TableLine]:
    """There is none before the first result, and a knockout has one only at its end."""
    if tournament.format is Format.KNOCKOUT:
        return table(tournament) if tournament.state is State.FINISHED else []
    any_result = any(pairing.outcome not in (None, "bye") for pairing in tournament.pairings)
    return table(tournament) if any_result else []


def table_notes(tournament: Tournament, ranked: list[TableLine]) -> list[Phrase]:
    """The tie-breaks that its reader needs."""
    staying = [line for line in ranked if not tournament.entrants[line.entrant].withdrawn]
    parted = any(
        (a.points, a.opponents_points) == (b.points, b.opponents_points) and a.place != b.place
        for a, b in pairwise(staying)
    )
    swiss, knockout = tournament.format is Format.SWISS, tournament.format is Format.KNOCKOUT
    keys = {
        "tournament-opponents": swiss,
        "tournament-level": parted and not knockout,
        "tournament-cut-short": tournament.state is State.FINISHED
        and tournament.round < rounds_of(tournament),
    }
    return [phrase(key, format=tournament.format) for key, needed in keys.items() if needed]


def ruling_lines(tournament: Tournament, called: dict[int, str]) -> list[Phrase]:
    """Calling it off is not among them, since `outcome_line` says that."""
    listed = (each for each in tournament.rulings if each.act != "call_off")
    return [ruling_line(tournament, each, called) for each in listed]


def ruling_line(tournament: Tournament, ruling: Ruling, called: dict[int, str]) -> Phrase:
    by, player = (name_in(tournament, each, called) for each in (ruling.by, ruling.player))
    return phrase(f"ruling-{ruling.act}", name=by, guest=player, round=ruling.round)


def name_in(tournament: Tournament, person: Entrant | None, called: dict[int, str]) -> str:
    """As the table has it, if they are in it."""
    if person is None:
        return ""
    number = tournament.number_of(person.player_id)
    return names.short(person.name) if number is None else called[number]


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
    how = how_decided(tournament, pairing)
    if how == "playing" and not live:
        how = "seated"
    elif how == "bye" and _left_in_a_bye(tournament, pairing):
        how = "bye-withdrawn"
    (name, first), (guest, second) = sides[0], sides[-1]
    key = f"pairing-{how}"
    return phrase(key, name=name, guest=guest, first=first, second=second, format=tournament.format)


def how_decided(tournament: Tournament, pairing: Pairing) -> str:
    """Its outcome, or else "drawn", "playing" or "called_off"."""
    if pairing.outcome == "played" and pairing.winner is None:
        return "drawn"
    return pairing.outcome or ("playing" if tournament.state is State.RUNNING else "called_off")


def _left_in_a_bye(tournament: Tournament, pairing: Pairing) -> bool:
    """A knockout's bye leads nowhere for someone who has withdrawn without another match."""
    [number] = (side for side in pairing.sides if side is not None)
    played = any(p.match_id and number in p.sides for p in tournament.pairings)
    return (
        tournament.format is Format.KNOCKOUT
        and tournament.entrants[number].withdrawn
        and not played
    )
