"""What a tournament tells each of its players in private."""

from typing import NamedTuple

from markupsafe import Markup

from bot.model.changes import News
from bot.model.tournament import Pairing, State, Tournament
from bot.screens import actions, names
from bot.screens.screen import Screen, lines
from bot.screens.tournament_text import called_in, outcome_line, pairing_line, round_name
from bot.screens.words import Words


class Told(NamedTuple):
    """`time_taken` is the reader's and the opponent's, if their match is in play."""

    player_id: int
    round: int
    news: News
    time_taken: tuple[float, float] | None


def news(words: Words, tournament: Tournament, title: str | None, told: Told) -> Screen | None:
    """None for what is no longer so."""
    pairing = tournament.pairing_of(told.player_id, told.round)
    if not (said := _lines(words, tournament, pairing, told)):
        return None
    keyboard = []
    if pairing and told.news in ("warning", "extended"):  # Any other has its table below it.
        keyboard = [[words.button("my-table", actions.Resume(str(pairing.match_id)), "primary")]]
    heading = words.html("news-title", group=names.of_group(words, title))
    return Screen(lines(heading, *said), keyboard)


def _lines(
    words: Words, tournament: Tournament, pairing: Pairing | None, told: Told
) -> list[Markup | None]:
    if told.news == "ended":
        return [outcome_line(words, tournament)]
    if told.news == "dropped":
        return [words.html("news-dropped")]
    if pairing is None:
        return []
    called, me = called_in(tournament), tournament.number_of(told.player_id)
    heading = words.html("round-heading", round=round_name(words, tournament, told.round))
    if told.news == "decided":
        return [heading, pairing_line(words, tournament.format, pairing, called)]
    if (tournament.state, tournament.round) != (State.RUNNING, told.round):
        return []
    if pairing.match_id is None:
        how = "missed" if pairing.winner != me else pairing.outcome
        return [heading, words.html(f"news-{how}", format=tournament.format)]
    if told.time_taken is None:
        return []
    [name] = (called[n] for n in pairing.sides if n is not None and n != me)
    mine, theirs = map(words.duration, told.time_taken)
    said = words.html(f"news-{told.news}", name=name, date=words.day_and_time(tournament.deadline))
    times = words.html("news-time", name=name, mine=mine, theirs=theirs)
    warning = [times, words.html("news-absence-rule", format=tournament.format) or None]
    return [heading, said, words.html("news-time-rule"), *warning * (told.news == "warning")]
