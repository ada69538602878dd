"""The screens around the game: the welcome, the levels and the rules."""

from dataclasses import replace

from markupsafe import Markup

from bot.chat.screens.actions import OpenAdmin, PlayComputerOn, Resume
from bot.chat.screens.labels import packed
from bot.chat.screens.screen import Screen, folded, lines, paragraphs
from bot.chat.screens.terms import terms_text
from bot.chat.screens.words import Words
from bot.model import links
from bot.model.matches import ListedMatch
from bot.model.terms import Terms
from bot.wording import names
from bot.wording.rules import sections
from engine.players.levels import Level
from engine.rules import Rules


def welcome(words: Words, name: str, *, admin: bool = False) -> Screen:
    keyboard = [
        [words.command("challenge")._replace(style="primary")],
        [words.command("computer")],
        [words.command("daily")],
        [words.command("tutorial")],
        *packed([words.command("games"), words.command("stats")]),
        *packed([words.command("rules"), words.command("settings")]),
        *[[words.button("admin", OpenAdmin("home"))]] * admin,
    ]
    return Screen(words.html("welcome", name=names.shown(name)), keyboard)


def welcome_back(words: Words, bot_username: str) -> Screen:
    again = words.button("start-again", links.start(bot_username, links.WELCOME_PAYLOAD), "primary")
    return Screen(paragraphs([words.html("no-account")], [words.html("welcome-back")]), [[again]])


def rules(words: Words, house: Rules, whose: Markup | None = None) -> Screen:
    parts = (
        [
            Markup("<b>{}</b>").format(words.html(title)),
            words.html(body),
            details and folded(words.html(details)),
        ]
        for title, body, details in sections(house)
    )
    return Screen(paragraphs(*parts, [whose]))


def rules_of_match(words: Words, house: Rules, match: ListedMatch) -> Screen:
    name, date = names.shown(match.opponent), words.day_and_time(match.started_at)
    return rules(words, house, words.html("rules-of-match", name=name, date=date))


def with_way_back(words: Words, screen: Screen, match_id: str) -> Screen:
    """For a page that has pushed a table up the chat."""
    back = words.button("back-to-table", Resume(match_id))
    return replace(screen, keyboard=[*screen.keyboard, [back]])


def levels(words: Words, terms: Terms) -> Screen:
    keyboard = [[words.button(f"level-{level}", PlayComputerOn(level, terms))] for level in Level]
    return Screen(lines(words.html("levels"), "", terms_text(words, terms)), keyboard)
