"""A player's deal of the day, in words."""

from bot.model.matches import DealSheet
from bot.model.solo import DailyResult
from bot.wording import names
from bot.wording.endings import compared
from bot.wording.words import Phrase, Wording, phrase

START_PAYLOAD = "daily"


def outcome_lines(words: Wording, deal: DealSheet, outcome: DailyResult) -> list[Phrase]:
    """For one that was played out."""
    told = [phrase("daily-streak", days=outcome.streak)]
    if outcome.par:
        first, second = outcome.par
        how = compared(gain(_margin(deal), outcome.par))
        told.insert(0, phrase("daily-par", mine=first, theirs=second, **how))
    if outcome.place is None:
        return [*told, phrase("daily-late")]
    place, among = outcome.place
    return [
        *told,
        phrase("daily-place", place=place, among=among, so_far=bool(deal.sealed_until)),
        *(
            phrase("daily-in-circle", group=names.of_group(words, title), place=n, among=of)
            for title, (n, of) in outcome.circles
        ),
    ]


def to_share(words: Wording, deal: DealSheet, outcome: DailyResult) -> str:
    """It gives nothing of the pack away."""
    shared = words.plain("daily-share", date=words.date(outcome.day), days=outcome.streak)
    if outcome.par is None:
        return shared
    how = compared(gain(_margin(deal), outcome.par))
    return f"{shared} · {words.plain('daily-share-gain', **how)}"


def gain(margin: int, par: tuple[int, int]) -> int:
    return margin - (par[0] - par[1])


def _margin(deal: DealSheet) -> int:
    mine, theirs = deal.sheet.columns
    return mine.score - theirs.score
