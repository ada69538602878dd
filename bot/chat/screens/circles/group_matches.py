"""A match as its group sees it: names and totals, and no card."""

from markupsafe import Markup

from bot.chat.screens import actions
from bot.chat.screens.app import App
from bot.chat.screens.screen import Button, Screen, lines
from bot.chat.screens.words import Words
from bot.model.circles import CircleResult, Scoreline
from bot.wording import names
from engine.cards import other


def in_play(words: Words, match: Scoreline, app: App | None) -> Screen:
    if match.over:
        return Screen(words.html("group-played", **_pair(match)))
    text = lines(words.html("group-playing", **_pair(match)), "", _score(words, match))
    return Screen(text, _watch(words, "watch", match, app))


def result(words: Words, ended: CircleResult, earlier: int, app: App | None) -> Screen:
    """`earlier` results of the same two players were never posted."""
    match, winner, how, rated, one_sided, _ = ended
    first = winner or 0
    text = words.html(
        "group-drawn" if winner is None else "group-won",
        name=names.shown(match.players[first]),
        guest=names.shown(match.players[other(first)]),
        high=match.totals[first],
        low=match.totals[other(first)],
        how=how,
    )
    replay = [] if how == "called_off" else _watch(words, "watch-again", match, app)
    rating = "group-unrated" if not rated else "group-one-sided" if one_sided else None
    notes = [
        words.html(rating) if rating and how != "called_off" else None,
        words.html("group-earlier", count=earlier) if earlier else None,
    ]
    return Screen(lines(text, *notes), replay)


def way_in(words: Words, match: Scoreline, app: App) -> Screen:
    """Telegram opens a Mini App only from a private chat."""
    label = words.plain("button-watch-again" if match.over else "button-watch")
    text = lines(words.html("watch-match", **_pair(match)), words.html("watch-face-up"))
    return Screen(text, [[Button(label, app.at("watch", match.match_id), "primary")]])


def _watch(words: Words, key: str, match: Scoreline, app: App | None) -> list[list[Button]]:
    id_ = match.match_id
    return [[words.button(key, app.from_group("watch", id_, actions.Watch(id_)))]] if app else []


def _score(words: Words, match: Scoreline) -> Markup:
    name, guest = map(names.short, match.players)
    first, second = match.totals
    return words.html("group-score", name=name, guest=guest, first=first, second=second)


def _pair(match: Scoreline) -> dict[str, str]:
    return {"name": names.shown(match.players[0]), "guest": names.shown(match.players[1])}
