"""A knockout's rows, ratings and card agree with its matches, replayed from their moves."""

import math
from collections import defaultdict
from typing import NamedTuple

from bot.screens.actions import Join, Leave, TurnAction
from engine.events import TrickWon
from tests.chaos.reading import announces_a_winner, first_of
from tests.chaos.saved import Saved
from tests.support.circle import recomputed_ratings, stored_ratings

_HEADINGS = ("Round 1 of 4", "Quarter-finals", "Semi-finals", "Final")
_PAIRINGS = """
    SELECT round, match_id, one.player_id, other.player_id, through.player_id FROM pairings
    LEFT JOIN entrants AS one ON one.number = first
    LEFT JOIN entrants AS other ON other.number = second
    LEFT JOIN entrants AS through ON through.number = winner
    ORDER BY round, board
"""
_RESULTS = """
    SELECT match_id, one.player_id, other.player_id, results.winner, matches.winner FROM results
    JOIN matches ON matches.id = match_id
    JOIN standings AS one ON one.number = first
    JOIN standings AS other ON other.number = second
"""


class Pairing(NamedTuple):
    """As saved, with players' ids."""

    match: Saved | None
    players: set[int]
    winner: int | None


def rounds_of(database, matches):
    """The run holds no other tournament, and no other group."""
    by_id, rounds = {match.id: match for match in matches}, defaultdict(list)
    for number, match_id, *players, winner in database.rows(_PAIRINGS):
        rounds[number].append(Pairing(by_id.get(match_id), set(players), winner))
    return list(rounds.values())


def wrong_rounds(database, entrants, rounds, matches):
    """`matches` are all in which any of the `entrants` has a seat."""
    if (states := database.rows("SELECT state FROM tournaments")) != [("finished",)]:
        yield f"there should be one finished tournament, and there are {states}"
    paired = [pairing.match for pairings in rounds for pairing in pairings]
    if None in paired or sorted(m.id for m in paired) != sorted(m.id for m in matches):
        yield f"{len(paired)} pairings do not have one each of the {len(matches)} matches"
        return
    left = entrants
    for number, pairings in enumerate(rounds, start=1):
        if sorted(player for each in pairings for player in each.players) != sorted(left):
            yield f"round {number} is not between those who were still in"
        for match, players, winner in pairings:
            if players != set(match.seats):
                yield f"a match of round {number} seats others than its pairing"
            elif match.seats.get(winner) != _winning_seat(match):
                yield f"a pairing of round {number} has another winner than its match"
        left = [each.winner for each in pairings]
    if len(left) != 1:
        yield f"{len(left)} players are left at the end"


def overlaps(sights, history):
    """By the order of the taps, since the bot's own times follow a clock that is stepped."""
    ids = list(history.matches)
    for sight in sights:
        if button := first_of(TurnAction, sight.data):
            earlier = ids[: ids.index(button.match_id)] if button.match_id in ids else ids
            if any(history.ended_by(match_id, 0) >= sight.acts for match_id in earlier):
                yield "a table came while their match before was still in play"


def wrong_ratings(database, matches):
    due = [(m.id, *m.seats, m.last.winner, m.last.winner) for m in matches if m.last.over]
    if sorted(results := database.rows(_RESULTS)) != sorted(due):
        yield f"the {len(results)} results are not those of the {len(due)} finished matches"
        return
    stored, recomputed = stored_ratings(database.rows), recomputed_ratings(database.rows)
    if stored.keys() != recomputed.keys() or not all(
        all(map(math.isclose, stored[line], recomputed[line])) for line in stored
    ):
        yield "the stored ratings are not those that the results give"


def wrong_card(messages, rounds):
    """`messages` are the group's, and `rounds` have been found to be true."""
    card = [m for m in messages if m.text.startswith("🏆 Tournament")][-1]
    shown, heading = defaultdict(list), None
    *lines, last = filter(None, card.text.splitlines())
    for line in lines:
        if line in _HEADINGS:
            heading = line
        elif heading:
            shown[heading].append(line)
    for heading, pairings in zip(_HEADINGS[-len(rounds) :], rounds, strict=True):
        if shown[heading] != [_line_for(pairing.match) for pairing in pairings]:
            yield f"it is wrong under '{heading}'"
    if last != f"🏆 {champion_of(rounds)} wins the tournament!":
        yield "it does not name the winner"
    if first_of(Join | Leave, (button.data for button in card.buttons)):
        yield "it still has a button to join or withdraw"


def wrong_announcement(messages, champion):
    told = [message.text for message in messages if announces_a_winner(message)]
    if not told or not all(champion in text for text in told):
        yield "the winner was not announced, or another was"


def champion_of(rounds):
    [final] = rounds[-1]
    return final.match.names[_winning_seat(final.match)]


def _winning_seat(match):
    """A draw goes to whoever took the last trick. None while it is in play."""
    state = match.last
    if state.over and state.winner is None:
        return [event for event in state.deals[-1].events if isinstance(event, TrickWon)][-1].seat
    return state.winner


def _line_for(match):
    seat, totals = _winning_seat(match), match.last.totals
    winner, loser = match.names[seat], match.names[1 - seat]
    if match.resigned is not None:
        return f"✅ {winner} beats {loser} by resignation"
    how = f": {winner} goes through by the last trick" if match.last.winner is None else ""
    return f"✅ {winner}\xa0{totals[seat]} · {loser}\xa0{totals[1 - seat]}{how}"
