"""A tournament's message: in its group, and in private for a player or whoever runs it."""

from markupsafe import Markup

from bot.chat.screens import actions
from bot.chat.screens.actions import ShowTournament
from bot.chat.screens.app import App
from bot.chat.screens.labels import first_fitting, packed
from bot.chat.screens.screen import Button, Keyboard, Screen, Target, lines, ticked
from bot.chat.screens.terms import terms_editor
from bot.chat.screens.tournaments.text import tournament_text
from bot.chat.screens.words import Words
from bot.model.tournaments.tournament import ROUND_HOURS, Followed, Format, State, Tournament
from bot.wording import names
from bot.wording.tournaments import called_in

_BOARDS = 16


def in_group(words: Words, tournament: Tournament, app: App | None) -> Screen:
    """What needs a question, or a choice, goes on in private, where it is in nobody's way."""
    id_ = tournament.id
    leave = words.button("leave", actions.Leave(id_))
    manage = words.button("manage", ShowTournament(id_, "manage"))
    keyboard = []
    if app:
        boards = ShowTournament(id_, "watch")
        circle = app.from_group("circle", tournament.venue.group_id, boards)
        # The circle's screen shows only its newest tournament.
        running = tournament.state is State.RUNNING
        keyboard = _watch_rows(words, tournament, circle if running else boards)
    if tournament.state is State.OPEN:
        join = words.button("join", actions.Join(id_), "success")
        keyboard = [[join], [leave, manage], [_start(words, tournament)]]
    elif tournament.state is State.RUNNING:
        keyboard.append([leave, manage])
    return Screen(tournament_text(words, tournament, None, None, live=True), keyboard)


def in_private(words: Words, member: Followed, panel: str | None, app: App | None) -> Screen:
    tournament = member.tournament
    id_, state = tournament.id, tournament.state
    back = words.button("back", ShowTournament(id_, "card"))
    below: Markup | None = None
    keyboard: Keyboard
    if panel == "watch" and app:
        below, keyboard = words.html("watch-face-up"), _boards(words, tournament, app)
        keyboard = [*keyboard, [back]] if state is State.RUNNING else keyboard
    elif state not in (State.OPEN, State.RUNNING):
        keyboard = []
    elif panel == "terms" and state is State.OPEN:
        done = ShowTournament(id_, "manage")
        return terms_editor(words, id_, tournament.terms, done, actions.EditTournament)
    elif panel == "call_off":
        yes = words.button("call-off-tournament-yes", actions.CallOffTournament(id_), "danger")
        no = words.button("call-off-tournament-no", ShowTournament(id_, "manage"))
        own = tournament.pairing_of(member.player_id, tournament.round)
        cost = words.html("call-off-own-match") if own and not own.outcome else None
        return Screen(lines(words.html("call-off-tournament"), cost), [[yes], [no]])
    elif panel == "leave" and tournament.is_in(member.player_id):
        yes = words.button("leave-yes", actions.ConfirmLeave(id_), "danger")
        no = words.button("leave-no", ShowTournament(id_, "card"))
        return Screen(words.html("leave-question"), [[yes], [no]])
    elif panel in ("manage", "terms"):
        below = words.html("manage-choices") if state is State.OPEN else None
        keyboard = _managing(words, tournament)
    else:
        below, keyboard = _own(words, member, app=bool(app), changed=panel == "changed")
    above = words.html("circle-title", group=names.of_group(words, member.group_title))
    return Screen(tournament_text(words, tournament, above, below, live=False), keyboard)


def _own(
    words: Words, member: Followed, *, app: bool, changed: bool
) -> tuple[Markup | None, Keyboard]:
    tournament, player_id = member.tournament, member.player_id
    id_, is_in, is_open = tournament.id, tournament.is_in(player_id), tournament.state is State.OPEN
    keyboard = _watch_rows(words, tournament, ShowTournament(id_, "watch")) if app else []
    pairing = tournament.pairing_of(player_id, tournament.round)
    if pairing and pairing.match_id and not pairing.outcome:
        resume = words.button("my-table", actions.Resume(pairing.match_id), "primary")
        keyboard.insert(0, [resume])
    if is_open and member.newcomer:
        keyboard.append([words.command("tutorial")])
    if player_id == tournament.organiser_id:
        keyboard.append([words.button("manage", ShowTournament(id_, "manage"))])
    if is_in:  # Last, where No will be, so that a second tap withdraws nobody.
        keyboard.append([words.button("leave", actions.Leave(id_))])
    elif is_open:
        keyboard.append([words.button("join", actions.Join(id_), "success")])
    if is_in and is_open:
        return words.html("terms-changed" if changed else "joined"), keyboard
    number = tournament.number_of(player_id)
    withdrawn = number is not None and tournament.entrants[number].withdrawn
    return words.html("you-are-out") if withdrawn else None, keyboard


def _managing(words: Words, tournament: Tournament) -> Keyboard:
    id_, hours = tournament.id, tournament.round_hours
    call_off = [words.button("call-off-tournament", ShowTournament(id_, "call_off"))]
    if tournament.state is State.RUNNING:
        extend = actions.ExtendRound(id_, int(tournament.deadline))
        return [[words.button("extend", extend, hours=hours)], call_off]
    formats = [
        Button(
            ticked(words.plain("format", format=each), each is tournament.format),
            actions.SetFormat(id_, each),
        )
        for each in Format
    ]
    lengths = [
        Button(
            ticked(words.plain("round-length", hours=each), each == hours),
            actions.SetRoundHours(id_, each),
        )
        for each in ROUND_HOURS
    ]
    terms = [words.button("tournament-terms", ShowTournament(id_, "terms"))]
    rows = [[button] for button in formats]
    return [*rows, *packed(lengths), terms, [_start(words, tournament)], call_off]


def _start(words: Words, tournament: Tournament) -> Button:
    return words.button("start-tournament", actions.StartTournament(tournament.id))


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
