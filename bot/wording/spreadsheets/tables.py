"""The rows and columns of each file."""

from bot.model.standings import SeasonTable
from bot.model.tournaments.places import TableLine, table
from bot.model.tournaments.tournament import Format, Pairing, State, Tournament
from bot.wording.spreadsheets.writing import Row, as_csv, told_apart
from bot.wording.standings import placed
from bot.wording.tournaments.results import how_decided, in_naming_order
from bot.wording.words import Wording

_STANDINGS = ("place", "player", "rating", "played", "won", "provisional")
_FIGURES = {
    Format.ROUND_ROBIN: ("points", "among_equals", "given_up"),
    Format.SWISS: ("points", "opponents_points", "among_equals", "given_up"),
    Format.KNOCKOUT: ("last_round",),
}
_PAIRINGS = ("round", "board", "player_1", "player_2", "score_1", "score_2", "winner", "how")
_SCORED = ("played", "last_trick", "resigned", "on_time")


def standings(words: Wording, season: SeasonTable) -> bytes:
    called = told_apart(words, sorted((line.player_id, line.name) for line in season.best_first))
    rows: list[Row] = [
        {
            "place": place,
            "player": called[line.player_id],
            "rating": line.rating,
            "played": line.played,
            "won": line.won,
            "provisional": line.provisional,
        }
        for place, line in placed(season)
    ]
    return as_csv(words, _STANDINGS, rows)


def tournament_table(words: Wording, tournament: Tournament) -> bytes:
    called = told_apart(words, in_naming_order(tournament))
    last_round = {n: pairing.round for pairing in tournament.pairings for n in pairing.sides}
    rows: list[Row] = [
        line._asdict()
        | {
            "place": _place(tournament, line),
            "player": called[line.entrant],
            "last_round": last_round.get(line.entrant),
            "withdrawn": tournament.entrants[line.entrant].withdrawn,
        }
        for line in table(tournament)
    ]
    return as_csv(words, ("place", "player", *_FIGURES[tournament.format], "withdrawn"), rows)


def pairings(words: Wording, tournament: Tournament) -> bytes:
    called = told_apart(words, in_naming_order(tournament))
    reached = (pairing for pairing in tournament.pairings if pairing.sides != (None, None))
    return as_csv(words, _PAIRINGS, (_pairing(words, tournament, p, called) for p in reached))


def _place(tournament: Tournament, line: TableLine) -> int | None:
    """Those who are still in a knockout have none yet."""
    unfinished = tournament.format is Format.KNOCKOUT and tournament.state is not State.FINISHED
    return None if unfinished and line.place == 1 else line.place


def _pairing(
    words: Wording, tournament: Tournament, pairing: Pairing, called: dict[int, str]
) -> Row:
    first, second, winner = (
        None if number is None else called[number] for number in (*pairing.sides, pairing.winner)
    )
    rested = None in pairing.sides and tournament.format is Format.ROUND_ROBIN
    scores = pairing.points if pairing.outcome in _SCORED else (None, None)
    return {
        "round": pairing.round,
        "board": pairing.board + 1,
        "player_1": first or second,
        "player_2": first and second,
        "score_1": scores[0],
        "score_2": scores[1],
        "winner": None if rested else winner,
        "how": words.plain("cell-how", how=how_decided(tournament, pairing)),
    }
