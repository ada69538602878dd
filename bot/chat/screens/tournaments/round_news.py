"""What a tournament tells each of its players in private."""

from typing import NamedTuple

from markupsafe import Markup

from bot.chat.screens import actions
from bot.chat.screens.screen import Screen, lines
from bot.chat.screens.tournaments.text import called_in, outcome_line, pairing_line, round_name
from bot.model.changes import News
from bot.model.tournaments import Pairing, State, Tournament
from bot.wording import names
from bot.wording.words import Words

_WITH_A_WAY_TO_THE_TABLE = ("warning", "extended", "corrected", "overtime")


class Told(NamedTuple):
    """`time_taken` is the reader's and the opponent's, if their match is in play."""

    player_id: int
    round: int
    news: News
    time_taken: tuple[float, float] | None
    has_come: bool = True


def news(words: Words, tournament: Tournament, title: str | None, told: Told) -> Screen | None:
    """None for what is no longer so."""
    pairing = tournament.pairing_of(told.player_id, told.round)
    if not (said := _lines(words, tournament, pairing, told)):
        return None
    keyboard = []
    if pairing and told.news in _WITH_A_WAY_TO_THE_TABLE:  # Any other has its table below it.
        keyboard = [[words.button("my-table", actions.Resume(str(pairing.match_id)), "primary")]]
    heading = words.html("news-title", group=names.of_group(words, title))
    return Screen(lines(heading, *said), keyboard)


def _lines(
    words: Words, tournament: Tournament, pairing: Pairing | None, told: Told
) -> list[Markup | None]:
    if told.news == "ended":
        return [outcome_line(words, tournament)]
    if told.news in ("dropped", "withdrew"):
        return [words.html(f"news-{told.news}")]
    if pairing is None:
        return []
    called, me = called_in(tournament), tournament.number_of(told.player_id)
    heading = words.html("round-heading", round=round_name(words, tournament, told.round))
    if told.news == "decided":
        return [heading, pairing_line(words, tournament, pairing, called)]
    if (tournament.state, tournament.round) != (State.RUNNING, told.round):
        return []
    if me is None or tournament.entrants[me].withdrawn:
        return []
    if pairing.match_id is None:
        how = "missed" if pairing.winner != me else pairing.outcome
        more = how == "bye" and tournament.is_in(told.player_id)
        said = words.html(f"news-{how}", format=tournament.format)
        return [heading, said, words.html("news-next-match") if more else None]
    if told.time_taken is None:
        return []
    [name] = (called[n] for n in pairing.sides if n is not None and n != me)
    mine, theirs = map(words.duration, told.time_taken)
    times = words.html("news-time", name=name, mine=mine, theirs=theirs)
    if tournament.overtime:
        date, move = (
            words.day_and_time(tournament.overtime_ends),
            words.duration(tournament.move_seconds // 60 * 60),
        )
        return [heading, words.html("news-overtime", name=name, date=date, move=move), times]
    kind = "extended" if told.news == "overtime" else told.news  # It has been, since.
    said = words.html(f"news-{kind}", name=name, date=words.day_and_time(tournament.deadline))
    absence = words.html("news-absence-rule", format=tournament.format) or None
    warning = [times, absence, None if told.has_come else words.html("news-come")]
    return [heading, said, words.html("news-time-rule"), *warning * (told.news == "warning")]
