"""The screens around the game: the welcome, the rules, ending a match early, exporting."""

from dataclasses import asdict, replace

from markupsafe import Markup

from bot.chat.screens.actions import (
    CallOffUnplayed,
    ConfirmClaim,
    OpenAdmin,
    PlayOn,
    Resign,
    Resume,
)
from bot.chat.screens.labels import packed
from bot.chat.screens.screen import Attachment, Screen, lines, paragraphs
from bot.model.matches import ListedMatch
from bot.wording import names
from bot.wording.words import Words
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


def rules(words: Words, house: Rules, whose: Markup | None = None) -> Screen:
    return Screen(paragraphs([words.html("rules", **asdict(house))], [whose]))


def rules_of_match(words: Words, house: Rules, match: ListedMatch) -> Screen:
    name, date = names.shown(match.opponent), words.day_and_time(match.started_at)
    return rules(words, house, words.html("rules-of-match", name=name, date=date))


def with_way_back(words: Words, screen: Screen, match_id: str) -> Screen:
    """For a page that has pushed a table up the chat."""
    back = words.button("back-to-table", Resume(match_id))
    return replace(screen, keyboard=[*screen.keyboard, [back]])


def claim_question(words: Words, match_id: str, opponent: str) -> Screen:
    keyboard = [
        [words.button("claim-yes", ConfirmClaim(match_id), "danger")],
        [words.button("claim-no", PlayOn(match_id))],
    ]
    return Screen(words.html("claim-question", name=names.shown(opponent)), keyboard)


def resign_question(
    words: Words, match: ListedMatch, note: str | None = None, *, may_call_off: bool
) -> Screen:
    match_id = match.match_id
    keyboard = [
        [words.button("resign-yes", Resign(match_id), "danger")],
        *[[words.button("call-off", CallOffUnplayed(match_id), "primary")]] * may_call_off,
        [words.button("resign-no", PlayOn(match_id))],
    ]
    question = words.html(
        "practice-question" if match.practice else "resign-question", **_score(match)
    )
    note = "resign-or-call-off" if may_call_off else note
    return Screen(lines(question, words.html(note) if note else None), keyboard)


def record_file(words: Words, match: ListedMatch, record: str) -> Screen:
    attachment = Attachment(f"pinnacolo-{match.match_id}.json", record.encode())
    date = words.day_and_time(match.finished_at or 0)
    return Screen(words.html("export", date=date, **_score(match)), attachment=attachment)


def _score(match: ListedMatch) -> dict[str, str | int]:
    return {"name": names.short(match.opponent), "mine": match.mine, "theirs": match.theirs}
