"""A message, ready to send."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from markupsafe import Markup

from bot.screens.taps import Tap


class Button(NamedTuple):
    """`action` is a tap for the bot to handle, or an address to open."""

    label: str
    action: Tap | str
    style: Literal["primary", "success", "danger"] | None = None


class Attachment(NamedTuple):
    name: str
    content: bytes


Keyboard = Sequence[Sequence[Button]]


@dataclass(frozen=True, slots=True, repr=False)
class Screen:
    html: Markup
    keyboard: Keyboard = ()
    attachment: Attachment | None = None


class Toast(NamedTuple):
    """The answer to a tap. A pop-up stays until it is dismissed."""

    text: str = ""
    popup: bool = False


def lines(*parts: str | None) -> Markup:
    """One under the other, leaving out None. An empty string makes a blank line."""
    return Markup("\n").join(part for part in parts if part is not None)
