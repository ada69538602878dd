"""A deal's review, for the replay's graph."""

from collections.abc import Sequence

from bot.web.views.text import Json, plain
from bot.wording.advice import mistake_lines
from bot.wording.words import Words
from engine.players.review import STAGES, Mistake


def review(
    words: Words, stage: int | None, mistakes: Sequence[Mistake], forecast: list[int] | None
) -> Json:
    """Only its progress, while a `stage` is under way."""
    if stage is not None:
        return {"done": False, "progress": stage / len(STAGES), "forecast": [], "mistakes": []}
    told = [
        {
            "decision": mistake.number,
            "trick": mistake.trick,
            "better": str(mistake.verdict.better),
            "points": round(mistake.verdict.points),
            "lines": list(map(plain, mistake_lines(words, mistake))),
        }
        for mistake in mistakes
    ]
    return {"done": True, "progress": 1, "forecast": forecast or [], "mistakes": told}
