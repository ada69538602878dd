"""What each kind of match allows, through the use cases that consult the table."""

import pytest

from bot.model.built_in import COMPUTERS, PRACTICE_COMPUTER
from bot.model.match_kinds import Kind
from bot.storage import seats
from bot.storage.matches import Setup
from bot.usecases.invitations import answering
from bot.usecases.matches import ending, queries
from bot.usecases.matches.starting import start_match
from bot.usecases.refusals import Refusal, RefusedError
from bot.usecases.solo import computer, daily
from engine.match import Match
from engine.players.levels import Level
from engine.rules import Rules
from tests.usecases.conftest import ANNA, BRUNO

OPPONENTS = {
    Kind.FRIENDLY: BRUNO,
    Kind.CIRCLE: BRUNO,
    Kind.TOURNAMENT: BRUNO,
    Kind.COMPUTER: COMPUTERS[Level.CLUB],
    Kind.PRACTICE: PRACTICE_COMPUTER,
}


async def begin(desk, kind):
    anna = desk.players[ANNA]
    if kind is Kind.TUTORIAL:
        return await desk.do(computer.begin_tutorial, anna)
    if kind is Kind.DAILY:
        return (await desk.do(daily.begin, anna)).match_id
    setup = Setup(kind, -1 if kind in (Kind.CIRCLE, Kind.TOURNAMENT) else None)
    return await desk.do(start_match, Match(Rules()), (ANNA, OPPONENTS[kind]), setup)


async def refusal_of(desk, use_case, *arguments):
    try:
        await desk.do(use_case, *arguments)
    except RefusedError as error:
        return error.refusal
    return None


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        (Kind.FRIENDLY, "counts rematch alerts claims"),
        (Kind.CIRCLE, "counts rated rematch alerts claims"),
        (Kind.TOURNAMENT, "counts rated alerts"),
        (Kind.COMPUTER, "counts hints rematch"),
        (Kind.DAILY, "counts sealed"),
        (Kind.PRACTICE, "hints"),
        (Kind.TUTORIAL, ""),
    ],
)
async def test_a_match_allows_what_its_kind_does_and_no_more(desk, kind, expected):
    own = ANNA, await begin(desk, kind)
    no_hints = Refusal.NO_HINTS, Refusal.NO_HINTS_TODAY
    seen = {
        "hints": await refusal_of(desk, computer.ask_for_hint, *own) not in no_hints,
        "alerts": any(row.awaited_since for row in await desk.read(seats.of_match, own[1])),
        "claims": (await desk.read(queries.table, *own)).state.may_call_off,
    }
    await desk.do(ending.resign, *own)
    rows = await desk.rows()
    seen |= {
        "counts": bool(rows["tallies"]),
        "rated": bool(rows["results"]),
        "sealed": await refusal_of(desk, queries.record, *own) is Refusal.SEALED,
        "rematch": await refusal_of(desk, answering.rematch, *own) is None,
    }
    assert {name for name, allowed in seen.items() if allowed} == set(expected.split())
