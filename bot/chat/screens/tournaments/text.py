"""A tournament in words: who has joined, and then its rounds and its table."""

from markupsafe import Markup

from bot.chat.screens.screen import fits_a_message, paragraphs
from bot.chat.screens.terms import terms_text
from bot.chat.screens.words import Words
from bot.model.tournaments.tournament import State, Tournament
from bot.wording.tournaments import (
    called_in,
    has_tie_breaks,
    pairing_line,
    round_name,
    state_line,
    table_so_far,
)


def tournament_text(
    words: Words, tournament: Tournament, above: Markup | None, below: Markup | None, *, live: bool
) -> Markup:
    """Only a `live` one follows the scores of matches in play. Earlier rounds go in as they fit."""
    called = called_in(tournament)
    head = [
        above,
        words.html("tournament", format=tournament.format),
        terms_text(words, tournament.terms),
        words.html("tournament-hours", hours=tournament.round_hours),
    ]
    if not tournament.round:
        return paragraphs(head, _signing_up(words, tournament, called), [below])
    latest, *earlier = (
        [
            words.html("round-heading", round=round_name(words, tournament, number)),
            *(
                words.html(line)
                for pairing in tournament.of_round(number)
                if (line := pairing_line(tournament, pairing, called, live=live))
            ),
        ]
        for number in range(tournament.round, 0, -1)
    )
    reached = latest if any(latest[1:]) else []
    foot = (
        _table(words, tournament, called),
        reached,
        [words.html(state_line(words, tournament)), below],
    )
    text = paragraphs(head, *foot)
    for count in range(1, len(earlier) + 1):
        folded = words.html("rounds-earlier", rounds=paragraphs(*earlier[:count]))
        if not fits_a_message(longer := paragraphs(head, [folded], *foot)):
            break
        text = longer
    return text


def _signing_up(words: Words, tournament: Tournament, called: dict[int, str]) -> list[Markup]:
    count, state = len(called), words.html(state_line(words, tournament))
    if tournament.state is not State.OPEN:
        return [state]
    return [
        words.html("entrants", count=count),
        *(words.html("entrant", place=n + 1, name=called[n]) for n in range(count)),
        Markup(),
        state,
    ]


def _table(words: Words, tournament: Tournament, called: dict[int, str]) -> list[Markup]:
    if not (ranked := table_so_far(tournament)):
        out = [called[n] for n, entrant in enumerate(tournament.entrants) if entrant.withdrawn]
        return [words.html("tournament-out", names=words.all_of(out))] if out else []
    rows = (
        words.html(
            "tournament-line",
            place=line.place,
            name=called[line.entrant],
            points=line.points,
            withdrawn=tournament.entrants[line.entrant].withdrawn,
        )
        for line in ranked
    )
    level = has_tie_breaks(tournament, ranked)
    return [
        words.html("tournament-table"),
        *rows,
        *[Markup("<i>{}</i>").format(words.html("tournament-level"))] * level,
    ]
