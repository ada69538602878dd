"""A tournament's card: who has joined, and then its rounds and its table. And those in full."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from bot.chat.screens.screen import fits_a_message, folded, lines, paragraphs
from bot.chat.screens.terms import terms_text
from bot.chat.screens.words import Words
from bot.model.tournaments.tournament import State, Tournament
from bot.wording.tournaments.outlook import latecomers_line, plan_lines, state_line
from bot.wording.tournaments.results import (
    called_in,
    pairing_line,
    round_name,
    ruling_lines,
    table_notes,
    table_so_far,
)

# How many lines of each list the card keeps, until it fits.
_LINES_KEPT = (64, 32, 16, 8, 3)


class Card(NamedTuple):
    """It is `whole` unless something was left out for want of room."""

    html: Markup
    whole: bool


def card(
    words: Words, tournament: Tournament, above: Markup | None, below: Markup | None, *, live: bool
) -> Card:
    """Only a `live` one follows the scores of matches in play."""
    for html, whole in _ever_shorter(words, tournament, above, below, live):  # noqa: B007
        if fits_a_message(html):
            break
    return Card(html, whole)


def pages(words: Words, tournament: Tournament) -> list[Markup]:
    """The table, every round and every ruling. Each page leaves room for a short heading."""
    called = called_in(tournament)
    heading, ranked, notes = _table(words, tournament, called)
    rounds = (_round(words, tournament, n + 1, called, live=False) for n in range(tournament.round))
    found = [Markup()]
    for part in ([*heading, *ranked, *notes], *rounds, _rulings(words, tournament, called)):
        if found[-1] and not _fits_a_page(paragraphs([found[-1]], part)):
            found.append(Markup())
        for index, line in enumerate(part):
            longer = lines(found[-1], line) if index else paragraphs([found[-1]], [line])
            found[-1:] = [longer] if _fits_a_page(longer) else [found[-1], line]
    return found


def _fits_a_page(html: Markup) -> bool:
    return fits_a_message(html + " " * 200)


def _ever_shorter(
    words: Words, tournament: Tournament, above: Markup | None, below: Markup | None, live: bool
) -> Iterator[tuple[Markup, bool]]:
    """Earlier rounds go first, and then the ends of the lists."""
    called, is_open = called_in(tournament), tournament.state is State.OPEN
    head = [
        above,
        words.html("tournament", format=tournament.format),
        terms_text(words, tournament.terms),
        words.html("tournament-round-length", minutes=tournament.round_minutes),
    ]
    plan = [words.html(line) for line in plan_lines(words, tournament)] if is_open else []
    waiting = latecomers_line(tournament)
    state = [waiting and words.html(waiting), words.html(state_line(words, tournament))]
    # What the reader needs most goes last, where a small phone shows it.
    foot = (state, plan) if is_open and not tournament.is_checking_in else (plan, state)
    rounds = [_round(words, tournament, n + 1, called, live=live) for n in range(tournament.round)]
    *earlier, latest = rounds or [_entrants(words, tournament, called) if is_open else []]
    heading, ranked, notes = _table(words, tournament, called)
    ruled = _rulings(words, tournament, called)

    def cut(listed: Sequence[Markup], most: int) -> list[Markup]:
        left_out = len(listed) - most
        return [*listed[:most], *[words.html("lines-left-out", count=left_out)] * (left_out > 0)]

    def text(rounds_kept: int, most: int) -> Markup:
        kept = earlier[len(earlier) - rounds_kept :]
        return paragraphs(
            head,
            [folded(paragraphs(*kept))] if kept else [],
            cut(latest, most + 1),
            [*heading, *cut(ranked, most), *notes],
            ruled[-most:],
            *foot,
            [below],
        )

    for count in range(len(earlier), -1, -1):
        yield text(count, _LINES_KEPT[0]), count == len(earlier) and len(ruled) <= _LINES_KEPT[0]
    for most in _LINES_KEPT[1:]:
        yield text(0, most), False


def _entrants(words: Words, tournament: Tournament, called: dict[int, str]) -> list[Markup]:
    count, checking_in = len(called), tournament.is_checking_in
    here = words.html("entrants-here", here=len(tournament.starters), count=count)
    return [
        here if checking_in else words.html("entrants", count=count),
        *(
            words.html("entrant", place=n + 1, name=called[n], here=checking_in and each.present)
            for n, each in enumerate(tournament.entrants)
        ),
    ]


def _round(
    words: Words, tournament: Tournament, number: int, called: dict[int, str], *, live: bool
) -> list[Markup]:
    """Empty for one that nobody has reached."""
    said = (pairing_line(tournament, p, called, live=live) for p in tournament.of_round(number))
    boards = [words.html(line) for line in said if line]
    heading = words.html("round-heading", round=round_name(words, tournament, number))
    return [heading, *boards] if boards else []


def _rulings(words: Words, tournament: Tournament, called: dict[int, str]) -> list[Markup]:
    return list(map(words.html, ruling_lines(tournament, called)))


def _table(
    words: Words, tournament: Tournament, called: dict[int, str]
) -> tuple[list[Markup], list[Markup], list[Markup]]:
    """Its heading, its lines and its notes. Until it has lines, it names those who are out."""
    if not (ranked := table_so_far(tournament)):
        out = (called[n] for n, entrant in enumerate(tournament.entrants) if entrant.withdrawn)
        return [], [words.html("tournament-out", name=name) for name in out], []
    rows = [
        words.html(
            "tournament-line",
            format=tournament.format,
            place=line.place,
            name=called[line.entrant],
            points=line.points,
            opponents=line.opponents_points,
            withdrawn=tournament.entrants[line.entrant].withdrawn,
        )
        for line in ranked
    ]
    notes = [Markup("<i>{}</i>").format(words.html(n)) for n in table_notes(tournament, ranked)]
    return [words.html("tournament-table", format=tournament.format)], rows, notes
