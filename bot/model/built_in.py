"""The players who are no person. Each has a row, and no chat."""

from engine.players.levels import Level

TUTOR = 0
ERASED = -1
"""Takes the seats of whoever asked to be forgotten."""
COMPUTERS = {Level.BEGINNER: -2, Level.CLUB: -3, Level.EXPERT: -4, Level.MASTER: -5}
SPARRING = -6
"""The computer, in a practice."""
DAILY = -7
"""The computer, in the deal of the day."""

LEVELS = {id_: level for level, id_ in COMPUTERS.items()}
LEVELS |= dict.fromkeys((SPARRING, DAILY), Level.EXPERT)
NOT_PEOPLE = (TUTOR, ERASED, *LEVELS)
UNCOUNTED = (TUTOR, SPARRING)
"""Matches against these are in nobody's figures."""

NAMES = {TUTOR: "Maestro", ERASED: "", SPARRING: "Computer 🎯", DAILY: "Computer 📅"}
NAMES |= {id_: f"Computer {'★' * stars}" for stars, id_ in enumerate(COMPUTERS.values(), 1)}
