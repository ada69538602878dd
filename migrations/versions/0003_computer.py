"""The computer's three seats, its turns and hints, and reviews."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("match_id", sa.Text(), nullable=False),
        sa.Column("deal", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("seat", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("asked_at", sa.Double(), nullable=True),
        sa.Column("judged", sa.Integer(), nullable=False),
        sa.Column("verdicts", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name=op.f("fk_reviews_match_id")),
        sa.PrimaryKeyConstraint("match_id", "deal", "seat", name=op.f("pk_reviews")),
    )
    with op.batch_alter_table("reviews") as batch_op:
        batch_op.create_index(batch_op.f("ix_reviews_asked_at"), ["asked_at"], unique=False)

    with op.batch_alter_table("seats") as batch_op:
        batch_op.add_column(sa.Column("thinking", sa.Integer(), nullable=True))
        batch_op.add_column(sa.Column("hint", sa.Text(), nullable=True))
        batch_op.create_index(batch_op.f("ix_seats_thinking"), ["thinking"], unique=False)

    op.execute(
        "INSERT INTO players (id, name, rules, target) VALUES (-2, 'Computer ★', '{}', 0), "
        "(-3, 'Computer ★★', '{}', 0), (-4, 'Computer ★★★', '{}', 0)"
    )
