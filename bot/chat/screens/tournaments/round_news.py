"""What a tournament tells each of its players in private."""

from markupsafe import Markup

from bot.chat.screens import actions
from bot.chat.screens.screen import Keyboard, Screen, lines
from bot.chat.screens.tournaments.messages import join_rows, table_rows
from bot.chat.screens.words import Words
from bot.model.changes import News
from bot.model.tournaments.tournament import Followed, Pairing, State
from bot.wording import names
from bot.wording.tournaments.outlook import when
from bot.wording.tournaments.own_place import after_round_lines, place_line, waiting_line
from bot.wording.tournaments.results import (
    called_in,
    name_in,
    outcome_line,
    pairing_line,
    round_name,
)
from bot.wording.words import Phrase, phrase

WITH_A_WAY_TO_THE_TABLE = ("warning", "extended", "corrected", "overtime")


def news(words: Words, reader: Followed, number: int, told: News) -> Screen | None:
    """None for what is no longer so."""
    tournament = reader.tournament
    pairing, keyboard = (
        tournament.pairing_of(reader.player_id, number),
        _keyboard(words, reader, told),
    )
    if pairing and (told == "begun" or told in WITH_A_WAY_TO_THE_TABLE):
        said = _of_the_match(words, reader, pairing, told)
        if told != "begun":  # Which has its table below it.
            resume = words.button("my-table", actions.Resume(str(pairing.match_id)), "primary")
            keyboard = [[resume]]
    else:
        said = [words.html(line) for line in _phrases(words, reader, number, told) if line]
    heading = words.html("news-title", group=names.of_group(words, reader.group_title))
    return Screen(lines(heading, *said), keyboard) if said else None


def _keyboard(words: Words, reader: Followed, told: News) -> Keyboard:
    if told in ("check_in", "left_out"):
        return join_rows(words, reader.tournament)
    with_the_table = told in ("waiting", "placed", "ended", "admitted")
    return table_rows(words, reader.tournament) if with_the_table else []


def _phrases(words: Words, reader: Followed, number: int, told: News) -> list[Phrase | None]:
    tournament, me = reader.tournament, reader.player_id
    pairing, called = tournament.pairing_of(me, number), called_in(tournament)
    running = tournament.state is State.RUNNING
    staying = pairing and me in tournament.still_in(pairing).values()
    waiting = waiting_line(words, tournament) if staying and tournament.round == number else None
    match told:
        case "ended":
            finished = tournament.state is State.FINISHED
            place = place_line(words, tournament, me) if finished else None
            return [outcome_line(words, tournament), place]
        case "dropped" | "withdrew" | "too_late":
            return [phrase(f"news-{told}")]
        case "removed":
            theirs = (r for r in tournament.rulings if r.player and r.player.player_id == me)
            by = [ruling.by for ruling in theirs if ruling.act == "remove"]
            return [
                phrase("news-removed", name=name_in(tournament, each, called)) for each in by[-1:]
            ]
        case "check_in" if tournament.must_check_in(me):
            left, date = words.time_until(tournament.deadline, reader.now), tournament.deadline
            starts = phrase("news-check_in", left=left, date=words.hour(date))
            return [starts, phrase("check-in-now")]
        case "left_out" if running and tournament.number_of(me) is None:
            return [phrase("news-left_out", late=tournament.takes_latecomers)]
        case "admitted" if running:
            return [phrase("news-admitted", round=round_name(words, tournament, number + 1))]
        case "decided" if pairing:
            heading = phrase("round-heading", round=round_name(words, tournament, number))
            return [heading, pairing_line(tournament, pairing, called), waiting]
        case "waiting":
            return [waiting]
        case "placed" if running:
            heading = phrase("round-over", round=round_name(words, tournament, number))
            return [heading, *after_round_lines(words, reader, number)]
    return []


def _of_the_match(
    words: Words, reader: Followed, pairing: Pairing, told: News
) -> list[Markup | None]:
    tournament, number = reader.tournament, pairing.round
    called, me = called_in(tournament), tournament.number_of(reader.player_id)
    heading = words.html("round-heading", round=round_name(words, tournament, number))
    if (tournament.state, tournament.round) != (State.RUNNING, number):
        return []
    if me is None or tournament.entrants[me].withdrawn:
        return []
    if pairing.match_id is None and told == "begun":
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
            when(words, tournament, tournament.overtime_ends),
            words.duration(tournament.move_seconds // 60 * 60),
        )
        return [heading, words.html("news-overtime", name=name, date=date, move=move), times]
    kind = "extended" if told == "overtime" else told  # It has been, since.
    said = words.html(f"news-{kind}", name=name, date=when(words, tournament, tournament.deadline))
    absence = words.html("news-absence-rule", format=tournament.format) or None
    warning = [times, absence, None if reader.has_come else words.html("news-come")]
    return [heading, said, words.html("news-time-rule"), *warning * (told == "warning")]
