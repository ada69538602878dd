"""A seat knows whether its player is in the Mini App."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("seats", sa.Column("app_until", sa.Double()))
    op.add_column("seats", sa.Column("app_deal", sa.Integer()))
    op.create_index(op.f("ix_seats_app_until"), "seats", ["app_until"])
