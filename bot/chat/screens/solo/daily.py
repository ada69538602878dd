"""The deal of the day: a player's result, and a circle's ranking."""

from markupsafe import Markup

from bot.chat.screens import actions
from bot.chat.screens.matches.endings import looking_back
from bot.chat.screens.matches.sheets import sheet_text
from bot.chat.screens.screen import Screen, paragraphs
from bot.chat.screens.words import Words
from bot.model import links
from bot.model.matches import DealSheet
from bot.model.solo import DailyResult, Ranking, place_among
from bot.wording import names
from bot.wording.daily import START_PAYLOAD, gain, outcome_lines, to_share

_RANKED_TODAY, _RANKED_YESTERDAY = 40, 3


def result(words: Words, deal: DealSheet, outcome: DailyResult, bot_username: str) -> Screen:
    head = [words.html("daily-title", date=words.date(outcome.day))]
    until = deal.sealed_until
    opens = [words.html("daily-sealed", date=words.day_and_time(until))] if until else []
    keyboard = looking_back(words, deal)
    if not deal.played_out:
        return Screen(paragraphs(head, [words.html("daily-unfinished")], opens), keyboard)
    told, shared = (
        map(words.html, outcome_lines(words, deal, outcome)),
        to_share(words, deal, outcome),
    )
    address = links.share(links.start(bot_username, START_PAYLOAD), shared)
    line = words.html("daily-to-share", line=shared)
    text = paragraphs(head, [sheet_text(words, deal)], opens, told, [line])
    return Screen(text, [[words.button("share-daily", address, "primary")], *keyboard])


def in_group(words: Words, group_id: int, today: Ranking, yesterday: Ranking) -> Screen:
    """Each is measured against the computer, since a margin would tell what the pack is worth."""
    so_far = _ranked(words, today, _RANKED_TODAY)
    before = _ranked(words, yesterday, _RANKED_YESTERDAY)
    text = paragraphs(
        [words.html("daily-title", date=words.date(today.day)), words.html("daily-about")],
        [words.html("daily-day", date=words.date(yesterday.day)), *before] if before else [],
        [
            words.html("daily-day", date=words.date(today.day)),
            *(so_far or [words.html("daily-nobody")]),
        ],
        [words.html("daily-figures") if so_far or before else None, words.html("daily-named")],
    )
    play = words.button("play-daily", actions.PlayDaily(group_id), "primary")
    return Screen(text, [[play], [words.button("join-ranking", actions.JoinRanking(group_id))]])


def _ranked(words: Words, ranking: Ranking, most: int) -> list[Markup]:
    scores = list(ranking.best_first)
    called = names.apart({}, sorted(score[:2] for score in scores))
    return [
        words.html(
            "daily-line",
            place=place_among(score.margin, scores).number,
            name=called[score.player_id],
            gain=f"{gain(score.margin, ranking.par):+}" if ranking.par else "",
        )
        for score in scores[:most]
    ]
