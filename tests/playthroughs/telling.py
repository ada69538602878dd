"""A deal written out step by step, as each seat sees it."""

from dataclasses import fields
from enum import Enum

from engine.cards import SEATS, Face, spell
from engine.match import Match
from engine.views.seat import view_of

LEGEND = """\
After each move, each seat's view. Pairs are seat 0/seat 1, a card in brackets lies face up
with the declarations it has served in, and "new" is what that seat has just seen happen."""


def tell(match):
    deal = match.deals[0]
    match = Match(match.rules, match.target).deal(deal.dealer, deal.deck)
    lines = [LEGEND, "", str(match.rules), f"dealer {deal.dealer}, deck {spell(deal.deck)}"]
    views = [None, None]
    for number, move in enumerate([None, *deal.moves]):
        lines += ["", f"{number}. seat {match.turn}: {move}" if move else "0. dealt"]
        match = match.apply(move) if move else match
        for seat in SEATS:
            view = view_of(match, seat)
            lines += _view(view, views[seat])
            views[seat] = view
    return "\n".join(lines) + "\n"


def _view(view, before):
    if view == before:
        return [f"  seat {view.seat}  unchanged"]
    opponent = [
        f"{view.opponent_holds} cards",
        *(_card(*up) for up in view.opponent_face_up),
        *(f"known:{face}" for face in view.opponent_known),
    ]
    details = {
        "new": "; ".join(map(_event, view.events[len(before.events) if before else 0 :])),
        "hand": " ".join(_card(*held) for held in view.hand),
        "other": " ".join(opponent),
        "legal": ", ".join(map(str, view.legal)).replace(", play", ""),
    }
    step = view.step.name.lower() + (" late" if view.late else "")
    return [
        f"  seat {view.seat}  v{view.version} turn {_word(view.turn)} {step}, tricks {view.tricks},"
        f" led {_word(view.led)}, trump {view.trump} {_word(view.upcard)}, stock {view.stock},"
        f" melds {_pair(view.meld_points)} taken {_pair(view.trick_points)}"
        f" totals {_pair(view.totals)}",
        *(f"    {label:5} {text}" for label, text in details.items() if text),
    ]


def _card(card, served):
    return f"[{card} {'+'.join(sorted(meld.code for meld in served))}]" if served else str(card)


def _event(event):
    values = (f"{f.name}={_word(getattr(event, f.name))}" for f in fields(event))
    return f"{type(event).__name__} {' '.join(values)}"


def _word(value):
    if isinstance(value, Enum):
        return value.name.lower()
    if isinstance(value, tuple) and not isinstance(value, Face):
        return ",".join(map(str, value))
    return "-" if value is None else str(value)


def _pair(pair):
    return "/".join(map(str, pair))
