"""A tournament in words: who has joined, and then its rounds and its table."""

from itertools import pairwise

from markupsafe import Markup

from bot.chat.screens.screen import fits_a_message, paragraphs
from bot.chat.screens.terms import terms_text
from bot.chat.screens.words import Words
from bot.model.pairing import rounds_of, table, winners_of
from bot.model.tournaments import FEWEST, MOST, Format, Pairing, State, Tournament
from bot.wording import names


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
                pairing_line(words, tournament, pairing, called, live=live)
                for pairing in tournament.of_round(number)
            ),
        ]
        for number in range(tournament.round, 0, -1)
    )
    reached = latest if any(latest[1:]) else []
    foot = _table(words, tournament, called), reached, [_state(words, tournament), below]
    text = paragraphs(head, *foot)
    for count in range(1, len(earlier) + 1):
        folded = words.html("rounds-earlier", rounds=paragraphs(*earlier[:count]))
        if not fits_a_message(longer := paragraphs(head, [folded], *foot)):
            break
        text = longer
    return text


def called_in(tournament: Tournament) -> dict[int, str]:
    """Names by entrant. Namesakes keep their numbers through the draw."""
    by_player = sorted(enumerate(tournament.entrants), key=lambda each: each[1].player_id)
    called = names.apart({}, ((n, entrant.name) for n, entrant in by_player if entrant.name))
    return {number: called.get(number, "") for number, _ in by_player}


def round_name(words: Words, tournament: Tournament, number: int) -> str:
    rounds = rounds_of(tournament)
    after = rounds - number if tournament.format is Format.KNOCKOUT else rounds + 3
    return words.plain("round-name", number=number, rounds=rounds, after=after)


def outcome_line(words: Words, tournament: Tournament) -> Markup:
    """For one that is over."""
    if tournament.state is not State.FINISHED:
        return words.html(f"tournament-{tournament.state}")
    if not (winners := winners_of(tournament)):
        return words.html("tournament-unwon")
    called = words.all_of(map(called_in(tournament).__getitem__, winners))
    return words.html("tournament-won", names=called, count=len(winners))


def _state(words: Words, tournament: Tournament) -> Markup:
    if tournament.state is not State.RUNNING:
        return outcome_line(words, tournament)
    if tournament.overtime:
        return words.html("round-overtime", date=words.day_and_time(tournament.overtime_ends))
    return words.html("round-deadline", date=words.day_and_time(tournament.deadline))


def _signing_up(words: Words, tournament: Tournament, called: dict[int, str]) -> list[Markup]:
    if tournament.state is not State.OPEN:
        return [outcome_line(words, tournament)]
    count, date = len(called), words.day_and_time(tournament.deadline)
    return [
        words.html("entrants", count=count),
        *(words.html("entrant", place=n + 1, name=called[n]) for n in range(count)),
        Markup(),
        words.html("entries-open", fewest=FEWEST, most=MOST, date=date),
    ]


def _table(words: Words, tournament: Tournament, called: dict[int, str]) -> list[Markup]:
    any_result = any(pairing.outcome not in (None, "bye") for pairing in tournament.pairings)
    if tournament.format is Format.KNOCKOUT or not any_result:
        out = [called[n] for n, entrant in enumerate(tournament.entrants) if entrant.withdrawn]
        return [words.html("tournament-out", names=words.all_of(out))] if out else []
    ranked = table(tournament)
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
    staying = [line for line in ranked if not tournament.entrants[line.entrant].withdrawn]
    level = any(a.points == b.points and a.place != b.place for a, b in pairwise(staying))
    return [words.html("tournament-table"), *rows, *[words.html("tournament-level")] * level]


def pairing_line(
    words: Words,
    tournament: Tournament,
    pairing: Pairing,
    called: dict[int, str],
    *,
    live: bool = False,
) -> Markup | None:
    """The winner comes first. None for a board that nobody has reached."""
    scored = zip(pairing.sides, pairing.points, strict=True)
    sides = [(called[number], points) for number, points in scored if number is not None]
    if pairing.winner is None and len(sides) < 2:
        return None
    if pairing.winner == pairing.sides[1]:
        sides.reverse()
    how: str = pairing.outcome or ("playing" if live else "seated")
    if how == "played" and pairing.winner is None:
        how = "drawn"
    elif pairing.outcome is None and tournament.state is not State.RUNNING:
        how = "called_off"
    elif how == "bye" and _left_in_a_bye(tournament, pairing):
        how = "bye-withdrawn"
    (name, first), (guest, second) = sides[0], sides[-1]
    key = f"pairing-{how}"
    return words.html(
        key, name=name, guest=guest, first=first, second=second, format=tournament.format
    )


def _left_in_a_bye(tournament: Tournament, pairing: Pairing) -> bool:
    """A knockout's bye leads nowhere for someone who has withdrawn without another match."""
    [number] = (side for side in pairing.sides if side is not None)
    played = any(p.match_id and number in p.sides for p in tournament.pairings)
    return (
        tournament.format is Format.KNOCKOUT
        and tournament.entrants[number].withdrawn
        and not played
    )
