"""The screens around the game: welcome, help, rules and lists of matches."""

from collections.abc import Sequence
from typing import Protocol

from bot.screens import names
from bot.screens.screen import Attachment, Button, Screen
from bot.screens.taps import AskToResign, PlayOn, Resign, Resume, RunCommand
from bot.screens.words import Words
from engine.rules import Rules


class Listed(Protocol):
    """A match in a list."""

    @property
    def match_id(self) -> str: ...
    @property
    def opponent(self) -> str: ...
    @property
    def my_turn(self) -> bool: ...
    @property
    def mine(self) -> int: ...
    @property
    def theirs(self) -> int: ...


def welcome(words: Words, name: str) -> Screen:
    keyboard = [
        [_command(words, "challenge")._replace(style="primary")],
        [_command(words, "games")],
        [_command(words, "rules"), _command(words, "help")],
    ]
    return Screen(words.html("welcome", name=names.shown(name)), keyboard)


def rules(words: Words, house: Rules) -> Screen:
    text = words.html(
        "rules",
        ace=house.ace,
        rounding=house.rounding,
        late_nine=house.late_nine,
        head_trump=house.head_trump,
        last_card_melds=house.last_card_melds,
        double_pinochle=house.double_pinochle,
    )
    return Screen(text)


def games(words: Words, matches: Sequence[Listed]) -> Screen:
    if not matches:
        return Screen(words.html("games-none"), [[_command(words, "challenge")]])
    keyboard = [
        [Button(_label(words, m), Resume(m.match_id), "primary" if m.my_turn else None)]
        for m in matches
    ]
    return Screen(words.html("games", count=len(matches)), keyboard)


def resign_which(words: Words, matches: Sequence[Listed]) -> Screen:
    keyboard = [[Button(_label(words, m), AskToResign(m.match_id))] for m in matches]
    return Screen(words.html("resign-which"), keyboard)


def resign_question(words: Words, match_id: str, opponent: str) -> Screen:
    keyboard = [
        [Button(words.plain("button-resign-yes"), Resign(match_id), "danger")],
        [Button(words.plain("button-resign-no"), PlayOn(match_id))],
    ]
    return Screen(words.html("resign-question", name=names.shown(opponent)), keyboard)


def record_file(words: Words, match_id: str, opponent: str, record: str) -> Screen:
    attachment = Attachment(f"pinnacolo-{match_id}.json", record.encode())
    return Screen(words.html("export", name=names.shown(opponent)), attachment=attachment)


def _command(words: Words, name: str) -> Button:
    return Button(words.plain(f"button-{name}"), RunCommand(name))


def _label(words: Words, match: Listed) -> str:
    return words.plain(
        "button-match",
        my_turn=match.my_turn,
        name=names.short(match.opponent),
        mine=match.mine,
        theirs=match.theirs,
    )
