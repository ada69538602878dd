"""The screens around the game: the welcome, the rules, resigning and exporting."""

from dataclasses import asdict

from bot.screens import names
from bot.screens.actions import CallOffUnplayed, PlayOn, Resign
from bot.screens.screen import Attachment, Screen, lines
from bot.screens.words import Words
from engine.rules import Rules


def welcome(words: Words, name: str) -> Screen:
    keyboard = [
        [words.command("challenge")._replace(style="primary")],
        [words.command("computer")],
        [words.command("tutorial")],
        [words.command("games"), words.command("stats")],
        [words.command("rules"), words.command("settings")],
    ]
    return Screen(words.html("welcome", name=names.shown(name)), keyboard)


def rules(words: Words, house: Rules) -> Screen:
    return Screen(words.html("rules", **asdict(house)))


def resign_question(words: Words, match_id: str, opponent: str, *, may_call_off: bool) -> Screen:
    keyboard = [
        [words.button("resign-yes", Resign(match_id), "danger")],
        *[[words.button("call-off", CallOffUnplayed(match_id), "primary")]] * may_call_off,
        [words.button("resign-no", PlayOn(match_id))],
    ]
    question = words.html("resign-question", name=names.shown(opponent))
    return Screen(
        lines(question, words.html("resign-or-call-off") if may_call_off else None), keyboard
    )


def record_file(words: Words, match_id: str, opponent: str, record: str) -> Screen:
    attachment = Attachment(f"pinnacolo-{match_id}.json", record.encode())
    return Screen(words.html("export", name=names.shown(opponent)), attachment=attachment)
