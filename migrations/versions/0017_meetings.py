"""Meetings and absences."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("players", sa.Column("away_until", sa.Double()))
    op.add_column("players", sa.Column("zone", sa.Text()))
    op.create_index("ix_players_away_until", "players", ["away_until"])
    op.create_table(
        "meetings",
        sa.Column("id", sa.Text(), nullable=False, unique=True),
        sa.Column("first_id", sa.BigInteger(), sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("second_id", sa.BigInteger(), sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("match_id", sa.Text(), sa.ForeignKey("matches.id"), nullable=False),
        sa.Column("proposer_id", sa.BigInteger(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("at_once", sa.Boolean(), nullable=False),
        sa.Column("withheld", sa.Boolean(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.Column("paced_until", sa.Double(), nullable=False),
        sa.Column("first_came", sa.Boolean(), nullable=False),
        sa.Column("second_came", sa.Boolean(), nullable=False),
    )
    for name in ("second_id", "match_id", "at", "due_at"):
        op.create_index(f"ix_meetings_{name}", "meetings", [name])
