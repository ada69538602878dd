"""Notices as the outbox holds them."""

from typing import Any

from pydantic import TypeAdapter

# Importing a presenter makes its kinds known.
from bot.chat.presenters import (  # noqa: F401
    access,
    admin,
    announcements,
    command_menu,
    contacts,
    daily,
    games,
    group_matches,
    pages,
    reviews,
    standings,
    table,
    tournaments,
)
from bot.chat.presenters.notices import KINDS, Queued


def read_notice(kind: str, subject: dict[str, Any]) -> Queued:
    return KINDS[kind](**subject)


def is_notice(kind: str, subject: dict[str, Any]) -> bool:
    try:
        TypeAdapter(type(read_notice(kind, subject))).validate_python(subject)
    except (LookupError, TypeError, ValueError):
        return False
    return True
