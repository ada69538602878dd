"""A line in the log for each match begun or ended. It names no person and no card."""

import logging

from bot.model.built_in import DAILY, LEVELS, SPARRING, TUTOR
from bot.model.changes import Change, MatchBack, MatchEnded, MatchStarted

_ENDINGS = {
    "played": "played out",
    "resigned": "resigned",
    "forfeited": "claimed",
    "on_time": "lost on time",
    "called_off": "called off",
}

log = logging.getLogger(__name__)


def log_match(change: Change) -> None:
    match change:
        case MatchStarted(match_id, player_ids):
            log.info("Match %s begun: %s.", match_id, _kind(player_ids))
        case MatchEnded(match_id, how=how):
            log.info("Match %s ended: %s.", match_id, _ENDINGS[how])
        case MatchBack(match_id):
            log.info("Match %s can be read again, and goes on.", match_id)


def _kind(player_ids: tuple[int, int]) -> str:
    if SPARRING in player_ids:
        return "a practice"
    if DAILY in player_ids:
        return "the deal of the day"
    if level := LEVELS.get(min(player_ids)):
        return f"against the computer ({level})"
    return "the tutorial" if TUTOR in player_ids else "between two people"
