"""What one player says to the other, while it is on its way."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

MESSAGE_LENGTH = 500
"""In UTF-16 units."""

Kind = Literal["text", "sticker", "voice", "news"]
Place = Literal["draft", "app", "chat"]
"""Where a message waits: for its sender's tap, or to be shown in its reader's app or chat."""
NEWS = ("asks", "agrees", "sticker", "voice")
"""What the bot itself can tell the reader about the sender. All these names are stored."""

Agreement = Literal["needless", "nobody", "mine", "theirs", "both"]
"""Who has agreed to more than the set phrases. Only two who met in a group have to."""


@dataclass(frozen=True, slots=True)
class Said:
    """`content` is the words, Telegram's id for a file, or one of `NEWS`."""

    kind: Kind
    content: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Message:
    """A draft's line was `typed_as` that message of its sender's chat."""

    id: str
    match_id: str
    number: int
    sender_id: int
    reader_id: int
    place: Place
    said: Said
    typed_as: int | None
    goes_at: float | None


class Conversation(NamedTuple):
    agreement: Agreement
    muted: bool
    """Whether the player has turned messages off. Their opponent's choice is not theirs to know."""
    unread: list[Message]


def may_write(agreement: Agreement) -> bool:
    return agreement in ("needless", "both")
