"""The little that can be read from an update without trusting its shape."""

from typing import Any, NamedTuple


class Envelope(NamedTuple):
    kind: str = "unknown"
    sender_id: int | None = None
    language_code: str | None = None
    query_id: str | None = None


def envelope_of(update: dict[str, Any]) -> Envelope:
    for kind, content in update.items():
        match content:
            case {"from": {"id": int(sender_id)} as sender} if abs(sender_id) < 2**63:
                query_id = content.get("id") if kind.endswith("_query") else None
                return Envelope(
                    kind, sender_id, _text(sender.get("language_code")), _text(query_id)
                )
    return Envelope(next((kind for kind in update if kind != "update_id"), "unknown"))


def _text(value: object) -> str | None:
    return value if isinstance(value, str) and value.isascii() else None
