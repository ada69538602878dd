"""A chat as the server holds it, apart from what any one phone shows of it."""

from dataclasses import dataclass, field

from bot.playground.messages import Message
from bot.playground.trouble import Meter
from bot.playground.wire import ApiError, Json, bad_request


@dataclass(eq=False)
class Chat:
    profile: Json
    messages: dict[int, Message] = field(default_factory=dict)
    meter: Meter = field(default_factory=Meter)
    # Why the bot may not write here, if it may not.
    forbidden: str | None = None

    def check_access(self) -> None:
        if self.forbidden:
            raise ApiError(403, f"Forbidden: {self.forbidden}")

    def find(self, message_id: int, purpose: str) -> Message:
        if message_id not in self.messages:
            raise bad_request(f"message to {purpose} not found")
        return self.messages[message_id]
