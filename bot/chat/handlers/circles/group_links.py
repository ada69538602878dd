"""Start links that carry a tap from a group into its tapper's private chat.

A bot cannot write first, nor open the app from a group. The link is signed for one person and an
hour at most, so it shows that they have just tapped there, and cannot sign anybody else up.
"""

import hmac
from base64 import urlsafe_b64decode, urlsafe_b64encode
from struct import Struct

from bot.chat.screens import actions, callback_data

_HEAD = Struct(">q8s")
_HALF_HOUR = 1800

Carried = actions.CircleAction | actions.TournamentAction


def payload_for(secret: str, now: float, person_id: int, group_id: int, action: Carried) -> str:
    data = callback_data.encode(action).encode()
    head = _HEAD.pack(group_id, _signature(secret, now, person_id, group_id, data))
    return urlsafe_b64encode(head + data).decode().rstrip("=")


def read(secret: str, now: float, person_id: int, payload: str) -> tuple[int, Carried] | None:
    """The group and the action. None for any other payload."""
    try:
        packed = urlsafe_b64decode(payload + "==")
    except ValueError:
        return None
    if len(packed) <= _HEAD.size:
        return None
    (group_id, signed), data = _HEAD.unpack_from(packed), packed[_HEAD.size :]
    valid = (_signature(secret, at, person_id, group_id, data) for at in (now, now - _HALF_HOUR))
    if not any(hmac.compare_digest(signed, signature) for signature in valid):
        return None
    action = callback_data.decode(data.decode())
    return (group_id, action) if isinstance(action, Carried) else None


def _signature(secret: str, now: float, person_id: int, group_id: int, data: bytes) -> bytes:
    signed = f"group link {now // _HALF_HOUR:.0f} {person_id} {group_id} ".encode() + data
    return hmac.digest(secret.encode(), signed, "sha256")[:8]
