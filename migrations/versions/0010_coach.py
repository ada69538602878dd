"""The master and the practice opponent, practice matches, and a review's forecast."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("matches", sa.Column("practice_from", sa.Integer()))
    op.add_column("matches", sa.Column("practice_margin", sa.Integer()))
    op.add_column("reviews", sa.Column("forecast", sa.JSON()))
    op.execute(
        "INSERT INTO players (id, name, rules, target) "
        "VALUES (-5, 'Computer ★★★★', '{}', 0), (-6, 'Computer 🎯', '{}', 0)"
    )
    # A review now reaches a chat through its card, so those that are under way need one.
    op.execute(
        "INSERT INTO live_messages (chat_id, subject, kind) "
        "SELECT chats.id, reviews.match_id || '/' || CAST(reviews.deal AS TEXT), 'ReviewCard' "
        "FROM reviews JOIN seats USING (match_id, seat) JOIN chats ON chats.id = seats.player_id "
        "WHERE reviews.asked_at IS NOT NULL"
    )
