"""Preferences, addressed and group invitations, reminders, pictures and fingerprints."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "blocks",
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("blocked_id", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["blocked_id"], ["players.id"], name=op.f("fk_blocks_blocked_id")),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_blocks_player_id")),
        sa.PrimaryKeyConstraint("player_id", "blocked_id", name=op.f("pk_blocks")),
    )
    op.create_table(
        "feats",
        sa.Column("match_id", sa.Text(), nullable=False),
        sa.Column("seat", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("best_deal", sa.Integer(), nullable=False),
        sa.Column("melds", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name=op.f("fk_feats_match_id")),
        sa.PrimaryKeyConstraint("match_id", "seat", name=op.f("pk_feats")),
    )
    with op.batch_alter_table("deals") as batch_op:
        batch_op.add_column(sa.Column("salt", sa.Text(), nullable=True))

    with op.batch_alter_table("invitations") as batch_op:
        batch_op.add_column(sa.Column("guest_username", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("guest_label", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("group_id", sa.BigInteger(), nullable=True))
        batch_op.add_column(sa.Column("group_message_id", sa.BigInteger(), nullable=True))
        batch_op.add_column(
            sa.Column("inline", sa.Boolean(), server_default=sa.false(), nullable=False)
        )
        batch_op.add_column(
            sa.Column("delivered", sa.Boolean(), server_default=sa.false(), nullable=False)
        )
        batch_op.drop_constraint(batch_op.f("fk_invitations_guest_id"), type_="foreignkey")

    # Not a batch: that would rebuild a table that foreign keys point at.
    op.add_column("matches", sa.Column("forfeited", sa.Integer(), nullable=True))
    op.add_column(
        "matches", sa.Column("called_off", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.add_column("matches", sa.Column("group_id", sa.BigInteger(), nullable=True))

    with op.batch_alter_table("players") as batch_op:
        batch_op.add_column(sa.Column("username", sa.Text(), nullable=True))
        batch_op.add_column(
            sa.Column("preferences", sa.JSON(), server_default="{}", nullable=False)
        )
        batch_op.create_index(batch_op.f("ix_players_username"), ["username"], unique=False)

    with op.batch_alter_table("seats") as batch_op:
        batch_op.add_column(sa.Column("picture", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("file_id", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("remark", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("awaited_since", sa.Double(), nullable=True))
        batch_op.add_column(sa.Column("remind_at", sa.Double(), nullable=True))
        batch_op.add_column(sa.Column("nudged_at", sa.Double(), nullable=True))
        batch_op.create_index(batch_op.f("ix_seats_remind_at"), ["remind_at"], unique=False)

    op.execute(
        "INSERT INTO players (id, name, rules, target) "
        "VALUES (0, 'Maestro', '{}', 0), (-1, '', '{}', 0)"
    )
    op.execute("UPDATE invitations SET delivered = TRUE WHERE rematch_of IS NOT NULL")
    # Nobody was keeping count of silent days, so for open matches the count starts now.
    start_the_count = sa.text(
        "UPDATE seats SET awaited_since = :now, remind_at = :now + 86400 "
        "WHERE seat = (SELECT turn FROM matches WHERE matches.id = seats.match_id)"
    )
    op.execute(start_the_count.bindparams(now=time.time()))
