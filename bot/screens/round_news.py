"""What a tournament tells each of its players in private."""

from markupsafe import Markup

from bot.model.changes import News
from bot.model.tournament import Pairing, State, Tournament
from bot.screens import actions, names
from bot.screens.screen import Screen, lines
from bot.screens.tournament_text import called_in, outcome_line, round_name
from bot.screens.words import Words


def news(
    words: Words,
    tournament: Tournament,
    title: str | None,
    kind: News,
    player_id: int,
    time_taken: tuple[float, float] | None,
) -> Screen | None:
    """`time_taken` is the reader's and the opponent's, if their match is in play.

    None for what is no longer so.
    """
    pairing, keyboard = tournament.pairing_of(player_id, tournament.round), []
    told: list[Markup | None]
    if kind == "ended":
        told = [outcome_line(words, tournament)]
    elif kind == "dropped":
        told = [words.html("news-dropped")]
    elif pairing is None or tournament.state is not State.RUNNING:
        return None
    elif kind == "begun" and pairing.match_id is None:
        how = "bye" if pairing.outcome == "bye" else "walkover"
        won = pairing.winner == tournament.number_of(player_id)
        told = [_round(words, tournament), words.html(f"news-{how if won else 'missed'}")]
    elif time_taken is None:
        return None
    else:
        told = _in_play(words, tournament, pairing, kind, player_id, time_taken)
        if kind != "begun":  # Whose table comes next.
            keyboard = [
                [words.button("my-table", actions.Resume(str(pairing.match_id)), "primary")]
            ]
    return Screen(
        lines(words.html("news-title", group=names.of_group(words, title)), *told), keyboard
    )


def _round(words: Words, tournament: Tournament) -> Markup:
    return words.html("round-heading", round=round_name(words, tournament, tournament.round))


def _in_play(
    words: Words,
    tournament: Tournament,
    pairing: Pairing,
    kind: News,
    player_id: int,
    time_taken: tuple[float, float],
) -> list[Markup | None]:
    me = tournament.number_of(player_id)
    [name] = (
        called for n, called in called_in(tournament).items() if n in pairing.sides and n != me
    )
    mine, theirs = map(words.duration, time_taken)
    return [
        _round(words, tournament),
        words.html(f"news-{kind}", name=name, date=words.day_and_time(tournament.deadline)),
        words.html("news-time-rule"),
        words.html("news-time", name=name, mine=mine, theirs=theirs) if kind == "warning" else None,
    ]
