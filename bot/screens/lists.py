"""A player's matches, open and past, and what they add up to."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from bot.model.listed_match import ListedMatch
from bot.model.tally import Tally
from bot.screens import actions, names
from bot.screens.cards import meld_name
from bot.screens.screen import Button, Screen, lines
from bot.screens.words import Words
from engine.melds import Meld

HISTORY_PAGE = 8
_OPPONENTS_IN_STATS = 40
_SENT_LISTED = 60
_RECEIVED_LISTED = 20
_OUTCOMES = {"won": "🏆", "lost": "🏳", "drawn": "🤝", "called_off": "➖"}

Met = Mapping[int, str]
"""Everybody the reader has played, for telling namesakes apart."""


class ListedInvitation(NamedTuple):
    """`name` is the other side's, if it has one yet."""

    code: str
    player_id: int | None
    name: str | None
    made_at: float
    in_group: bool = False


def games(
    words: Words,
    met: Met,
    matches: Sequence[ListedMatch],
    received: Sequence[ListedInvitation] = (),
    sent: int = 0,
) -> Screen:
    keyboard, legend = _open_matches(words, met, matches, actions.Resume)
    keyboard += _invitations(words, met, "challenge-from", received[:_RECEIVED_LISTED])
    keyboard = keyboard or [[words.command("challenge")]]
    if sent:
        keyboard.append([words.button("invitations", actions.OpenPage("invitations"), count=sent)])
    waiting = words.html("games-received", count=len(received)) if received else None
    return Screen(lines(words.html("games", count=len(matches)), *legend, waiting), keyboard)


def open_invitations(words: Words, met: Met, sent: Sequence[ListedInvitation]) -> Screen:
    keyboard = _invitations(words, met, "open-invitation", sent[:_SENT_LISTED])
    keyboard.append([words.button("back", actions.OpenPage("games"))])
    return Screen(words.html("open-invitations", count=len(sent)), keyboard)


def resign_which(words: Words, met: Met, matches: Sequence[ListedMatch]) -> Screen:
    keyboard, legend = _open_matches(words, met, matches, actions.AskToResign)
    return Screen(lines(words.html("resign-which"), *legend), keyboard)


def history(words: Words, met: Met, matches: Sequence[ListedMatch], page: int) -> Screen:
    """`matches` holds one more than a page, if there is another page."""
    called = names.apart(met, ((match.opponent_id, match.opponent) for match in matches))
    keyboard = _distinct_rows(
        [
            words.button(
                "past-match",
                actions.ShowResult(match.match_id),
                outcome=_OUTCOMES[match.outcome],
                name=called[match.opponent_id],
                mine=match.mine,
                theirs=match.theirs,
                date=words.day(match.finished_at or 0),
            )
            for match in matches[:HISTORY_PAGE]
        ]
    )
    turns = [words.button("newer", actions.OpenPage("history", page - 1))] if page else []
    if len(matches) > HISTORY_PAGE:
        turns.append(words.button("older", actions.OpenPage("history", page + 1)))
    return Screen(words.html("history", count=len(matches)), keyboard + [turns] * bool(turns))


def stats(
    words: Words, met: Met, records: Sequence[Tally], best_deal: int, melds: Mapping[Meld, int]
) -> Screen:
    called = names.apart(met, (tally[:2] for tally in records))
    records = [tally for tally in records if tally.won or tally.lost or tally.drawn]
    if not records:
        return Screen(words.html("stats-none"), [[words.command("challenge")]])
    won, lost, drawn = (sum(column) for column in zip(*(r[2:5] for r in records), strict=True))
    made = [f"{meld_name(words, meld)} ×{count}" for meld, count in melds.items()]
    text = lines(
        words.html("stats", won=won, lost=lost, drawn=drawn),
        words.html("stats-best", points=best_deal) if best_deal else None,
        words.html("stats-melds", melds=", ".join(made)) if made else None,
        "",
        words.html("stats-opponents"),
        *(
            words.html("stats-opponent", name=called[id_], won=w, lost=l_, drawn=d)
            for id_, _, w, l_, d, _ in records[:_OPPONENTS_IN_STATS]
        ),
    )
    return Screen(text, [[words.command("history")]])


def _open_matches(
    words: Words, met: Met, matches: Sequence[ListedMatch], tap: Callable[[str], actions.Action]
) -> tuple[list[list[Button]], list[Markup]]:
    """Their buttons and, where a name comes twice, a line that says more about each."""
    called = names.apart(met, ((match.opponent_id, match.opponent) for match in matches))
    buttons = [
        words.button(
            "match",
            tap(match.match_id),
            "primary" if match.my_turn and tap is actions.Resume else None,
            my_turn=match.my_turn,
            name=called[match.opponent_id],
            mine=match.mine,
            theirs=match.theirs,
        )
        for match in matches
    ]
    if not names.any_alike([match.opponent for match in matches]):
        return [[button] for button in buttons], []
    legend = [
        words.html(
            "games-match",
            number=number,
            name=called[match.opponent_id],
            target=match.target,
            date=words.day_and_time(match.started_at),
        )
        for number, match in enumerate(matches, 1)
    ]
    return _numbered_rows(buttons), legend


def _invitations(
    words: Words, met: Met, key: str, listed: Sequence[ListedInvitation]
) -> list[list[Button]]:
    called = names.apart(met, ((i.player_id, i.name) for i in listed if i.player_id and i.name))
    buttons = []
    for code, player_id, name, made_at, in_group in listed:
        whoever = words.plain("the-group" if in_group else "anybody")
        label = called.get(player_id or 0, whoever if name is None else names.short(name))
        action = actions.ShowChallenge(code)
        buttons.append(words.button(key, action, name=label, date=words.day(made_at)))
    return _distinct_rows(buttons)


def _distinct_rows(buttons: Sequence[Button]) -> list[list[Button]]:
    distinct = len({button.label for button in buttons}) == len(buttons)
    return [[button] for button in buttons] if distinct else _numbered_rows(buttons)


def _numbered_rows(buttons: Sequence[Button]) -> list[list[Button]]:
    """The number comes first, where a narrow phone cannot cut it off."""
    return [[b._replace(label=f"{number}. {b.label}")] for number, b in enumerate(buttons, 1)]
