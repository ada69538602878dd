"""A number that tells apart the matches that two players have open together."""

from collections import Counter

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"

_OPEN = """
    SELECT id, min(player_id), max(player_id) FROM matches JOIN seats ON match_id = id
    WHERE finished_at IS NULL GROUP BY id, started_at ORDER BY started_at, id
"""


def upgrade() -> None:
    op.add_column("matches", sa.Column("mark", sa.Integer(), nullable=False, server_default="1"))
    connection, begun = op.get_bind(), Counter[tuple[int, int]]()
    for match_id, first, second in connection.execute(sa.text(_OPEN)).all():
        begun[first, second] += 1
        numbering = sa.text("UPDATE matches SET mark = :mark WHERE id = :id")
        connection.execute(numbering, {"mark": begun[first, second], "id": match_id})
