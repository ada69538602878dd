"""The rules that each player has been told, and the guests who are taking the lesson."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

_EVERY_RULE = (
    "tricks trump any_card points declaring ten twins face_up one_meld reuse dis "
    "last_card late last_trick"
)
_HAVE_PLAYED_A_DEAL = """
    SELECT player_id FROM seats JOIN matches ON matches.id = match_id
    WHERE finished_at IS NOT NULL AND resigned IS NULL AND forfeited IS NULL AND NOT called_off
    OR match_id IN (SELECT match_id FROM deals WHERE number = 1)
"""


def upgrade() -> None:
    op.add_column("players", sa.Column("told", sa.Text()))
    op.execute(f"UPDATE players SET told = '{_EVERY_RULE}' WHERE id IN ({_HAVE_PLAYED_A_DEAL})")
    op.add_column("seats", sa.Column("topic", sa.Text()))
    op.add_column(
        "recipients",
        sa.Column("took_lesson", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.add_column("recipients", sa.Column("learning_until", sa.Double()))
    op.create_index("ix_recipients_learning_until", "recipients", ["learning_until"])
