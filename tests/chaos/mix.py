"""The kinds of people in a run, and how many there are of each."""

from dataclasses import dataclass, replace
from itertools import count, cycle, islice
from typing import Literal

from engine.players.levels import Level

Role = Literal["host", "guest"]
_BOTH = ("host", "guest")
_CARDS_IN_A_DEAL = 48


@dataclass(frozen=True)
class Script:
    """What a party does. With a `level`, it is one person against the computer."""

    level: Level | None = None
    target: int = 0
    rematch: bool = False
    turns: int | None = None
    """After how many turns they leave their last match, unless they play it to the end."""
    forgets: Role | None = None
    """Who then sends /forget."""
    hints: bool = False
    in_text: tuple[Role, ...] = ()
    """Who turns pictures off."""
    in_app: tuple[Role, ...] = ()
    """Who plays in the app from the start of each match."""
    switching: tuple[Role, ...] = ()
    """Who goes between the app and the buttons in mid-match."""

    @property
    def matches(self):
        return 1 + self.rematch

    @property
    def turns_in_a_deal(self):
        return _CARDS_IN_A_DEAL // (2 if self.level else 1)

    @property
    def fewest_turns(self):
        """One lucky deal can end even a match to 500."""
        return self.rematch * self.turns_in_a_deal + (self.turns or self.turns_in_a_deal)


# Here `turns` is the most; each party draws its own. Many leave early, which costs less time and
# gives a last table to check.
_FULL = (
    Script(target=500, in_text=("guest",)),
    Script(Level.BEGINNER, rematch=True, turns=8),
    Script(turns=20, forgets="host"),
    Script(rematch=True, turns=10, in_text=("host",)),
    Script(Level.CLUB, turns=12, hints=True),
    Script(forgets="guest", in_text=("host", "guest")),
    Script(Level.CLUB, turns=12, forgets="host"),
    Script(Level.EXPERT, turns=23),
    Script(),
    Script(turns=47),
    Script(Level.BEGINNER),
    Script(turns=20, forgets="guest"),
    Script(Level.CLUB, target=500),
    Script(turns=12),
    Script(Level.BEGINNER, turns=12),
    Script(Level.CLUB, rematch=True, turns=8, in_text=("host",)),
    Script(turns=30, in_text=("guest",)),
    Script(Level.BEGINNER, turns=12, hints=True),
    Script(rematch=True, turns=10),
    Script(Level.BEGINNER, forgets="host"),
    Script(turns=12),
    Script(Level.CLUB),
    Script(turns=12, forgets="guest", in_text=("host",)),
    Script(Level.CLUB, turns=12),
    Script(turns=12),
    Script(target=500, turns=12),
    Script(target=500, in_app=_BOTH),
    Script(turns=47, switching=_BOTH),
    Script(Level.BEGINNER, target=500, switching=("host",)),
    Script(rematch=True, turns=10, in_app=_BOTH, in_text=("host",)),
    Script(turns=20, forgets="host", in_app=_BOTH),
    Script(Level.CLUB, rematch=True, turns=8, in_app=("host",)),
    Script(target=500, in_app=("host",), switching=("guest",)),
    Script(rematch=True, turns=10, in_app=("guest",)),
    Script(turns=30, in_app=("host",), switching=_BOTH, in_text=("guest",)),
    Script(Level.BEGINNER, turns=12, forgets="host", in_app=("host",)),
)
_BRIEF = (
    Script(Level.BEGINNER, target=500, in_text=("host",), in_app=("host",)),
    Script(Level.CLUB, rematch=True, turns=5, forgets="host"),
    Script(turns=9, forgets="host", in_app=("guest",)),
    Script(rematch=True, turns=6, in_text=("host",), in_app=("guest",)),
    Script(Level.EXPERT, turns=6, hints=True),
    Script(forgets="guest", in_text=_BOTH, in_app=("host",), switching=_BOTH),
    Script(target=500, turns=9),
)
_BOARDS = (Script(), Script(), Script(in_app=("host",)), Script())
_WITHDRAWAL = Script(turns=9)
_FEWEST_TURNS = 4
ROUND_ROBIN = ((Script(turns=5), 1), (Script(turns=1), 1), (Script(), 2))
"""Each round's match, with the weight of a turn: lost on time, by walkover, and played out."""


def scripts_for(plan):
    """As many as play the plan's matches."""
    kinds, left = _BRIEF if plan.brief else _FULL, plan.matches
    for number in count():
        if left <= 0:
            return
        script = kinds[number % len(kinds)]
        turns = script.turns and plan.chance(f"turns {number}").randint(_FEWEST_TURNS, script.turns)
        in_text = () if plan.pictures else script.in_text
        script = replace(script, turns=turns, in_text=in_text, rematch=script.rematch and left > 1)
        left -= script.matches
        yield script


def rounds_for(plan):
    """The scripts of a knockout's boards, by round. Somebody withdraws in the second."""
    boards = cycle(_BOARDS)
    sizes = (plan.entrants >> number for number in range(1, plan.entrants.bit_length()))
    rounds = [list(islice(boards, size)) for size in sizes]
    rounds[1][0] = _WITHDRAWAL
    return rounds
