"""A message, ready to send."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from markupsafe import Markup

from bot.chat.screens.actions import Action
from bot.model.text import utf16_length
from bot.pictures import Picture

# Tags are counted against these too, which errs on the safe side.
_LONGEST_CAPTION, _LONGEST_MESSAGE = 1024, 4096

Style = Literal["primary", "success", "danger"] | None


@dataclass(frozen=True, slots=True)
class PickChat:
    """Has the player choose one of their chats, and starts inline mode there."""

    query: str


@dataclass(frozen=True, slots=True)
class OpenApp:
    url: str


Target = Action | PickChat | OpenApp | str
"""A string is an address to open."""


class Button(NamedTuple):
    label: str
    action: Target
    style: Style = None


class Attachment(NamedTuple):
    name: str
    content: bytes


class Clip(NamedTuple):
    """A file that Telegram already holds."""

    kind: Literal["sticker", "voice"]
    file_id: str


class Picker(NamedTuple):
    """The labels of the keyboard that opens Telegram's list of contacts."""

    pick: str
    cancel: str


Keyboard = Sequence[Sequence[Button]]


@dataclass(frozen=True, slots=True, repr=False)
class Screen:
    html: Markup
    keyboard: Keyboard = ()
    attachment: Attachment | None = None
    picture: Picture | None = None
    caption_above: bool = False
    fallback: "Screen | None" = None
    """What to send if the picture or the clip fails."""
    clip: Clip | None = None
    verbatim: bool = False
    """It quotes a person, so any cards in it are not reworded for the reader."""
    buttons_only: bool = False
    """The message that it replaces keeps its words and its picture."""
    picker: Picker | None = None
    closes_picker: bool = False


class Toast(NamedTuple):
    """The answer to a tap. A pop-up stays until it is dismissed. A `link` opens the bot's chat."""

    text: str = ""
    popup: bool = False
    link: str | None = None


class InlineOffer(NamedTuple):
    """The answer to an inline query. Without a `screen`, `title` is a button that opens the bot."""

    title: str
    description: str = ""
    screen: Screen | None = None
    code: str = ""


def lines(*parts: str | None) -> Markup:
    """One under the other, leaving out None. An empty string makes a blank line."""
    return Markup("\n").join(part for part in parts if part is not None)


def paragraphs(*parts: Iterable[str | None]) -> Markup:
    """Each part's lines, with a blank line between parts that have any."""
    return Markup("\n\n").join(filter(None, (lines(*part) for part in parts)))


def folded(html: Markup) -> Markup:
    return Markup("<blockquote expandable>{}</blockquote>").format(html)


def fits_a_caption(html: str) -> bool:
    return utf16_length(html) <= _LONGEST_CAPTION


def fits_a_message(html: str) -> bool:
    return utf16_length(html) <= _LONGEST_MESSAGE


def ticked(label: str, chosen: bool) -> str:
    return f"✓ {label}" if chosen else label
