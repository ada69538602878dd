"""A circle's standings, in words."""

from collections.abc import Sequence

from bot.model.standings import SeasonTable, Standing, places
from bot.wording import names
from bot.wording.words import Argument, Phrase, Wording, phrase


def own_line(words: Wording, player_id: int, table: SeasonTable) -> Phrase:
    group = names.of_group(words, table.circle.title)
    if (own := own_place(player_id, table)) is None:
        return phrase("circle-unplayed", group=group)
    place, line = own
    return phrase(
        "circle-mine",
        group=group,
        place=place,
        among=len(table.best_first),
        rating=rating(line),
        trend=f"{line.trend:+}",
        matches=len(line.earlier),
    )


def own_place(player_id: int, table: SeasonTable) -> tuple[int, Standing] | None:
    own = (each for each in placed(table) if each[1].player_id == player_id and each[1].played)
    return next(own, None)


def placed(table: SeasonTable) -> list[tuple[int, Standing]]:
    return list(zip(places(table.best_first), table.best_first, strict=True))


def called_in(table: SeasonTable) -> dict[int, str]:
    return names.apart({}, sorted((line.player_id, line.name) for line in table.best_first))


def champion_line(words: Wording, table: SeasonTable) -> Phrase | None:
    if not (table.season and table.season.closed_at):
        return None
    date = words.day(table.season.closed_at)
    return phrase("standings-champion", date=date, **named(words, table.champions))


def named(words: Wording, champions: Sequence[str]) -> dict[str, Argument]:
    return {"names": words.all_of(map(names.short, champions)), "count": len(champions)}


def rating(line: Standing) -> str:
    return f"{line.rating}{'*' * line.provisional}"
