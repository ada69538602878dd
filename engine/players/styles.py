"""What the rules of thumb weigh. The tuned values are in `weights`."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.melds import Meld

Curve = tuple[float, float, float]
"""A weight that slides from its first number at trick 1 to its second at trick 12, plus its third
divided by the tricks left before the stock ends."""


@dataclass(frozen=True, slots=True, eq=False)
class Style:
    """Weights in points. Twelves run 9 J Q K 10 A, plain then trump; pairs are plain, trump."""

    remembers: bool
    """Whether the cards of past tricks are counted."""
    hold: tuple[Curve, ...]
    """The worth of keeping a card for later tricks."""
    lead: tuple[Curve, ...]
    """The liking for it as a lead."""
    stands: tuple[float, ...]
    """How far it is trusted to win when led."""
    master_stands: tuple[float, float]
    """The further trust in a master: a card with none higher unseen."""
    mastery: float
    """The share of being a master that is left by each higher card unseen."""
    top: tuple[Curve, Curve]
    """The worth of keeping a master, for each of its points."""
    length: tuple[Curve, Curve]
    """The worth of keeping a card, for each card held in its suit."""
    face_up: float
    """How much less a declared card is worth keeping."""
    dis: Curve
    """The worth of keeping an unscored Dis."""
    swap: float
    """The share of the upcard's worth in play that passes to the Dis."""
    ready: Curve
    """The share of its points at which a complete meld is valued."""
    hope: Curve
    """The same for an incomplete one, before the odds of drawing what it lacks."""
    gaps: tuple[float, ...]
    """Scales `hope` for a meld that lacks one, two, three or four cards."""
    melds: Mapping[Meld, float]
    """Scales `hope` for each kind of meld."""
    redraw: float
    """How far a card's unseen twin is trusted to replace it."""
    spare: float
    """The share of a meld's worth that a card keeps when its twin could serve as well."""
    tempo: Curve
    """The worth of winning a trick, beyond its cards."""
    hurry: Curve
    """Added to `tempo` for each point of the best meld waiting."""
    queue: Curve
    """Added for each point of the other melds waiting."""
    dis_hurry: Curve
    """Added while a Dis is waiting."""
    promise: Curve
    """Added for each point hoped from incomplete melds."""
    later: Curve
    """The chance of declaring a meld that is put off for another."""
    foresight: float
    """The weight of incomplete melds in choosing what to declare."""
    denial: Curve = (0.0, 0.0, 0.0)
    """Added to `tempo` for each meld point that the opponent may hold. It needs memory."""
    after_a_pass: float = 1.0
    """Scales `denial` when the opponent has just won a trick and laid no meld."""
