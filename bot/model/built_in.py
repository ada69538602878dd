"""The built-in players, who are no person. Each has a row, and no chat."""

from collections.abc import Iterable

from engine.players.levels import Level

TUTOR = 0
ERASED = -1
"""Takes the seats of whoever asked to be forgotten."""
COMPUTERS = {Level.BEGINNER: -2, Level.CLUB: -3, Level.EXPERT: -4, Level.MASTER: -5}
PRACTICE_COMPUTER = -6
DAILY_COMPUTER = -7
LEVELS = {id_: level for level, id_ in COMPUTERS.items()}
LEVELS |= dict.fromkeys((PRACTICE_COMPUTER, DAILY_COMPUTER), Level.EXPERT)


class BuiltInName(str):
    """Its type tells it from the name of a person who is called the same."""


_NAMES = {TUTOR: "Maestro", PRACTICE_COMPUTER: "Computer 🎯", DAILY_COMPUTER: "Computer 📅"}
_NAMES |= {id_: f"Computer {'★' * stars}" for stars, id_ in enumerate(COMPUTERS.values(), 1)}
BUILT_IN: dict[int, str] = {ERASED: ""} | {id_: BuiltInName(name) for id_, name in _NAMES.items()}
"""Names by id."""


def name_of(player_id: int, stored: object) -> str:
    return BUILT_IN.get(player_id, str(stored))


def people_among(player_ids: Iterable[int]) -> list[int]:
    return [player_id for player_id in player_ids if player_id not in BUILT_IN]


NAMELESS = "👤"
"""For someone whose name shows nothing, or is lost."""
