"""The panels of a tournament's message that are for whoever runs it."""

from datetime import tzinfo
from typing import Literal, get_args

from markupsafe import Markup

from bot.chat.screens import actions
from bot.chat.screens.actions import AskToRule, ShowTournament, TournamentPanel
from bot.chat.screens.labels import in_label, packed
from bot.chat.screens.screen import Button, Keyboard, Screen, lines, ticked
from bot.chat.screens.terms import terms_editor
from bot.chat.screens.tournaments.panel import Panel
from bot.chat.screens.words import Words
from bot.model.meetings import times
from bot.model.tournaments.choices import NO_START_TIME, usual_start
from bot.model.tournaments.rounds import fewest_for, is_too_long
from bot.model.tournaments.tournament import (
    ROUND_MINUTES,
    SWISS_ROUNDS,
    Act,
    Followed,
    Format,
    State,
    Tournament,
)
from bot.wording.tournaments.questions import (
    call_off_question,
    question,
    start_question,
    subjects_of,
)

_WITH_A_LIST: tuple[Literal["admit", "award", "remove"], ...] = ("admit", "award", "remove")


def menu(words: Words, member: Followed) -> Keyboard:
    tournament, id_ = member.tournament, member.tournament.id

    def to(panel: TournamentPanel, key: str) -> list[Button]:
        return [words.button(key, ShowTournament(id_, panel))]

    possible = (act for act in _WITH_A_LIST if subjects_of(tournament, act, member.player_id))
    rulings = [[words.button(act, ShowTournament(id_, act))] for act in possible]
    call_off = to("call_off", "call-off-tournament")
    if tournament.state is State.RUNNING:
        close = words.button("close-round", AskToRule(id_, "close", tournament.round, 0))
        more = actions.ExtendRound(id_, int(tournament.deadline))
        extend = words.button("extend", more, minutes=tournament.extension_seconds // 60)
        rows = [[extend], *[[close]] * bool(tournament.undecided), *rulings]
        return [*rows, to("card", "back"), call_off]  # Last, where No will be.
    formats = [
        Button(
            ticked(words.plain("format", format=each), each is tournament.format),
            actions.SetFormat(id_, each),
            "primary" if each is Format.SWISS and is_too_long(tournament) else None,
        )
        for each in Format
    ]
    return [
        *([button] for button in formats),
        *[to("rounds", "swiss-rounds")] * (tournament.format is Format.SWISS),
        to("length", "round-length"),
        [words.button("start-time", actions.ShowStartTime(id_, 0))],
        to("terms", "tournament-terms"),
        *rulings,
        *start_rows(words, tournament),
        call_off,
    ]


def start_rows(words: Words, tournament: Tournament) -> list[list[Button]]:
    """None while it waits for its check-in."""
    start = words.button("start-tournament", actions.StartTournament(tournament.id))
    return [[start]] if tournament.can_be_started else []


def own_screen(words: Words, member: Followed, panel: Panel, zone: tzinfo | None) -> Screen | None:
    """For a panel that stands in place of the card. None for any other, or one out of date."""
    tournament, id_ = member.tournament, member.tournament.id
    to_menu = ShowTournament(id_, "manage")
    back = [words.button("back", to_menu)]
    if panel.name == "call_off":
        yes = words.button("call-off-tournament-yes", actions.CallOffTournament(id_), "danger")
        asked = map(words.html, call_off_question(tournament, member.player_id))
        return Screen(lines(*asked), [[yes], [words.button("carry-on", to_menu)]])
    for act in get_args(Act):
        if panel.name == f"ask_{act}":
            return _question(words, member, act, panel)
        if panel.name == act and (names := _names(words, member, act)):
            return Screen(words.html(f"choose-{act}"), [*names, back])
    if tournament.state is not State.OPEN:
        return None
    match panel.name:
        case "ask_start" if tournament.can_be_started:
            yes = words.button("start-yes", actions.ConfirmStart(id_), "primary")
            no = words.button("start-no", ShowTournament(id_, "card"))
            asked = map(words.html, start_question(tournament, member.player_id))
            return Screen(lines(*asked), [[yes], [no]])
        case "terms":
            return terms_editor(words, id_, tournament.terms, to_menu, actions.EditTournament)
        case "rounds":
            return _rounds(words, tournament, back)
        case "length":
            return _round_lengths(words, tournament, back)
        case "start_time":
            at = panel.number or int(tournament.starts_at or usual_start(member.now, zone))
            return _start_time(words, member, at, zone, back)
    return None


def _names(words: Words, member: Followed, act: Act) -> list[list[Button]]:
    tournament = member.tournament
    buttons = [
        Button(in_label(words, str, name, 2), AskToRule(tournament.id, act, tournament.round, id_))
        for id_, name in subjects_of(tournament, act, member.player_id).items()
    ]
    return packed(buttons)


def _question(words: Words, member: Followed, act: Act, panel: Panel) -> Screen | None:
    tournament, id_ = member.tournament, member.tournament.id
    current = act == "admit" or panel.round == tournament.round
    if not (current and (asked := question(tournament, act, member.player_id, panel.number))):
        return None
    rule = actions.Rule(id_, act, panel.round, panel.number)
    yes = words.button(f"{act}-yes", rule, "success" if act == "admit" else "danger")
    no = words.button("carry-on", ShowTournament(id_, "manage"))
    return Screen(lines(*map(words.html, asked)), [[yes], [no]])


def _rounds(words: Words, tournament: Tournament, back: list[Button]) -> Screen:
    buttons = [
        Button(ticked(str(each), each == tournament.rounds), actions.SetRounds(tournament.id, each))
        for each in SWISS_ROUNDS
    ]
    most = {fewest_for(each): each for each in SWISS_ROUNDS}
    limits = (words.html("choose-rounds-limit", players=p, rounds=r) for p, r in most.items())
    return Screen(lines(words.html("choose-rounds"), *limits), [*packed(buttons, 4), back])


def _round_lengths(words: Words, tournament: Tournament, back: list[Button]) -> Screen:
    buttons = [
        Button(
            ticked(words.plain("round-length", minutes=each), each == tournament.round_minutes),
            actions.SetRoundMinutes(tournament.id, each),
        )
        for each in ROUND_MINUTES
    ]
    return Screen(words.html("choose-length"), [*packed(buttons), back])


def _start_time(
    words: Words, member: Followed, at: int, zone: tzinfo | None, back: list[Button]
) -> Screen:
    """A step into the past stays where it is, under the finger."""
    tournament, id_ = member.tournament, member.tournament.id

    def step(key: str, to: int) -> Button:
        to = to if times.can_be_proposed(to, member.now) else at
        return words.button(key, actions.ShowStartTime(id_, to))

    day_before, day_after = (times.days_later(at, days, zone) for days in (-1, 1))
    none = words.button("no-start-time", actions.SetStartTime(id_, NO_START_TIME))
    keyboard = [
        [step("quarter-before", at - times.QUARTER), step("quarter-after", at + times.QUARTER)],
        [step("hour-before", at - times.HOUR), step("hour-after", at + times.HOUR)],
        [step("meet-day-before", day_before), step("meet-day-after", day_after)],
        [words.button("set-start-time", actions.SetStartTime(id_, at), "primary")],
        *[[none]] * bool(tournament.starts_at),
        back,
    ]
    about = words.html("choose-start-time", evening=tournament.is_evening)
    time = Markup("<b>{}</b>").format(words.weekday_and_time(at))
    return Screen(lines(about, "", time), keyboard)
