"""A player's matches, open and past, and what they add up to."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from bot.model.listed_match import ListedMatch
from bot.screens import actions, names
from bot.screens.cards import meld_name
from bot.screens.screen import Button, Screen, lines
from bot.screens.words import Words
from engine.melds import Meld

HISTORY_PAGE = 8
_OPPONENTS_IN_STATS = 40
_INVITATIONS_LISTED = 60
_OUTCOMES = {"won": "🏆", "lost": "🏳", "drawn": "🤝", "called_off": "➖"}


def games(words: Words, matches: Sequence[ListedMatch], invitations: int) -> Screen:
    keyboard = [
        [Button(_label(words, m), actions.Resume(m.match_id), "primary" if m.my_turn else None)]
        for m in matches
    ] or [[words.command("challenge")]]
    if invitations:
        keyboard.append(
            [words.button("invitations", actions.OpenPage("invitations"), count=invitations)]
        )
    return Screen(words.html("games", count=len(matches)), keyboard)


def open_invitations(words: Words, invitations: Sequence[tuple[str, str | None, float]]) -> Screen:
    """Each is given as its code, who it is for, and when it was made."""
    keyboard = [
        [
            words.button(
                "open-invitation",
                actions.ShowChallenge(code),
                name=words.plain("anybody") if guest is None else names.short(guest),
                date=_date(words, made_at),
            )
        ]
        for code, guest, made_at in invitations[:_INVITATIONS_LISTED]
    ]
    keyboard.append([words.button("back", actions.OpenPage("games"))])
    return Screen(words.html("open-invitations", count=len(invitations)), keyboard)


def resign_which(words: Words, matches: Sequence[ListedMatch]) -> Screen:
    keyboard = [[Button(_label(words, m), actions.AskToResign(m.match_id))] for m in matches]
    return Screen(words.html("resign-which"), keyboard)


def history(words: Words, matches: Sequence[ListedMatch], page: int) -> Screen:
    """`matches` holds one more than a page, if there is another page."""
    keyboard = [
        [
            words.button(
                "past-match",
                actions.ShowResult(match.match_id),
                outcome=_OUTCOMES[match.outcome],
                name=names.short(match.opponent),
                mine=match.mine,
                theirs=match.theirs,
                date=_date(words, match.finished_at or 0),
            )
        ]
        for match in matches[:HISTORY_PAGE]
    ]
    turns = [words.button("newer", actions.OpenPage("history", page - 1))] if page else []
    if len(matches) > HISTORY_PAGE:
        turns.append(words.button("older", actions.OpenPage("history", page + 1)))
    return Screen(words.html("history", count=len(matches)), keyboard + [turns] * bool(turns))


def stats(
    words: Words,
    records: Sequence[tuple[str, int, int, int]],
    best_deal: int,
    melds: Mapping[Meld, int],
) -> Screen:
    """`records` gives each opponent's name with the matches won, lost and drawn against them."""
    records = [record for record in records if any(record[1:])]
    if not records:
        return Screen(words.html("stats-none"), [[words.command("challenge")]])
    won, lost, drawn = (sum(column) for column in zip(*(r[1:] for r in records), strict=True))
    made = [f"{meld_name(words, meld)} ×{count}" for meld, count in melds.items()]
    text = lines(
        words.html("stats", won=won, lost=lost, drawn=drawn),
        words.html("stats-best", points=best_deal) if best_deal else None,
        words.html("stats-melds", melds=", ".join(made)) if made else None,
        "",
        words.html("stats-opponents"),
        *(
            words.html("stats-opponent", name=names.short(name), won=w, lost=l_, drawn=d)
            for name, w, l_, d in records[:_OPPONENTS_IN_STATS]
        ),
    )
    return Screen(text, [[words.command("history")]])


def _label(words: Words, match: ListedMatch) -> str:
    return words.plain(
        "button-match",
        my_turn=match.my_turn,
        name=names.short(match.opponent),
        mine=match.mine,
        theirs=match.theirs,
    )


def _date(words: Words, moment: float) -> str:
    return words.day(datetime.fromtimestamp(moment, UTC))
