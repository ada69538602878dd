"""What a player has chosen in /settings. The field names are stored, and sit in buttons."""

from dataclasses import dataclass, fields
from typing import Any


@dataclass(frozen=True, slots=True)
class Preferences:
    """With no `language`, the player's Telegram language holds."""

    language: str | None = None
    pictures: bool = True
    four_colours: bool = False
    spoken: bool = False
    confirm: bool = False
    auto_play: bool = False
    reminders: bool = True
    remarks: bool = True


SWITCHES = tuple(field.name for field in fields(Preferences) if field.type is bool)
_TYPES = {"language": (str, type(None))} | dict.fromkeys(SWITCHES, (bool,))


def readable(stored: object) -> dict[str, Any]:
    """Those of the stored preferences that this release knows, with values that it can use."""
    items = stored.items() if isinstance(stored, dict) else ()
    return {name: value for name, value in items if isinstance(value, _TYPES.get(name, ()))}
