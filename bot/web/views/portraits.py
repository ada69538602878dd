"""How each player is pictured."""

from collections.abc import Callable

from bot.model.built_in import ERASED, LEVELS, TUTOR
from bot.model.people import photo_key
from bot.web.answers.table import Portrait

Portraits = Callable[[int | None], Portrait]
"""By a player's id, if there is a player."""


def portrait(secret: str, player_id: int | None) -> Portrait:
    """Every person has a route, so that an answer tells nothing of their photo or their choice."""
    if player_id is None or player_id == ERASED:
        return {}
    if player_id == TUTOR:
        return {"character": "tutor"}
    if player_id in LEVELS:
        return {"character": LEVELS[player_id].value}
    return {"photo": f"photos/{photo_key(secret, player_id)}"}
