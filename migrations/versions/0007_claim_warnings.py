"""A claim needs a warning and the bot's uptime; any tap is guarded; a chat has its own menu."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "uptime",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_uptime")),
    )
    op.add_column("seats", sa.Column("claim", sa.Text()))
    op.add_column("seats", sa.Column("claim_at", sa.Double()))
    op.create_index(op.f("ix_seats_claim_at"), "seats", ["claim_at"])
    # Nobody has been warned yet, so even a claim that was open waits for its warning.
    op.execute("UPDATE seats SET claim_at = awaited_since + 10 * 86400")
    # The step after the last reminder used to open the claim.
    op.execute("UPDATE seats SET remind_at = NULL WHERE remind_at > awaited_since + 8 * 86400")
    op.alter_column("players", "moved_at", new_column_name="tapped_at")
    op.add_column("players", sa.Column("tapped", sa.Text()))
    op.add_column("chats", sa.Column("menu", sa.Text()))
