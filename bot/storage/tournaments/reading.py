"""A tournament from its rows, which are checked on the way."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from sqlalchemy import bindparam, select

from bot.model.circles import Venue
from bot.model.tournaments.pairing import boards_in
from bot.model.tournaments.rounds import rounds_of
from bot.model.tournaments.tournament import (
    ROUND_MINUTES,
    SWISS_ROUNDS,
    Entrant,
    Format,
    Outcome,
    Pairing,
    RuledAct,
    Ruling,
    State,
    Tournament,
)
from bot.storage.core import columns
from bot.storage.core.errors import DamagedRowError
from bot.storage.core.schema import (
    entrants,
    latecomers,
    matches,
    pairings,
    players,
    rulings,
    tournaments,
)

_ID, _by = bindparam("id", type_=tournaments.c.id.type), players.alias()
PARTS = (
    select(entrants, players.c.name)
    .join(players)
    .where(entrants.c.tournament_id == _ID)
    .order_by(entrants.c.number),
    select(pairings, matches.c.points_0, matches.c.points_1)
    .outerjoin(matches)
    .where(pairings.c.tournament_id == _ID)
    .order_by(pairings.c.round, pairings.c.board),
    select(latecomers, players.c.name)
    .join(players)
    .where(latecomers.c.tournament_id == _ID)
    .order_by(latecomers.c.player_id),
    select(rulings, players.c.name, _by.c.name.label("by_name"))
    .join(_by, _by.c.id == rulings.c.by_id)
    .outerjoin(players, players.c.id == rulings.c.player_id)
    .where(rulings.c.tournament_id == _ID)
    .order_by(rulings.c.number),
)
"""The queries whose rows `read` takes."""
_TIMES = ("deadline", "warn_at", "overtime", "changed_at", "starts_at", "in_break", "ended_at")
_PLAIN = ("id", "organiser_id", "language", "round_minutes", "round", "rounds", *_TIMES)
_CHOICES = {
    "format": Format,
    "state": State,
    "round_minutes": ROUND_MINUTES,
    "rounds": SWISS_ROUNDS,
}


def read(row: Mapping[Any, Any], parts: Sequence[Sequence[Mapping[Any, Any]]]) -> Tournament:
    """Raises DamagedRowError."""
    entered, paired, waiting, ruled = parts
    columns.check(tournaments, row)
    for name, choices in _CHOICES.items():
        columns.one_of(name, row[name], choices)
    if [entrant["number"] for entrant in entered] != list(range(len(entered))):
        raise DamagedRowError("it lacks an entrant")
    tournament = Tournament(
        venue=Venue(*(row[name] for name in Venue._fields)),
        format=Format(row["format"]),
        terms=columns.terms_of(row),
        state=State(row["state"]),
        entrants=tuple(
            Entrant(e["player_id"], str(e["name"]), e["withdrawn"], e["present"]) for e in entered
        ),
        pairings=tuple(_pairing(each, len(entered)) for each in paired),
        latecomers=tuple(Entrant(each["player_id"], str(each["name"])) for each in waiting),
        rulings=tuple(map(_ruling, ruled)),
        **{name: row[name] for name in _PLAIN},
    )
    _check_rounds(tournament)
    return tournament


def _pairing(row: Mapping[Any, Any], size: int) -> Pairing:
    columns.check(pairings, row)
    columns.one_of("outcome", row["outcome"], get_args(Outcome))
    sides = row["first"], row["second"]
    for name, choices in (("first", range(size)), ("second", range(size)), ("winner", sides)):
        columns.one_of(name, row[name], choices)
    so_far = row["outcome"] is None and row["points_0"] is not None
    first, second = ("points_0", "points_1") if so_far else ("first_points", "second_points")
    plain = {name: row[name] for name in ("round", "board", "match_id", "outcome", "winner")}
    return Pairing(sides=sides, points=(row[first], row[second]), **plain)


def _ruling(row: Mapping[Any, Any]) -> Ruling:
    columns.check(rulings, row)
    columns.one_of("act", row["act"], get_args(RuledAct))
    player = None if row["name"] is None else Entrant(row["player_id"], str(row["name"]))
    return Ruling(row["round"], row["act"], Entrant(row["by_id"], str(row["by_name"])), player)


def _check_rounds(tournament: Tournament) -> None:
    begun = tournament.state in (State.RUNNING, State.FINISHED) or tournament.round != 0
    enough = len(tournament.entrants) >= tournament.format.fewest
    if begun and not (enough and 0 < tournament.round <= rounds_of(tournament)):
        raise columns.unreadable("round")
    if tournament.in_break and tournament.undecided:
        raise columns.unreadable("in_break")
    rounds = range(1, tournament.round + 1)
    due = [(number, board) for number in rounds for board in range(boards_in(tournament, number))]
    if [pairing[:2] for pairing in tournament.pairings] != due:
        raise DamagedRowError("it lacks a pairing")
