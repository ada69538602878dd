"""People's Telegram photos."""

import hmac


def photo_key(secret: str, person_id: int) -> str:
    """Names a person's photo without giving away their id. It grants nothing."""
    return hmac.digest(secret.encode(), b"photo:%d" % person_id, "sha256")[:12].hex()
