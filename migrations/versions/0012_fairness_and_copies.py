"""What fair results, checked membership and the bot's own copies need to keep.

Stored ratings stay as they are. Each pair's record is added up from its matches.
"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

_Serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "owner",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("bot_id", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_owner"),
    )
    op.create_table(
        "copies",
        sa.Column("path", sa.Text(), nullable=False),
        sa.Column("goes_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("path", name="pk_copies"),
    )
    op.create_table(
        "erasures",
        sa.Column("mark", sa.Text(), nullable=False),
        sa.Column("erased_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("mark", name="pk_erasures"),
    )
    op.create_table(
        "erased_activity",
        sa.Column("id", _Serial, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("happened_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_erased_activity"),
    )
    op.create_table(
        "outages",
        sa.Column("id", _Serial, nullable=False),
        sa.Column("player_id", sa.BigInteger()),
        sa.Column("began_at", sa.Double(), nullable=False),
        sa.Column("ended_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_outages"),
    )
    op.create_index("ix_outages_player_id", "outages", ["player_id"])
    op.create_table(
        "tallies",
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("opponent_id", sa.BigInteger(), nullable=False),
        sa.Column("won", sa.Integer(), nullable=False),
        sa.Column("lost", sa.Integer(), nullable=False),
        sa.Column("drawn", sa.Integer(), nullable=False),
        sa.Column("first_met", sa.Double(), nullable=False),
        sa.Column("last_met", sa.Double(), nullable=False),
        sa.Column("rated_since", sa.Double()),
        sa.Column("rated", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["opponent_id"], ["players.id"], name="fk_tallies_opponent_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_tallies_player_id"),
        sa.PrimaryKeyConstraint("player_id", "opponent_id", name="pk_tallies"),
    )
    op.create_index("ix_tallies_opponent_id", "tallies", ["opponent_id"])

    op.add_column("players", sa.Column("account", sa.Text()))
    for table, name in (
        ("players", "active_at"),
        ("players", "starts_until"),
        ("members", "acted_at"),
        ("tournaments", "changed_at"),
    ):
        op.add_column(table, sa.Column(name, sa.Double()))
    for table, name, default in (
        ("matches", "rated", sa.true()),
        ("matches", "familiar", sa.false()),
        ("results", "one_sided", sa.false()),
        ("standings", "shares_title", sa.false()),
        ("tournaments", "overtime", sa.false()),
    ):
        op.add_column(table, sa.Column(name, sa.Boolean(), nullable=False, server_default=default))

    op.execute("UPDATE players SET active_at = tapped_at")
    op.execute("UPDATE seats SET thinking = NULL WHERE finished AND thinking IS NOT NULL")
    # The tutor is 0, and the computer in a practice is -6.
    op.execute(
        """
        INSERT INTO tallies (player_id, opponent_id, won, lost, drawn, first_met, last_met, rated)
        SELECT me.player_id, rival.player_id,
            count(*) FILTER (WHERE winner = me.seat),
            count(*) FILTER (WHERE winner = rival.seat),
            count(*) FILTER (WHERE winner IS NULL AND finished_at IS NOT NULL AND NOT called_off),
            min(started_at), max(started_at), 0
        FROM seats AS me
        JOIN seats AS rival ON rival.match_id = me.match_id AND rival.seat != me.seat
        JOIN matches ON matches.id = me.match_id
        JOIN players AS one ON one.id = me.player_id
        JOIN players AS other ON other.id = rival.player_id
        WHERE me.player_id > 0 AND rival.player_id NOT IN (0, -6)
        GROUP BY me.player_id, rival.player_id
        """
    )
