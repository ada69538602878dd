"""What a tournament tells each of its players in private."""

from markupsafe import Markup

from bot.chat.screens import actions
from bot.chat.screens.screen import Screen, lines
from bot.chat.screens.words import Words
from bot.model.changes import News
from bot.model.tournaments.tournament import Followed, Pairing, State
from bot.wording import names
from bot.wording.tournaments import called_in, outcome_line, pairing_line, round_name

_WITH_A_WAY_TO_THE_TABLE = ("warning", "extended", "corrected", "overtime")


def news(words: Words, reader: Followed, number: int, told: News) -> Screen | None:
    """None for what is no longer so."""
    pairing = reader.tournament.pairing_of(reader.player_id, number)
    if not (said := _lines(words, reader, number, pairing, told)):
        return None
    keyboard = []
    if pairing and told in _WITH_A_WAY_TO_THE_TABLE:  # Any other has its table below it.
        keyboard = [[words.button("my-table", actions.Resume(str(pairing.match_id)), "primary")]]
    heading = words.html("news-title", group=names.of_group(words, reader.group_title))
    return Screen(lines(heading, *said), keyboard)


def _lines(
    words: Words, reader: Followed, number: int, pairing: Pairing | None, told: News
) -> list[Markup | None]:
    tournament = reader.tournament
    if told == "ended":
        return [words.html(outcome_line(words, tournament))]
    if told in ("dropped", "withdrew"):
        return [words.html(f"news-{told}")]
    if pairing is None:
        return []
    called, me = called_in(tournament), tournament.number_of(reader.player_id)
    heading = words.html("round-heading", round=round_name(words, tournament, number))
    if told == "decided":
        line = pairing_line(tournament, pairing, called)
        return [heading, words.html(line) if line else None]
    if (tournament.state, tournament.round) != (State.RUNNING, number):
        return []
    if me is None or tournament.entrants[me].withdrawn:
        return []
    if pairing.match_id is None:
        how = "missed" if pairing.winner != me else pairing.outcome
        more = how == "bye" and tournament.is_in(reader.player_id)
        said = words.html(f"news-{how}", format=tournament.format)
        return [heading, said, words.html("news-next-match") if more else None]
    if reader.time_taken is None:
        return []
    [name] = (called[n] for n in pairing.sides if n is not None and n != me)
    mine, theirs = map(words.duration, reader.time_taken)
    times = words.html("news-time", name=name, mine=mine, theirs=theirs)
    if tournament.overtime:
        date, move = (
            words.day_and_time(tournament.overtime_ends),
            words.duration(tournament.move_seconds // 60 * 60),
        )
        return [heading, words.html("news-overtime", name=name, date=date, move=move), times]
    kind = "extended" if told == "overtime" else told  # It has been, since.
    said = words.html(f"news-{kind}", name=name, date=words.day_and_time(tournament.deadline))
    absence = words.html("news-absence-rule", format=tournament.format) or None
    warning = [times, absence, None if reader.has_come else words.html("news-come")]
    return [heading, said, words.html("news-time-rule"), *warning * (told == "warning")]
