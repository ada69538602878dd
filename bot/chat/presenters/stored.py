"""Notices as the outbox holds them."""

from importlib import import_module
from pkgutil import walk_packages
from typing import Any

from pydantic import TypeAdapter

from bot.chat import presenters
from bot.chat.presenters.notices import KINDS, Queued

# Importing a presenter makes its kinds known.
for _module in walk_packages(presenters.__path__, f"{presenters.__name__}."):
    import_module(_module.name)


def read_notice(kind: str, subject: dict[str, Any]) -> Queued:
    return KINDS[kind](**subject)


def is_notice(kind: str, subject: dict[str, Any]) -> bool:
    try:
        TypeAdapter(type(read_notice(kind, subject))).validate_python(subject)
    except (LookupError, TypeError, ValueError):
        return False
    return True
