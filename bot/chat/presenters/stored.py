"""Notices as the outbox holds them."""

from typing import Any

from pydantic import TypeAdapter

from bot.chat.presenters import tournaments  # noqa: F401

# Importing a presenter makes its kinds known.
from bot.chat.presenters.admin import (
    access,  # noqa: F401
    announcements,  # noqa: F401
)
from bot.chat.presenters.admin import pages as admin  # noqa: F401
from bot.chat.presenters.circles import (
    group_matches,  # noqa: F401
    standings,  # noqa: F401
)
from bot.chat.presenters.invitations import contacts  # noqa: F401
from bot.chat.presenters.matches import (
    games,  # noqa: F401
    table,  # noqa: F401
)
from bot.chat.presenters.notices import KINDS, Queued
from bot.chat.presenters.people import (
    command_menu,  # noqa: F401
    pages,  # noqa: F401
)
from bot.chat.presenters.solo import (
    daily,  # noqa: F401
    reviews,  # noqa: F401
)


def read_notice(kind: str, subject: dict[str, Any]) -> Queued:
    return KINDS[kind](**subject)


def is_notice(kind: str, subject: dict[str, Any]) -> bool:
    try:
        TypeAdapter(type(read_notice(kind, subject))).validate_python(subject)
    except (LookupError, TypeError, ValueError):
        return False
    return True
