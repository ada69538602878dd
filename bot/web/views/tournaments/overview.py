"""A tournament in full, and as a row that leads to it."""

from bot.model.tournaments.tournament import UNFINISHED, Followed, Format, State, Tournament
from bot.web.answers import screens
from bot.web.answers import tournaments as answers
from bot.web.views import terms
from bot.web.views.portraits import Portraits
from bot.web.views.tournaments.standing import standing
from bot.wording import names
from bot.wording.tournaments import outlook, results
from bot.wording.words import Wording


def screen(words: Wording, portraits: Portraits, reader: Followed) -> answers.TournamentScreen:
    held, me = reader.tournament, reader.player_id
    called, is_open, calling = (
        results.called_in(held),
        held.state is State.OPEN,
        held.is_checking_in,
    )
    waiting = outlook.latecomers_line(held)
    counts = {"here": len(held.starters), "count": len(held.entrants)}
    return {
        **summary(words, portraits, me, held),
        "language": words.language,
        "group": held.venue.group_id,
        "group_title": names.of_group(words, reader.group_title),
        "headline": headline(words, held),
        "own": standing(words, held, me),
        "join_label": words.plain(f"button-{outlook.way_in(held) or 'join'}"),
        "plan": list(map(words.text, outlook.plan_lines(words, held))) if is_open else [],
        "about": _about(words, held),
        "roll_title": words.plain("entrants-here" if calling else "entrants", **counts),
        "roll": [
            {
                "name": words.name(called[number]),
                "here": calling and each.present,
                "mine": each.player_id == me,
            }
            for number, each in enumerate(held.entrants if is_open else ())
        ],
        "rulings": list(map(words.text, results.ruling_lines(held, called))),
        "latecomers": words.text(waiting) if waiting else None,
        "is_organiser": me == held.organiser_id,
    }


def summary(
    words: Wording, portraits: Portraits, player_id: int, held: Tournament
) -> screens.Tournament:
    called, ranked = results.called_in(held), results.table_so_far(held)
    me, is_open = held.number_of(player_id), held.state is State.OPEN
    explained = [words.plain("tournament-table", format=held.format)] * bool(ranked)
    explained += map(words.text, results.table_notes(held, ranked) if ranked else ())
    can: list[screens.TournamentAction] = ["join"] if held.may_join(player_id) else []
    return {
        "id": held.id,
        "state": held.state,
        "title": words.plain("tournament", format=held.format),
        "notes": [*_about(words, held), words.text(outlook.state_line(words, held))],
        "entrants": [words.name(called[n]) for n in range(len(called))] if is_open else [],
        "table": [
            {
                "place": line.place,
                "name": words.name(called[line.entrant]),
                "portrait": portraits(held.entrants[line.entrant].player_id),
                "value": "" if held.format is Format.KNOCKOUT else str(line.points),
                "tie_break": line.opponents_points if held.format is Format.SWISS else None,
                "detail": words.plain("entrant-out") * held.entrants[line.entrant].withdrawn,
                "mine": line.entrant == me,
            }
            for line in ranked
        ],
        "table_notes": explained,
        "rounds": [_round(words, held, n + 1, called, me) for n in range(held.round)],
        "can": [*can, "leave"] if held.may_leave(player_id) else can,
        "question": words.plain("leave-question") if held.loses_by_leaving(player_id) else None,
    }


def listed(words: Wording, player_id: int, held: Tournament) -> screens.ListedTournament:
    is_in, waits = held.is_in(player_id), held.must_check_in(player_id)
    if waits:
        lines = [words.plain("listed-check-in", date=words.hour(held.deadline))]
    elif held.state is State.OPEN:
        lines = [words.plain("listed-open", joined=is_in)]
        lines += [words.weekday_and_time(held.starts_at)] if held.starts_at else []
    else:
        lines = [headline(words, held)]
    return {
        "id": held.id,
        "title": words.plain("listed-tournament", evening=held.is_evening, format=held.format),
        "lines": lines,
        "waits": waits,
        "playing": is_in and held.is_evening and (held.round > 0 or held.is_checking_in),
    }


def headline(words: Wording, held: Tournament) -> str:
    if held.state not in UNFINISHED:
        return words.text(results.outcome_line(words, held))
    if held.state is State.OPEN:
        return words.plain("headline-open", checking_in=held.is_checking_in)
    name = results.round_name(words, held, held.round)
    return words.plain("headline-break", round=name) if held.in_break else name


def _about(words: Wording, held: Tournament) -> list[str]:
    length = words.plain("tournament-round-length", minutes=held.round_minutes)
    return [*terms.lines(words, held.terms), length]


def _round(
    words: Wording, held: Tournament, number: int, called: dict[int, str], me: int | None
) -> screens.Round:
    return {
        "title": results.round_name(words, held, number),
        "boards": [
            {
                "text": words.text(line),
                "match": pairing.match_id,
                "mine": me is not None and me in pairing.sides,
            }
            for pairing in held.of_round(number)
            if (line := results.pairing_line(held, pairing, called, live=True))
        ],
    }
