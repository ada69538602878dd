"""A tournament's message: in its group, and in private for a player or whoever runs it."""

from datetime import tzinfo
from typing import get_args

from markupsafe import Markup

from bot.chat.screens import actions
from bot.chat.screens.actions import ShowResults, ShowTournament
from bot.chat.screens.app import App
from bot.chat.screens.labels import first_fitting
from bot.chat.screens.screen import Button, Keyboard, Screen, Style, Target, lines, paragraphs
from bot.chat.screens.tournaments import organising, text
from bot.chat.screens.tournaments.panel import Panel
from bot.chat.screens.words import Words
from bot.model.tournaments.tournament import UNFINISHED, Followed, State, Tournament
from bot.wording import names
from bot.wording.tournaments.outlook import way_in
from bot.wording.tournaments.own_place import status_line
from bot.wording.tournaments.results import called_in, outcome_line

_BOARDS = 16
_ORGANISING = (*get_args(actions.OrganisersPanel), "close", "start_time")


def in_group(words: Words, tournament: Tournament, app: App | None) -> Screen:
    """What needs a question, or a choice, goes on in private, where it is in nobody's way."""
    id_, card = tournament.id, text.card(words, tournament, None, None, live=True)
    keyboard = join_rows(words, tournament)
    if app:
        boards = ShowTournament(id_, "watch")
        keyboard += _watch_rows(words, tournament, app.from_group("tournament", id_, boards))
    keyboard += _results_rows(words, tournament, card)
    if tournament.state is State.FINISHED:
        keyboard += _export_rows(words, tournament)
    if tournament.state in UNFINISHED:
        manage = words.button("manage", ShowTournament(id_, "manage"))
        keyboard.append([words.button("leave", actions.Leave(id_)), manage])
    if tournament.state is State.OPEN:
        keyboard += organising.start_rows(words, tournament)
    return Screen(card.html, keyboard)


def result_in_group(words: Words, tournament: Tournament) -> Screen:
    return Screen(words.html(outcome_line(words, tournament)), table_rows(words, tournament))


def in_private(
    words: Words, member: Followed, panel: Panel, app: App | None, zone: tzinfo | None
) -> Screen:
    tournament = member.tournament
    id_, state = tournament.id, tournament.state
    unfinished = state in UNFINISHED
    above = words.html("circle-title", group=names.of_group(words, member.group_title))
    if panel.name == "results" and tournament.round:
        return _results(words, tournament, panel.number)
    if panel.name == "watch" and app:
        card = text.card(words, tournament, above, words.html("watch-face-up"), live=False)
        back = [words.button("back", ShowTournament(id_, "card"))]
        return Screen(card.html, [*_boards(words, tournament, app), back])
    if panel.name == "leave" and tournament.is_in(member.player_id):
        yes = words.button("leave-yes", actions.ConfirmLeave(id_), "danger")
        no = words.button("leave-no", ShowTournament(id_, "card"))
        question = "leave-early" if state is State.OPEN else "leave-question"
        return Screen(words.html(question), [[yes], [no]])
    if unfinished and (screen := organising.own_screen(words, member, panel, zone)):
        return screen
    if unfinished and panel.name.removeprefix("ask_") in _ORGANISING:
        card = text.card(words, tournament, above, None, live=False)
        return Screen(card.html, organising.menu(words, member))
    below = _own_lines(words, member, changed=panel.name == "changed")
    card = text.card(words, tournament, above, below, live=False)
    looking = _watch_rows(words, tournament, ShowTournament(id_, "watch")) if app else []
    looking += _results_rows(words, tournament, card) + _export_rows(words, tournament)
    return Screen(card.html, _own_rows(words, member, looking) if unfinished else looking)


def join_rows(words: Words, tournament: Tournament) -> list[list[Button]]:
    if (key := way_in(tournament)) is None:
        return []
    style: Style | None = "success" if tournament.state is State.OPEN else None
    return [[words.button(key, actions.Join(tournament.id), style)]]


def table_rows(words: Words, tournament: Tournament) -> list[list[Button]]:
    """The way to its card, from another message."""
    final = tournament.state is State.FINISHED
    button = words.button("tournament-table", actions.OpenTournament(tournament.id), final=final)
    return [[button]] if tournament.round else []


def _own_lines(words: Words, member: Followed, *, changed: bool) -> Markup | None:
    tournament, player_id = member.tournament, member.player_id
    if (status := status_line(words, tournament, player_id)) is None:
        return None
    if not (changed and tournament.state is State.OPEN):
        return words.html(status)
    to_do = words.html(status) if tournament.must_check_in(player_id) else None
    return lines(words.html("terms-changed"), to_do)


def _own_rows(words: Words, member: Followed, looking: Keyboard) -> Keyboard:
    tournament, player_id = member.tournament, member.player_id
    id_, keyboard = tournament.id, list(looking)
    if (pairing := tournament.open_pairing_of(player_id)) and pairing.match_id:
        resume = words.button("my-table", actions.Resume(pairing.match_id), "primary")
        keyboard.insert(0, [resume])
    if tournament.must_check_in(player_id):
        keyboard = [*join_rows(words, tournament), *keyboard]
    if tournament.state is State.OPEN and member.newcomer:
        keyboard.append([words.command("tutorial")])
    if player_id == tournament.organiser_id:
        keyboard.append([words.button("manage", ShowTournament(id_, "manage"))])
    if tournament.may_leave(player_id):  # Last, where No will be, so a second tap is harmless.
        keyboard.append([words.button("leave", actions.Leave(id_))])
    elif tournament.may_join(player_id):
        keyboard += join_rows(words, tournament)
    return keyboard


def _results(words: Words, tournament: Tournament, page: int) -> Screen:
    id_, pages = tournament.id, text.pages(words, tournament)
    page = min(page, len(pages) - 1)
    turns = [
        words.button(key, ShowResults(id_, to))
        for key, to in (("results-before", page - 1), ("results-after", page + 1))
        if 0 <= to < len(pages)
    ]
    heading = words.html("results-page", page=page + 1, pages=len(pages))
    back = [words.button("back", ShowTournament(id_, "card"))]
    return Screen(paragraphs([heading], [pages[page]]), [*[turns] * bool(turns), back])


def _results_rows(words: Words, tournament: Tournament, card: text.Card) -> list[list[Button]]:
    button = words.button("all-results", ShowResults(tournament.id, 0))
    return [[button]] if tournament.round and not card.whole else []


def _export_rows(words: Words, tournament: Tournament) -> list[list[Button]]:
    button = words.button("export-results", actions.ExportResults(tournament.id))
    return [[button]] if tournament.round else []


def _watch_rows(words: Words, tournament: Tournament, target: Target) -> list[list[Button]]:
    key = {State.RUNNING: "watch", State.FINISHED: "watch-again"}.get(tournament.state)
    return [[words.button(key, target)]] if key else []


def _boards(words: Words, tournament: Tournament, app: App) -> Keyboard:
    """The latest matches, each with as much of its two names as fits."""
    called, rows = called_in(tournament), []
    for pairing in [pairing for pairing in tournament.pairings if pairing.match_id][-_BOARDS:]:
        pair = [words.name(called[number]) for number in pairing.sides if number is not None]
        mark = "" if pairing.outcome or tournament.state is not State.RUNNING else "👀 "
        label = first_fitting(
            mark + " – ".join(names.shown(name, longest) for name in pair)
            for longest in range(20, 0, -1)
        )
        rows.append([Button(label, app.at("watch", pairing.match_id))])
    return rows
