"""A match's kind, a review's state, who has each invitation, and the last unrated results."""

import secrets
from itertools import count, groupby
from typing import Any

import sqlalchemy as sa
from alembic import op
from openskill.models import PlackettLuce

revision = "0013"
down_revision = "0012"

_Row = dict[str, Any]
_MODEL = PlackettLuce()
# A result that cannot be read is left out, as it would stop the upgrade.
_UNRATED = """
    SELECT group_id, id, finished_at, winner, moves, one.player_id, other.player_id
    FROM matches
    JOIN seats AS one ON one.match_id = id AND one.seat = 0
    JOIN seats AS other ON other.match_id = id AND other.seat = 1
    WHERE group_id < 0 AND finished_at BETWEEN 0 AND 32503680000 AND NOT called_off AND rated
        AND coalesce(winner, 0) IN (0, 1) AND moves BETWEEN 0 AND 1000000
        AND one.player_id IN (SELECT id FROM players)
        AND other.player_id IN (SELECT id FROM players)
        AND NOT EXISTS (SELECT 1 FROM results WHERE results.match_id = matches.id)
    ORDER BY group_id, finished_at
"""


def upgrade() -> None:
    op.rename_table("claims", "leases")
    if op.get_bind().dialect.name == "postgresql":
        op.execute("ALTER TABLE leases RENAME CONSTRAINT pk_claims TO pk_leases")
    for column in ("alert_at", "remind_at", "claim_at", "app_until"):
        name, is_set = f"ix_seats_{column}", sa.text(f"{column} IS NOT NULL")
        op.drop_index(name)
        op.create_index(name, "seats", [column], sqlite_where=is_set, postgresql_where=is_set)
    _add_kinds()
    _add_review_states()
    _add_recipients()
    # Releases before 0011 kept no standings.
    for group_id, results in groupby(_run(_UNRATED).all(), key=lambda row: row.group_id):
        _rate(group_id, [result[1:] for result in results])


def _add_kinds() -> None:
    op.add_column(
        "matches", sa.Column("kind", sa.Text(), nullable=False, server_default="friendly")
    )
    op.execute("UPDATE matches SET kind = 'circle' WHERE group_id IS NOT NULL")
    op.execute("UPDATE matches SET kind = 'tournament' WHERE tournament_id IS NOT NULL")
    opponents = {"tutorial": "0", "computer": "-2, -3, -4, -5", "practice": "-6", "daily": "-7"}
    for kind, ids in opponents.items():
        seated = f"SELECT match_id FROM seats WHERE player_id IN ({ids})"
        op.execute(f"UPDATE matches SET kind = '{kind}' WHERE id IN ({seated})")


def _add_review_states() -> None:
    op.add_column(
        "reviews", sa.Column("state", sa.Text(), nullable=False, server_default="judging")
    )
    # A count of 1000 marked a review that had once been done.
    op.execute("UPDATE reviews SET state = 'forecasting', judged = 0 WHERE judged = 1000")
    op.execute("UPDATE reviews SET state = 'done' WHERE asked_at IS NULL")


def _add_recipients() -> None:
    op.create_table(
        "recipients",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["code"], ["invitations.code"], name="fk_recipients_code"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_recipients_player_id"),
        sa.PrimaryKeyConstraint("code", "player_id", name="pk_recipients"),
    )
    op.create_index("ix_recipients_player_id", "recipients", ["player_id"])
    op.execute(
        """
        INSERT INTO recipients (code, player_id, state)
        SELECT code, chat_id,
            CASE WHEN panel IN ('declined', 'blocked') THEN panel ELSE 'received' END
        FROM live_messages
        JOIN invitations ON code = subject AND host_id != chat_id
        JOIN players ON players.id = chat_id
        """
    )
    op.execute("UPDATE live_messages SET panel = NULL WHERE panel IN ('declined', 'blocked')")


def _rate(group_id: int, results: list[Any]) -> None:
    """In order, in the group's open season."""
    season = {"season_id": _open_season(group_id, results[0][1])}
    stored = _run("SELECT * FROM standings WHERE season_id = :season_id", **season).mappings()
    known = {row["player_id"]: dict(row) for row in stored if _is_sound(row)}
    lines: dict[int, _Row] = {}
    unused, rows = count(_next_number("standings", season)), []

    def line_of(player_id: int) -> _Row:
        # Erased players all have the id -1, and cannot be told apart.
        if player_id not in known or player_id == -1:
            key, new = season | {"number": next(unused), "player_id": player_id}, _MODEL.rating()
            figures = {"played": 0, "won": 0, "mu": new.mu, "sigma": new.sigma, "earlier": ""}
            known[player_id] = key | figures
        return lines.setdefault(known[player_id]["number"], known[player_id])

    for number, result in enumerate(results, _next_number("results", season)):
        match_id, _, winner, moves, *player_ids = result
        first, second = map(line_of, player_ids)
        one_sided = moves < 2
        _count([first, second], winner, one_sided)
        row = {"number": number, "match_id": match_id, "winner": winner, "one_sided": one_sided}
        rows.append(season | row | {"first": first["number"], "second": second["number"]})

    _insert("results", rows)
    for line in lines.values():
        _run("DELETE FROM standings WHERE season_id = :season_id AND number = :number", **line)
        _insert("standings", [line])


def _count(pair: list[_Row], winner: int | None, one_sided: bool) -> None:
    teams = [[_MODEL.rating(line["mu"], line["sigma"])] for line in pair]
    rated = _MODEL.rate(teams, ranks=[2.0 if winner == 1 - seat else 1.0 for seat in (0, 1)])
    for seat, (line, [after]) in enumerate(zip(pair, rated, strict=True)):
        if not (one_sided and winner == seat):
            was = round(1000 + 20 * _MODEL.rating(line["mu"], line["sigma"]).ordinal())
            line["earlier"] = " ".join([*line["earlier"].split(), str(was)][-5:])
            line["played"], line["won"] = line["played"] + 1, line["won"] + (winner == seat)
            line["mu"], line["sigma"] = after.mu, after.sigma


def _open_season(group_id: int, first_result_at: float) -> str:
    query = "SELECT * FROM seasons WHERE group_id = :id AND began_at < 32503680000"
    last = _run(f"{query} ORDER BY began_at DESC", id=group_id).first()
    if last and last.closed_at is None:
        return str(last.id)
    began_at = max(first_result_at, last.began_at + 1) if last else first_result_at
    season_id = secrets.token_urlsafe(9)
    _insert("seasons", [{"id": season_id, "group_id": group_id, "began_at": began_at}])
    return season_id


def _is_sound(line: sa.RowMapping) -> bool:
    """SQLite keeps any value in any column."""
    types = [type(line[name]) for name in ("number", "played", "won", "mu", "sigma", "earlier")]
    typed = types == [int, int, int, float, float, str]
    return typed and abs(line["mu"]) < 1000 and 0 < line["sigma"] < 1000


def _next_number(table: str, season: _Row) -> int:
    query = f"SELECT max(number) FROM {table} WHERE season_id = :season_id AND number < 1000000000"
    return int(_run(query, **season).scalar() or 0) + 1


def _insert(table: str, rows: list[_Row]) -> None:
    op.bulk_insert(sa.table(table, *map(sa.column, rows[0])), rows)


def _run(sql: str, **values: object) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(sql), values)
