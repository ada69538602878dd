"""Workers' claims, and indexes of a person's open matches and updates."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "claims",
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("worker", sa.Text(), nullable=False),
        sa.Column("until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("subject", name=op.f("pk_claims")),
    )
    op.add_column(
        "seats", sa.Column("finished", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.execute(
        "UPDATE seats SET finished = TRUE "
        "WHERE match_id IN (SELECT id FROM matches WHERE finished_at IS NOT NULL)"
    )
    op.drop_index(op.f("ix_seats_player_id"), "seats")
    op.create_index(op.f("ix_seats_player_id_finished"), "seats", ["player_id", "finished"])
    op.create_index(op.f("ix_updates_sender_id"), "updates", ["sender_id"])
