"""A person: who they are, and what they have chosen in /settings."""

import hmac
from dataclasses import dataclass, fields
from typing import Any, Literal, NamedTuple

from bot.model.terms import Terms

Admission = Literal["asked", "admitted", "refused"]
"""How a person stands with a private bot that does not list them."""


@dataclass(frozen=True, slots=True)
class Preferences:
    """With no `language`, the player's Telegram language holds. The names are stored."""

    language: str | None = None
    pictures: bool = True
    four_colours: bool = False
    large_cards: bool = False
    spoken: bool = False
    confirm: bool = False
    auto_play: bool = False
    reminders: bool = True
    remarks: bool = True
    photo: bool = True
    """Whether others may see their Telegram photo."""
    gone_cards: bool = False
    near_melds: bool = False


SWITCHES = tuple(field.name for field in fields(Preferences) if field.type is bool)
_TYPES = {"language": (str, type(None))} | dict.fromkeys(SWITCHES, (bool,))


def readable(stored: object) -> dict[str, Any]:
    """Those of the stored preferences that this release knows, with values that it can use."""
    items = stored.items() if isinstance(stored, dict) else ()
    return {name: value for name, value in items if isinstance(value, _TYPES.get(name, ()))}


class Identity(NamedTuple):
    """A person as Telegram describes them. `username` is in lower case."""

    id: int
    name: str
    username: str | None
    language_code: str | None


@dataclass(frozen=True, slots=True)
class Player:
    """`id` is Telegram's, and also that of the player's private chat with the bot.

    `terms` are what their next challenge offers. `tapped` is the data of their last tap that
    changed anything. `account` differs each time that a person starts afresh.
    """

    id: int
    name: str
    username: str | None
    language_code: str | None
    preferences: Preferences
    terms: Terms
    tapped_at: float | None
    tapped: str | None
    admission: Admission | None = None
    account: str | None = None
    active_at: float | None = None
    plays_in_app: bool = False
    """Whether their last move was made there."""
    offered_shortcut: bool = False
    away_until: float | None = None

    @property
    def language(self) -> str | None:
        return self.preferences.language or self.language_code


def photo_key(secret: str, person_id: int) -> str:
    """Names a person's photo without giving away their id. It grants nothing."""
    return hmac.digest(secret.encode(), b"photo:%d" % person_id, "sha256")[:12].hex()
