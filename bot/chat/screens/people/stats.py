"""What a player's matches add up to."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from bot.chat.screens.screen import Screen, paragraphs
from bot.chat.screens.words import Words
from bot.model.matches import Tally
from bot.model.stats import Stats
from bot.wording import names
from bot.wording.cards import meld_name
from bot.wording.standings import own_line

_OPPONENTS = 30
_CIRCLES = 8
_MARKS = {"won": "✅", "lost": "❌", "drawn": "🤝"}


def stats(words: Words, player_id: int, met: Mapping[int, str], figures: Stats) -> Screen:
    called = names.apart(met, (tally[:2] for tally in (*figures.people, *figures.computers)))
    people, computers = ([t for t in each if any(t.record)] for each in figures[:2])
    if not (people or computers):
        return Screen(words.html("stats-none"), [[words.command("challenge")]])

    def against(key: str, tallies: Sequence[Tally], *more: Markup | None) -> list[Markup | None]:
        if not tallies:
            return []
        won, lost, drawn = map(sum, zip(*(tally.record for tally in tallies), strict=True))
        each = (
            words.html("stats-opponent", name=called[id_], won=w, lost=l_, drawn=d)
            for id_, _, w, l_, d, _ in tallies[:_OPPONENTS]
        )
        totals = words.html("stats-totals", won=won, lost=lost, drawn=drawn)
        return [words.html(key), totals, *more, words.html("stats-opponents"), *each]

    circles = [
        words.html(own_line(words, player_id, table)) for table in figures.circles[:_CIRCLES]
    ]
    marks = "".join(_MARKS[outcome] for outcome in figures.lately)
    made = [f"{meld_name(words, meld)} ×{count}" for meld, count in figures.melds.items()]
    text = paragraphs(
        [
            words.html("stats"),
            words.html("stats-best", points=figures.best_deal) if figures.best_deal else None,
            words.html("stats-melds", melds=", ".join(made)) if made else None,
            words.html("stats-called-off", count=figures.called_off)
            if figures.called_off
            else None,
        ],
        against(
            "stats-computer",
            computers,
            words.html("daily-streak", days=figures.streak) if figures.streak else None,
        ),
        against("stats-people", people, words.html("stats-lately", marks=marks)),
        [words.html("stats-circles"), *circles] if circles else [],
    )
    return Screen(text, [[words.command("history")]])
