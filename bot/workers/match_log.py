"""A line in the log for each match begun or ended. It names no person and no card."""

import logging

from bot.model.built_in import LEVELS
from bot.model.changes import Change, MatchBack, MatchEnded, MatchStarted
from bot.model.match_kinds import Kind

_KINDS = {
    Kind.COMPUTER: "against the computer ({})",
    Kind.DAILY: "the deal of the day",
    Kind.PRACTICE: "a practice",
    Kind.TUTORIAL: "the tutorial",
}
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
        case MatchStarted(match_id, player_ids, kind):
            level = next(filter(None, map(LEVELS.get, player_ids)), None)
            said = _KINDS.get(kind, "between two people").format(level)
            log.info("Match %s begun: %s.", match_id, said)
        case MatchEnded(match_id, how="called_off", kind=Kind.TUTORIAL):
            log.info("Match %s ended: the lesson is over.", match_id)
        case MatchEnded(match_id, how=how):
            log.info("Match %s ended: %s.", match_id, _ENDINGS[how])
        case MatchBack(match_id):
            log.info("Match %s can be read again, and goes on.", match_id)
