"""What two people agree to play."""

from dataclasses import replace
from typing import NamedTuple, Self

from engine.rules import CHOICES, Rules, read_rules

TARGETS = (0, 500, 1000, 1500)


class Terms(NamedTuple):
    """A match's rules and length, written as `000000-1000`: a digit for each house rule.

    Beyond the first six, a missing digit is a 0. So a new rule must come last in `CHOICES`, with
    the way that the game was played before as its first choice.
    """

    rules: Rules
    target: int

    @classmethod
    def parse(cls, text: str) -> Self:
        digits, target = text.split("-")
        picked = zip(CHOICES.items(), digits.ljust(len(CHOICES), "0"), strict=True)
        rules = read_rules({name: choices[int(digit)] for (name, choices), digit in picked})
        return cls(rules, TARGETS[TARGETS.index(int(target))])

    @property
    def version(self) -> int:
        """A number that no other terms have."""
        return int(f"1{str(self).partition('-')[0]}{self.target:04}")

    def but(self, rules: Rules | None, target: int | None) -> "Terms":
        """With whichever of these are given."""
        return Terms(rules or self.rules, self.target if target is None else target)

    def taking(self, part: str, other: "Terms") -> "Terms":
        """These terms with one part of the others: the "length", all "rules", or a named rule."""
        if part == "length":
            return self._replace(target=other.target)
        names = CHOICES if part == "rules" else CHOICES.keys() & {part}
        return self._replace(
            rules=replace(self.rules, **{n: getattr(other.rules, n) for n in names})
        )

    def __str__(self) -> str:
        digits = (choices.index(getattr(self.rules, name)) for name, choices in CHOICES.items())
        return f"{''.join(map(str, digits)).rstrip('0'):0<6}-{self.target}"
