"""No confirmed move lost or doubled: the match that the taps make is the one that was saved."""

from itertools import zip_longest

from bot.screens.actions import MakeMove
from bot.screens.callback_data import decode
from engine.moves import Draw
from engine.view import view_of
from tests.support import tables


def moves_tapped(match, acts):
    """The moves that the engine makes of the confirmed taps, each with its act's number."""
    state, made = match.states[0], []
    for act in sorted(acts, key=lambda act: act.number):
        tap, seat = decode(act.data or ""), match.seats[act.sender]
        if not (act.confirmed and isinstance(tap, MakeMove) and tap.seat == seat == state.turn):
            continue
        if tap.version == view_of(state, seat).version and tap.move in state.legal:
            state = state.apply(tap.move)
            made.append((tap.move, act.number))
            if state.legal == (Draw(),):
                state = state.apply(Draw())
                made.append((Draw(), act.number))
    return made


def wrong_moves(match, tapped):
    both = zip_longest((move for move, _ in tapped), match.moves)
    for number, (wanted, kept) in enumerate(both):
        if wanted != kept:
            yield f"move {number} was tapped as '{wanted}' and saved as '{kept}'"
            return


def wrong_invitations(acts, codes, host_sights):
    asked = sum(act.confirmed and act.text == "/challenge" for act in acts)
    shown = {code for sight in host_sights for code in tables.LINK.findall(sight.words)}
    if len(codes) != asked or shown != set(codes):
        yield f"{asked} /challenge made {len(codes)} invitations, and {len(shown)} were shown"
