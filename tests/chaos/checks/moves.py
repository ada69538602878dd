"""No confirmed move lost or doubled: the match that the taps make is the one that was saved."""

from itertools import zip_longest

from bot.chat.screens.actions import MakeMove
from engine.moves import Draw, parse_move
from engine.players.levels import choose
from engine.views.seat import view_of
from tests.chaos.checks.app import MAY_HAVE_MOVED
from tests.chaos.reading import action_of
from tests.support import tables


def moves_due(match, acts, requests, excused):
    """What the confirmed taps, the app and the computer make of it, up to any first difference.

    Each move comes with the number of the last act that it needed. The acts whose numbers are
    `excused` may have had no effect.
    """
    taps = iter(sorted(_attempts(match, acts, requests), key=lambda pair: pair[0].number))
    # Requests overtake each other, so `wrong_answers` says which of them had to have an effect.
    excused = excused | {request.number for request in requests}
    made, needed = [], -1
    for state, kept in zip_longest(match.states, match.moves):
        if state.turn is None:
            break
        view = view_of(state, state.turn)
        if view.legal == (Draw(),):
            move = Draw()
        elif level := match.levels.get(view.seat):
            move = choose(view, level, view.version)
        else:
            for act, tap in taps:
                here = (tap.match_id, tap.seat, tap.version) == (match.id, view.seat, view.version)
                if (
                    here
                    and tap.move in view.legal
                    and (tap.move == kept or act.number not in excused)
                ):
                    move, needed = tap.move, act.number
                    break
            else:
                break
        made.append((move, needed))
        if move != kept:
            break
    return made


def _attempts(match, acts, requests):
    for act in acts:
        if act.confirmed and isinstance(tap := action_of(act.data), MakeMove):
            yield act, tap
    for sent in requests:
        if sent.match_id == match.id and sent.status in MAY_HAVE_MOVED:
            seat = match.seats[sent.sender]
            yield sent, MakeMove(sent.match_id, seat, sent.version, parse_move(sent.move))


def first_wrong_move(match, due):
    """Whether it was the computer's, and what is wrong with it. None if all are right."""
    both = zip_longest((move for move, _ in due), match.moves)
    for number, (wanted, kept) in enumerate(both):
        if wanted != kept:
            by_computer = match.states[number].turn in match.levels
            return by_computer, f"move {number} should be '{wanted}', and was saved as '{kept}'"
    return None


def wrong_invitations(acts, codes, host_sights):
    asked = sum(act.confirmed and act.text == "/challenge" for act in acts)
    shown = {code for sight in host_sights for code in tables.LINK.findall(sight.words)}
    if len(codes) != asked or shown != set(codes):
        yield f"{asked} /challenge made {len(codes)} invitations, and {len(shown)} were shown"


def wrong_matches(script, played_ids, matches):
    if sorted(match.id for match in matches) != sorted(played_ids):
        yield f"{len(matches)} matches were saved, and {len(played_ids)} played"
    for match in matches:
        levels = list(match.levels.values())
        if (match.last.target, levels) != (script.target, [script.level] * bool(script.level)):
            yield "a match has another length or level than was asked for"
