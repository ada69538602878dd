"""House rules, and what they make cards worth."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from types import MappingProxyType
from typing import Any, Literal

from engine.cards import Rank
from engine.errors import NotationError

LAST_TRICK_POINTS = 10
_POINTS = {Rank.TEN: 10, Rank.KING: 4, Rank.QUEEN: 3, Rank.JACK: 2}

Choice = int | str | bool


@dataclass(frozen=True, slots=True)
class Rules:
    """The six points on which tables differ. The defaults are the `pinnacolo` preset."""

    ace: Literal[15, 11] = 15
    rounding: Literal["up", "tens", "none"] = "up"
    late_nine: Literal[0, 10] = 0
    head_trump: bool = False
    last_card_melds: bool = True
    double_pinochle: bool = False

    def points(self, rank: Rank, *, late: bool) -> int:
        """What a card is worth to whoever takes it; `late` is tricks 13-24."""
        if rank is Rank.ACE:
            return self.ace
        if rank is Rank.NINE:
            return self.late_nine if late else 0
        return _POINTS[rank]

    def rounded(self, trick_points: int) -> int:
        units = trick_points % 10
        if self.rounding != "none" and units >= 7:
            return trick_points - units + 10
        return trick_points - units if self.rounding == "tens" else trick_points


DEFAULT_PRESET = "pinnacolo"
PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        DEFAULT_PRESET: Rules(),
        "classic": Rules(
            ace=11, rounding="tens", head_trump=True, last_card_melds=False, double_pinochle=True
        ),
    }
)
CHOICES: Mapping[str, tuple[Choice, ...]] = MappingProxyType(
    {
        "ace": (15, 11),
        "rounding": ("up", "tens", "none"),
        "late_nine": (0, 10),
        "head_trump": (False, True),
        "last_card_melds": (True, False),
        "double_pinochle": (False, True),
    }
)


def read_rules(written: Mapping[str, object]) -> Rules:
    """Read a preset, options, both or neither."""
    options: dict[str, Any] = {
        name: _choice(name, value) for name, value in written.items() if name != "preset"
    }
    preset = _choice("preset", written.get("preset", DEFAULT_PRESET))
    return replace(PRESETS[str(preset)], **options)


def write_rules(rules: Rules) -> dict[str, Choice]:
    """The nearest preset, and the options that differ from it."""

    def from_preset(name: str) -> dict[str, Choice]:
        base = asdict(PRESETS[name])
        return {"preset": name} | {k: v for k, v in asdict(rules).items() if v != base[k]}

    return min(map(from_preset, PRESETS), key=len)


def _choice(name: str, value: object) -> Choice:
    choices = tuple(PRESETS) if name == "preset" else CHOICES.get(name)
    if choices is None:
        raise NotationError(f"{name[:30]!r} is not a rule: use preset, {', '.join(CHOICES)}")
    wanted = value.strip().lower() if isinstance(value, str) else value
    for choice in choices:
        # Comparing types too keeps `false` from passing for 0.
        if choice == wanted and type(choice) is type(wanted):
            return choice
    allowed = " or ".join(str(choice).lower() for choice in choices)
    raise NotationError(f"{name} must be {allowed}, not {repr(value)[:30]}")
