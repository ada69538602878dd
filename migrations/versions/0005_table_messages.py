"""Telegram's message state leaves `seats`, and every finished match gets its feats."""

import logging
from collections import Counter
from typing import Any

import sqlalchemy as sa
from alembic import op

from engine.cards import SEATS, parse_deck
from engine.match import Match
from engine.moves import parse_move
from engine.rules import read_rules
from engine.sheet import sheet_of

revision = "0005"
down_revision = "0004"

_MOVED = ("message_id", "picture", "file_id", "panel")
_FEATS = sa.table(
    "feats", *map(sa.column, ("match_id", "seat", "best_deal")), sa.column("melds", sa.JSON)
)
_WITHOUT_FEATS = sa.text(
    "SELECT id, rules, target FROM matches WHERE finished_at IS NOT NULL "
    "AND NOT EXISTS (SELECT 1 FROM feats WHERE match_id = matches.id)"
).columns(rules=sa.JSON)
_DEALS = sa.text("SELECT number, dealer, deck FROM deals WHERE match_id = :id ORDER BY number")
_MOVES = sa.text("SELECT move FROM moves WHERE match_id = :id AND deal = :deal ORDER BY number")

# Only the bot's own loggers get their words into the log.
log = logging.getLogger("bot.migrations")


def upgrade() -> None:
    op.create_table(
        "table_messages",
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("match_id", sa.Text(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=True),
        sa.Column("picture", sa.Text(), nullable=True),
        sa.Column("file_id", sa.Text(), nullable=True),
        sa.Column("panel", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["chat_id"], ["players.id"], name=op.f("fk_table_messages_chat_id")
        ),
        sa.ForeignKeyConstraint(
            ["match_id"], ["matches.id"], name=op.f("fk_table_messages_match_id")
        ),
        sa.PrimaryKeyConstraint("chat_id", "match_id", name=op.f("pk_table_messages")),
    )
    columns = ", ".join(_MOVED)
    # The tutor, the computers and the erased have no chat.
    op.execute(
        f"INSERT INTO table_messages (chat_id, match_id, {columns}) "
        f"SELECT player_id, match_id, {columns} FROM seats WHERE player_id > 0"
    )
    op.create_index(
        op.f("ix_table_messages_chat_id_message_id"), "table_messages", ["chat_id", "message_id"]
    )
    with op.batch_alter_table("seats") as batch_op:
        for column in _MOVED:
            batch_op.drop_column(column)
    _add_missing_feats(op.get_bind())


def _add_missing_feats(connection: sa.Connection) -> None:
    """Matches that ended before revision 0002 have none."""
    for row in connection.execute(_WITHOUT_FEATS).all():
        try:
            match = _replayed(connection, row)
        except ValueError:
            log.warning("Match %s cannot be replayed, so /stats leaves out its deals.", row.id)
            continue
        sheets = [sheet_of(match, number) for number in range(len(match.deals))]
        for seat in SEATS:
            best = max((deal.score(seat) for deal in match.deals if deal.over), default=0)
            melds = Counter(meld.code for sheet in sheets for meld in sheet.columns[seat].melds)
            feat = {"match_id": row.id, "seat": seat, "best_deal": best, "melds": melds}
            connection.execute(_FEATS.insert(), feat)


def _replayed(connection: sa.Connection, row: Any) -> Match:
    match = Match(read_rules(row.rules), row.target)
    for number, dealer, deck in connection.execute(_DEALS, {"id": row.id}).all():
        match = match.deal(dealer, parse_deck(deck))
        for (move,) in connection.execute(_MOVES, {"id": row.id, "deal": number}).all():
            match = match.apply(parse_move(move))
    return match
