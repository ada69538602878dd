"""Invitations' cards join the tables as live messages, and groups get their topics."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_DELIVERIES = sa.table(
    "deliveries",
    *map(sa.column, ("id", "chat_id", "kind", "message_id", "alert")),
    sa.column("subject", sa.JSON),
)
_ADD_CARD = sa.text(
    "INSERT INTO live_messages (chat_id, subject, kind) VALUES (:chat, :code, 'InvitationCard') "
    "ON CONFLICT DO NOTHING"
)
_TURN_CARD = sa.text(
    "UPDATE live_messages SET panel = :panel, message_id = coalesce(:message, message_id) "
    "WHERE chat_id = :chat AND subject = :code"
).bindparams(sa.bindparam("message", type_=sa.BigInteger))
_UNDELIVER = sa.text(
    "UPDATE invitations SET delivered_to = NULL WHERE code = :code AND delivered_to = :chat"
)


def upgrade() -> None:
    _add_columns()
    _register_messages()
    op.drop_table("table_messages")
    with op.batch_alter_table("invitations") as batch_op:
        for column in ("host_message_id", "group_message_id", "delivered"):
            batch_op.drop_column(column)
        batch_op.create_foreign_key(
            batch_op.f("fk_invitations_match_id"), "matches", ["match_id"], ["id"]
        )
    for columns in (["guest_username"], ["match_id"], ["state", "created_at"]):
        op.create_index(op.f(f"ix_invitations_{'_'.join(columns)}"), "invitations", columns)
    _rewrite_notices(op.get_bind())
    _close_ended_group_cards()


def _add_columns() -> None:
    added: dict[str, dict[str, Any]] = {
        "players": {"signing_key": sa.Text},
        "chats": {"picker": sa.Text, "inline_id": sa.Text},
        "deliveries": {"topic_id": sa.BigInteger, "reply_to": sa.BigInteger},
        "invitations": {
            "topic_id": sa.BigInteger,
            "reply_to": sa.BigInteger,
            "delivered_to": sa.BigInteger,
            "repeated_at": sa.Double,
            "match_id": sa.Text,
            "language": sa.Text,
        },
    }
    for table, columns in added.items():
        for name, kind in columns.items():
            op.add_column(table, sa.Column(name, kind(), nullable=True))
    op.add_column("chats", sa.Column("picker_at", sa.Double(), nullable=False, server_default="0"))
    op.execute("UPDATE invitations SET delivered_to = guest_id WHERE delivered")
    op.execute("UPDATE invitations SET delivered_to = group_id WHERE group_message_id IS NOT NULL")
    # A group's open match came from the last challenge there that its pair had agreed on.
    op.execute(
        """UPDATE invitations SET match_id = (
            SELECT m.id FROM matches m
            JOIN seats host ON host.match_id = m.id AND host.seat = 0
            JOIN seats guest ON guest.match_id = m.id AND guest.seat = 1
            WHERE m.finished_at IS NULL AND m.group_id = invitations.group_id
              AND host.player_id = invitations.host_id AND guest.player_id = invitations.guest_id
              AND invitations.created_at = (
                SELECT max(i.created_at) FROM invitations i
                WHERE i.state = 'accepted' AND i.group_id = m.group_id
                  AND i.host_id = host.player_id AND i.guest_id = guest.player_id
                  AND i.created_at <= m.started_at)
            ORDER BY m.started_at LIMIT 1)
        WHERE state = 'accepted' AND group_id IS NOT NULL"""
    )


def _register_messages() -> None:
    op.create_table(
        "live_messages",
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=True),
        sa.Column("picture", sa.Text(), nullable=True),
        sa.Column("file_id", sa.Text(), nullable=True),
        sa.Column("panel", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name=op.f("fk_live_messages_chat_id")),
        sa.PrimaryKeyConstraint("chat_id", "subject", name=op.f("pk_live_messages")),
    )
    for columns in (["subject"], ["chat_id", "message_id"], ["chat_id", "kind"]):
        op.create_index(op.f(f"ix_live_messages_{'_'.join(columns)}"), "live_messages", columns)
    insert = "INSERT INTO live_messages (chat_id, subject, kind, message_id"
    op.execute(
        f"{insert}, picture, file_id, panel) "
        "SELECT chat_id, match_id, 'Table', message_id, picture, file_id, panel FROM table_messages"
    )
    for side, states in (("host", "('open')"), ("group", "('open', 'accepted')")):
        op.execute(
            f"{insert}) SELECT {side}_id, code, 'InvitationCard', {side}_message_id "
            f"FROM invitations JOIN chats ON chats.id = {side}_id "
            f"WHERE {side}_message_id IS NOT NULL AND state IN {states}"
        )


def _close_ended_group_cards() -> None:
    """They still say that their match is being played."""
    ended = sa.text(
        "SELECT code, group_id FROM invitations JOIN live_messages ON subject = code "
        "WHERE state = 'accepted' AND match_id IS NULL"
    )
    for code, group_id in op.get_bind().execute(ended).all():
        redraw = {"chat_id": group_id, "kind": "InvitationCard", "alert": False}
        op.execute(_DELIVERIES.insert().values(**redraw, subject={"code": code, "why": "redraw"}))


def _rewrite_notices(connection: sa.Connection) -> None:
    old_kinds = _DELIVERIES.c.kind.in_(["OldTable", "InvitationCard", "GroupCard"])
    for row in connection.execute(_DELIVERIES.select().where(old_kinds).order_by("id")).all():
        if row.kind == "OldTable":
            kept = {key: row.subject.get(key) for key in ("message_id", "language")}
            notice = {"kind": "OldMessage", "subject": kept}
        else:
            notice = _queued_card(connection, row)
        connection.execute(_DELIVERIES.update().where(_DELIVERIES.c.id == row.id), notice)


def _queued_card(connection: sa.Connection, row: Any) -> dict[str, Any]:
    card = {"chat": row.chat_id, "code": row.subject["code"]}
    connection.execute(_ADD_CARD, card)
    turned = {"panel": row.subject.get("side") or None, "message": row.message_id}
    connection.execute(_TURN_CARD, card | turned)
    if row.alert:  # It counted as delivered once it was queued.
        connection.execute(_UNDELIVER, card)
    why = "deliver" if row.alert else "redraw" if row.message_id else "open"
    subject = {"code": card["code"], "why": why}
    return {"kind": "InvitationCard", "subject": subject, "message_id": None}
