"""The app's address that buttons in the chats were drawn with."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("owner", sa.Column("app_url", sa.Text()))
