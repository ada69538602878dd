"""Indexes that keep the app's lists quick, and two things that it remembers of a player."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    for name in ("plays_in_app", "offered_shortcut"):
        op.add_column(
            "players", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.add_column("seats", sa.Column("ended_at", sa.Double()))
    op.execute("UPDATE seats SET ended_at = (SELECT finished_at FROM matches WHERE id = match_id)")
    op.drop_index("ix_seats_player_id_finished")
    listed = ["player_id", "finished", "ended_at", "match_id"]
    op.create_index("ix_seats_of_player", "seats", listed)
    in_play = sa.text("group_id IS NOT NULL AND finished_at IS NULL")
    op.create_index(
        "ix_matches_group_id",
        "matches",
        ["group_id"],
        sqlite_where=in_play,
        postgresql_where=in_play,
    )
    for side in ("host_id", "guest_id"):
        op.drop_index(f"ix_invitations_{side}")
        op.create_index(
            f"ix_invitations_{side}_state_created_at", "invitations", [side, "state", "created_at"]
        )
    # They say only that an invitation waits in somebody's list.
    closed = "SELECT code FROM invitations WHERE state NOT IN ('draft', 'open')"
    op.execute(f"DELETE FROM recipients WHERE state = 'received' AND code IN ({closed})")
