"""What a player has chosen in /settings. The field names are stored, and sit in buttons."""

from dataclasses import dataclass, fields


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
