"""What lies ahead in a tournament: its plan before the start, and then its next deadline."""

from dataclasses import replace
from math import ceil

from bot.model.tournaments.rounds import (
    fewest_for,
    is_too_long,
    length_of,
    rounds_of,
    usual_swiss_rounds,
)
from bot.model.tournaments.tournament import Format, State, Tournament
from bot.wording import names
from bot.wording.tournaments.results import outcome_line, round_name
from bot.wording.words import Phrase, Wording, phrase

_ROUNDED_TO_SECONDS = 300


def when(words: Wording, tournament: Tournament, moment: float) -> str:
    """An evening's deadlines need no date."""
    return words.hour(moment) if tournament.is_evening else words.day_and_time(moment)


def plan_lines(words: Wording, tournament: Tournament) -> list[Phrase]:
    """For one that is open: how many rounds, about when it ends, and what may change that.

    During the check-in it expects all who have joined, and adds what those present would play.
    """
    present, so_far = len(tournament.starters), rounds_of(tournament)
    everybody = tuple(entrant._replace(present=True) for entrant in tournament.entrants)
    tournament = replace(tournament, entrants=everybody)
    rounds, chosen = rounds_of(tournament), tournament.rounds or 0
    seconds = ceil(length_of(tournament) / _ROUNDED_TO_SECONDS) * _ROUNDED_TO_SECONDS
    if tournament.starts_at:
        starts_at = max(tournament.starts_at, tournament.deadline)  # It may have been put off.
        lines = [
            phrase("plan-starts", date=words.weekday_and_time(starts_at)),
            phrase("plan-ends", rounds=rounds, date=words.hour(starts_at + seconds)),
        ]
    else:
        hours, minutes = divmod(seconds // 60, 60)
        length = words.plain("plan-length", hours=hours, minutes=minutes)
        length = length if tournament.is_evening else words.duration(seconds)
        lines = [phrase("plan-lasts", rounds=rounds, length=length)]
    if chosen > rounds:
        lines.append(phrase("plan-fewer-rounds", chosen=chosen, needed=fewest_for(chosen)))
    if so_far != rounds and present >= tournament.format.fewest:
        lines.append(phrase("plan-so-far", players=present, rounds=so_far))
    if is_too_long(tournament):
        lines.append(phrase("plan-try-swiss", rounds=usual_swiss_rounds(len(tournament.starters))))
    if tournament.is_evening and tournament.terms.target:
        lines.append(phrase("plan-long-match"))
    return [phrase("plan-swiss"), *lines] if tournament.format is Format.SWISS else lines


def state_line(words: Wording, tournament: Tournament) -> Phrase:
    fewest, most = tournament.format.fewest, tournament.format.most
    deadline = when(words, tournament, tournament.deadline)
    if tournament.is_checking_in:
        return phrase("entries-check-in", fewest=fewest, date=deadline)
    if tournament.state is State.OPEN and tournament.starts_at:
        return phrase("entries-scheduled", fewest=fewest, most=most)
    if tournament.state is State.OPEN:
        date = words.day_and_time(tournament.deadline)
        return phrase("entries-open", fewest=fewest, most=most, date=date)
    if tournament.state is not State.RUNNING:
        return outcome_line(words, tournament)
    if tournament.in_break:
        following = round_name(words, tournament, tournament.round + 1)
        return phrase("round-break", round=following, date=deadline)
    if tournament.overtime:
        return phrase("round-overtime", date=when(words, tournament, tournament.overtime_ends))
    return phrase("round-deadline", date=deadline)


def way_in(tournament: Tournament) -> str | None:
    """The name of the button that joins it, if it takes anybody."""
    if tournament.state is State.OPEN:
        return "check-in" if tournament.is_checking_in else "join"
    return "join-late" if tournament.takes_latecomers else None


def latecomers_line(tournament: Tournament) -> Phrase | None:
    waiting = [names.short(each.name) for each in tournament.latecomers]
    if not waiting:
        return None
    return phrase("latecomers", name=waiting[0], others=len(waiting) - 1)
