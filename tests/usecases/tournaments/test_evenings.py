"""An evening's start time and check-in, and how it shares a group with a league."""

import pytest

from bot.model.changes import RoundNews
from bot.model.circles import Venue
from bot.model.people import Identity
from bot.model.tournaments.choices import NO_START_TIME, Choices
from bot.model.tournaments.tournament import Format, State
from bot.storage.core.schema import uptime
from bot.storage.tournaments import tournaments
from bot.usecases.admin import outages
from bot.usecases.circles import membership
from bot.usecases.refusals import Refusal
from bot.usecases.tournaments import arranging, joining, organising
from bot.wording.tournaments.outlook import plan_lines
from bot.wording.words import wording_for
from tests.usecases.conftest import ANNA, BRUNO
from tests.usecases.hall import FIRST, GROUP, OPEN_SEATS, Hall

MINUTE, HOUR = 1 / 60, 3600


@pytest.fixture
async def evening(hall):
    """Five have joined, and it starts in two hours. `reminded` lists who has been asked."""
    hall.starts_at, hall.reminded = hall.desk.database.clock() + 2 * HOUR, []
    hall.desk.database.followers.append(
        lambda change: hall.reminded.extend(
            [change.player_id]
            if isinstance(change, RoundNews) and change.news == "check_in"
            else []
        )
    )
    await hall.announce(5, Choices(starts_at=hall.starts_at))
    return hall


async def check_in(hall, players):
    for player in players:
        assert await hall.desk.do(joining.join, player, hall.id) == "checked_in"


async def seated(hall):
    return len(await hall.sql(OPEN_SEATS))


async def test_it_starts_on_time_with_those_who_have_checked_in(evening):
    assert (
        await evening.desk.refusal(organising.start, ANNA, evening.id) is Refusal.STARTS_BY_ITSELF
    )
    await evening.tick(104 * MINUTE)
    early = await evening.desk.refusal(joining.join, evening.players[0], evening.id)
    assert (early, evening.reminded) == (Refusal.ALREADY_ENTERED, [])
    await evening.tick(2 * MINUTE)
    assert evening.reminded == [player.id for player in evening.players]
    await check_in(evening, evening.players[:3])
    walks_in = await evening.desk.do(evening.arrive)
    await evening.tick(13 * MINUTE)
    assert not await seated(evening)
    await evening.tick(2 * MINUTE)
    assert list(dict(await evening.sql(OPEN_SEATS))) == [FIRST, FIRST + 1, FIRST + 2, walks_in]
    assert await evening.desk.do(joining.join, evening.players[3], evening.id) == "asked"


@pytest.mark.parametrize(("minutes", "state"), [(50, State.RUNNING), (None, State.LAPSED)])
async def test_with_too_few_it_waits_an_hour_for_more(evening, minutes, state):
    await evening.tick(106 * MINUTE)
    await check_in(evening, evening.players[:3])
    assert (
        await evening.desk.refusal(organising.start, ANNA, evening.id) is Refusal.TOO_FEW_ENTRANTS
    )
    for minute in range(-10, 65, 5):
        if minute == minutes:
            await check_in(evening, evening.players[3:4])
        await evening.tick(5 * MINUTE)
    assert (await evening.state()).state is state


async def test_an_outage_beforehand_leaves_the_start_where_it_was_announced(evening):
    await evening.tick(1, down=True)
    assert ((await evening.state()).deadline, evening.reminded) == (evening.starts_at, [])


async def test_after_an_outage_over_the_start_the_others_have_time_to_check_in(evening):
    await evening.tick(106 * MINUTE)
    await check_in(evening, evening.players[:4])
    await evening.tick(30 * MINUTE, down=True)
    await evening.tick(4 * MINUTE)
    await check_in(evening, evening.players[4:])
    await evening.tick(2 * MINUTE)
    assert (await seated(evening), len((await evening.state()).entrants)) == (4, 5)


async def test_a_wrong_clock_that_is_put_right_starts_nothing_early(evening):
    await evening.tick(2, down=True)
    await check_in(evening, evening.players)
    await evening.tick(-2, down=True)
    await evening.tick(1.9)
    assert not await seated(evening)
    await evening.tick(7 * MINUTE)
    assert await seated(evening) == 4


@pytest.mark.parametrize("later", [HOUR, None])
async def test_a_new_time_or_none_undoes_the_check_in(evening, later):
    await evening.tick(106 * MINUTE)
    await check_in(evening, evening.players[:4])
    starts_at = evening.starts_at + later if later else NO_START_TIME
    await evening.desk.do(arranging.arrange, ANNA, evening.id, Choices(starts_at=starts_at))
    await evening.tick(30 * MINUTE)
    tournament = await evening.state()
    assert (tournament.state, len(tournament.starters)) == (State.OPEN, 5)
    assert not any(entrant.present for entrant in tournament.entrants)


async def test_those_who_have_checked_in_stay_so_when_it_is_put_off_a_little(evening):
    await evening.tick(118 * MINUTE)
    await check_in(evening, evening.players[:4])
    later = Choices(starts_at=evening.starts_at + HOUR / 4)
    await evening.desk.do(arranging.arrange, ANNA, evening.id, later)
    evening.reminded.clear()
    await evening.tick(3 * MINUTE)
    assert (evening.reminded, await seated(evening)) == ([evening.players[4].id], 0)
    await evening.tick(15 * MINUTE)
    assert await seated(evening) == 4


async def test_the_plan_expects_all_who_have_joined_and_says_what_those_present_would_play(hall):
    async def plan():
        lines = plan_lines(wording_for("en"), await hall.state())
        return {key: given["rounds"] for key, given in lines if "rounds" in given}

    await hall.announce(8, Choices(rounds=4, starts_at=hall.desk.database.clock() + HOUR))
    await hall.tick(46 * MINUTE)
    assert await plan() == {"plan-ends": 4}
    await check_in(hall, hall.players[:4])
    assert await plan() == {"plan-ends": 4, "plan-so-far": 3}
    await check_in(hall, hall.players[4:7])
    assert await plan() == {"plan-ends": 4}


@pytest.mark.parametrize("extensions", [0, 2])
async def test_a_break_is_a_fifth_of_the_time_played_whatever_the_deadline(hall, extensions):
    await hall.open(4, Format.SWISS, minutes=10)
    for _ in range(extensions):
        await hall.desk.do(organising.extend, ANNA, hall.id, int((await hall.state()).deadline))
    await hall.tick(5 * MINUTE)
    await hall.rule("close")
    assert (await hall.state()).deadline - hall.desk.database.clock() == pytest.approx(60, abs=1)


async def test_a_last_minute_change_leaves_time_to_withdraw(evening):
    await evening.tick(106 * MINUTE)
    await check_in(evening, evening.players)
    await evening.tick(13.5 * MINUTE)
    await evening.desk.do(arranging.arrange, ANNA, evening.id, Choices(minutes=30))
    for expected in (0, 4):
        await evening.tick(1.25 * MINUTE)
        assert await seated(evening) == expected


@pytest.mark.parametrize("hours", [-1, 31 * 24])
async def test_a_start_lies_within_the_next_thirty_days(evening, hours):
    choices = Choices(starts_at=evening.desk.database.clock() + hours * HOUR)
    refusal = await evening.desk.refusal(arranging.arrange, ANNA, evening.id, choices)
    assert refusal is Refusal.BAD_START_TIME


async def test_a_round_with_nobody_there_is_over_at_its_deadline_and_a_break_follows(hall):
    await hall.open(4, Format.SWISS, minutes=10)
    seen = []
    for _ in range(13):
        await hall.tick(MINUTE)
        tournament = await hall.state()
        seen.append("break" if tournament.in_break else tournament.round)
    assert seen == [1] * 9 + ["break"] * 2 + [2] * 2


async def test_a_league_blocks_an_evening_neither_for_its_group_nor_for_its_players(hall):
    await hall.open(4, Format.ROUND_ROBIN)
    evening = Hall(hall.desk, 1)
    await evening.open(4, Format.SWISS, minutes=None)
    assert (await evening.state()).is_evening
    assert await seated(hall) == 8
    bruno = Identity(BRUNO, "Bruno", None, "en")
    for format_ in (Format.SWISS, Format.KNOCKOUT):
        third = arranging.announce, bruno, Venue(GROUP), Choices(format_)
        assert await hall.desk.refusal(*third) is Refusal.ONE_OF_EACH


@pytest.mark.parametrize(("by", "held"), [(ANNA, 1), (BRUNO, 2)])
async def test_asking_for_a_swiss_changes_only_ones_own_open_league(hall, by, held):
    await hall.announce(0, Choices())
    await Hall(hall.desk, 1).announce(0, Choices(Format.SWISS), organiser=by)
    found = await hall.desk.do(tournaments.in_group, GROUP)
    assert (len(found), sum(each.format is Format.SWISS for each in found)) == (held, 1)


@pytest.mark.parametrize(("hours", "clash"), [(1, True), (24, False)])
async def test_a_player_may_join_two_evenings_unless_they_overlap(hall, hours, clash):
    await hall.open(4, Format.SWISS, minutes=20)
    other = Hall(hall.desk, 1, group=GROUP - 1)
    await other.announce(0, Choices(starts_at=hall.desk.database.clock() + hours * HOUR))
    await hall.desk.do(membership.note_act, GROUP - 1, FIRST)
    if clash:
        refusal = await hall.desk.refusal(joining.join, hall.players[0], other.id)
        assert refusal is Refusal.IN_ANOTHER_TOURNAMENT
    else:
        assert await hall.desk.do(joining.join, hall.players[0], other.id) == "joined"


async def test_only_a_swiss_takes_more_than_thirty_two(hall):
    await hall.announce(33, Choices(Format.SWISS))
    refusal = await hall.desk.refusal(arranging.arrange, ANNA, hall.id, Choices(Format.KNOCKOUT))
    assert refusal is Refusal.TOO_MANY_ENTRANTS


async def test_a_damaged_record_of_uptime_does_not_make_an_evening_last_for_days(hall):
    await hall.open(4, Format.SWISS, minutes=20)
    await hall.tick(MINUTE)
    await hall.desk.do(lambda tx: tx.execute(uptime.update(), {"seen_at": -7.0}))
    await hall.desk.do(outages.note_uptime, None)
    deadline = (await hall.state()).deadline
    assert deadline - hall.desk.database.clock() == pytest.approx(2 * HOUR)
    more = organising.extend, ANNA, hall.id, int(deadline)
    assert await hall.desk.refusal(*more) is Refusal.LONG_ENOUGH
