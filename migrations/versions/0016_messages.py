"""Messages between players, and whether two who met in a group have agreed to them."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

_MET_IN_A_GROUP = """
    SELECT matches.group_id IS NOT NULL
    FROM seats AS own
    JOIN seats AS rival ON rival.match_id = own.match_id AND rival.seat <> own.seat
    JOIN matches ON matches.id = own.match_id
    WHERE own.player_id = tallies.player_id AND rival.player_id + 0 = tallies.opponent_id
    ORDER BY matches.started_at, matches.id
    LIMIT 1
"""


def upgrade() -> None:
    op.create_table(
        "messages",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("match_id", sa.Text(), sa.ForeignKey("matches.id"), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("sender_id", sa.BigInteger(), sa.ForeignKey("players.id"), nullable=False),
        sa.Column("reader_id", sa.BigInteger(), sa.ForeignKey("players.id"), nullable=False),
        sa.Column("place", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("content", sa.Text(), nullable=False),
        sa.Column("typed_as", sa.BigInteger()),
        sa.Column("goes_at", sa.Double()),
    )
    for name in ("match_id", "sender_id", "reader_id", "goes_at"):
        op.create_index(f"ix_messages_{name}", "messages", [name])
    for name in ("said_until", "heard_at"):
        op.add_column("seats", sa.Column(name, sa.Double()))
    op.add_column("tallies", sa.Column("agrees", sa.Boolean()))
    op.execute(f"UPDATE tallies SET agrees = FALSE WHERE opponent_id > 0 AND ({_MET_IN_A_GROUP})")
