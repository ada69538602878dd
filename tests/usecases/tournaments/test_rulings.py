"""The organiser's acts decide only what they must, and never in the organiser's own favour."""

import pytest

from bot.model.tournaments.tournament import Format, State
from bot.usecases.matches import alerts, ending
from bot.usecases.people import leaving
from bot.usecases.refusals import Refusal
from bot.usecases.tournaments import joining, organising, rulings
from tests.support.seeding import after_tricks, play_on
from tests.usecases.conftest import ANNA, BRUNO
from tests.usecases.hall import GROUP, OPEN_SEATS

MINUTE = 1 / 60
RATED = "SELECT player_id FROM standings WHERE played > 0"


@pytest.fixture
async def swiss(hall):
    """Of 20 minutes a round, so a turn is held up after two and a half."""
    await hall.open(4, Format.SWISS, minutes=20)
    return hall


async def under_way(hall):
    """A match after its first trick: who is to move, and their opponent."""
    player_id, _, match_id = await hall.mover()
    await hall.desk.do(play_on, hall.chance, hall.chance, player_id, match_id, after_tricks(1))
    seated = f"SELECT player_id FROM seats WHERE match_id = '{match_id}'"
    return [id_ for (id_,) in await hall.sql(f"{seated} ORDER BY awaited_since IS NULL")]


async def result_of(hall, player_id):
    tournament = await hall.state()
    pairing = tournament.pairing_of(player_id, 1)
    winner = None if pairing.winner is None else tournament.entrants[pairing.winner].player_id
    return pairing.outcome, winner


@pytest.mark.parametrize(("minutes", "rated"), [(1, False), (3, True)])
async def test_at_a_close_the_slower_loses_and_is_rated_only_for_holding_it_up(
    swiss, minutes, rated
):
    mover, other = await under_way(swiss)
    await swiss.tick(minutes * MINUTE)
    await swiss.rule("close")
    assert await result_of(swiss, mover) == ("awarded", other)
    assert ((mover,) in await swiss.sql(RATED), (other,) in await swiss.sql(RATED)) == (
        rated,
        False,
    )
    assert ((await swiss.state()).in_break, await swiss.sql(OPEN_SEATS)) == (True, [])


@pytest.mark.parametrize(("minutes", "outcome"), [(1, "void"), (3, "absent")])
async def test_at_a_close_nobody_wins_without_having_come(swiss, minutes, outcome):
    mover, *_ = await swiss.mover()
    await swiss.tick(minutes * MINUTE)
    await swiss.rule("close")
    assert await result_of(swiss, mover) == (outcome, None)


@pytest.mark.parametrize(
    ("minutes", "down", "came", "wins"),
    [
        (4, False, False, True),
        (6, False, False, False),
        (6, False, True, True),
        (6, True, False, True),
    ],
)
async def test_a_removal_gives_no_win_to_somebody_who_had_time_to_come_and_did_not(
    swiss, minutes, down, came, wins
):
    mover, other, match_id = await swiss.mover()
    if came:
        await swiss.desk.do(alerts.note_presence, other, match_id)
    await swiss.tick(minutes * MINUTE, down=down)
    await swiss.rule("remove", mover)
    assert (await result_of(swiss, mover))[1] == (other if wins else None)


async def test_in_a_league_they_could_still_have_come_and_so_win(hall):
    await hall.open(4, Format.SWISS)
    mover, other, _ = await hall.mover()
    await hall.tick(48)
    await hall.rule("remove", mover)
    assert await result_of(hall, mover) == ("walkover", other)


async def test_whoever_closes_a_round_is_not_absent_from_it(swiss):
    mover, other, _ = await swiss.mover()
    swiss.desk.group_admins.add(other)
    await swiss.tick(3 * MINUTE)
    await swiss.rule("close", by=other)
    assert await result_of(swiss, mover) == ("walkover", other)


async def test_at_an_early_close_whoever_has_come_beats_whoever_has_not(swiss):
    mover, _, match_id = await swiss.mover()
    await swiss.desk.do(alerts.note_presence, mover, match_id)
    await swiss.tick(MINUTE)
    await swiss.rule("close")
    assert (await result_of(swiss, mover), await swiss.sql(RATED)) == (("awarded", mover), [])


async def test_whoever_closes_a_round_on_their_own_match_loses_it_even_as_the_quicker(swiss):
    mover, other = await under_way(swiss)
    swiss.desk.group_admins.add(other)
    await swiss.tick(MINUTE)
    await swiss.rule("close", by=other)
    assert await result_of(swiss, mover) == ("awarded", mover)
    assert await swiss.sql(RATED) == [(other,)]


@pytest.mark.parametrize("act", ["award", "remove"])
async def test_nobody_wins_their_own_match_by_a_ruling_until_it_is_held_up(swiss, act):
    mover, other = await under_way(swiss)
    swiss.desk.group_admins.add(other)
    ruling = rulings.rule, other, swiss.id, act, 1, other if act == "award" else mover
    assert await swiss.desk.refusal(*ruling) is Refusal.OWN_MATCH
    await swiss.tick(3 * MINUTE)
    await swiss.desk.do(*ruling)
    assert await result_of(swiss, mover) == ("awarded", other)
    assert (await swiss.state()).is_in(mover) == (act == "award")
    assert await swiss.sql(RATED) == [(mover,)]


@pytest.mark.parametrize("act", ["close", "award", "remove"])
async def test_a_ruling_is_for_the_organiser_and_holds_once_and_in_its_own_round(swiss, act):
    mover, *_ = await swiss.mover()
    asked = swiss.id, act, 1, mover
    assert await swiss.desk.refusal(rulings.rule, BRUNO, *asked) is Refusal.NOT_ORGANISER
    await swiss.desk.do(rulings.rule, ANNA, *asked)
    again = {"award": Refusal.ALREADY_DECIDED, "remove": Refusal.ALREADY_OUT}
    assert await swiss.desk.refusal(rulings.rule, ANNA, *asked) is again.get(
        act, Refusal.ROUND_OVER
    )
    if act != "close":
        await swiss.rule("close")
    await swiss.tick(MINUTE)
    assert (await swiss.state()).round == 2
    assert await swiss.desk.refusal(rulings.rule, ANNA, *asked) is Refusal.ROUND_OVER


async def test_a_match_that_has_just_ended_keeps_its_result_at_a_close(swiss):
    mover, other, match_id = await swiss.mover()
    await swiss.desk.do(ending.resign, other, match_id)
    await swiss.rule("close")
    assert await result_of(swiss, mover) == ("resigned", mover)


async def test_a_latecomer_must_ask_and_then_plays_the_next_round(swiss):
    assert await swiss.desk.refusal(rulings.rule, ANNA, swiss.id, "admit", 1, BRUNO) is (
        Refusal.NOT_ASKING
    )
    late = await swiss.desk.do(swiss.arrive)
    again = await swiss.desk.refusal(joining.join, swiss.players[-1], swiss.id)
    assert (again, (await swiss.state()).is_in(late)) == (Refusal.ALREADY_ASKED, False)
    await swiss.rule("admit", late)
    await swiss.rule("close")
    await swiss.tick(MINUTE)
    assert late in dict(await swiss.sql(OPEN_SEATS)), "the bye goes to somebody else"


@pytest.mark.parametrize(
    "until", ["they withdraw", "they leave", "they are erased", "the last round"]
)
async def test_a_latecomers_request_lasts_only_so_long(hall, until):
    await hall.open(4, Format.SWISS, minutes=20, rounds=2)
    late = await hall.desk.do(hall.arrive)
    if until == "they withdraw":
        await hall.desk.do(joining.withdraw, late, hall.id)
    elif until == "they leave":
        await hall.desk.do(leaving.note_departure, GROUP, late)
    elif until == "they are erased":
        await hall.desk.do(leaving.forget, hall.players[-1])
    else:
        await hall.rule("close")
        await hall.tick(MINUTE)
        refusal = await hall.desk.refusal(joining.join, hall.players[-1], hall.id)
        assert refusal is Refusal.TOURNAMENT_BEGUN
    assert (await hall.state()).latecomers == ()


async def test_an_erased_person_leaves_their_rulings_without_a_name(swiss):
    await swiss.rule("remove", swiss.players[0].id)
    for person in (swiss.players[0], swiss.desk.players[ANNA]):
        await swiss.desk.do(leaving.forget, person)
    [ruling] = (await swiss.state()).rulings
    assert (ruling.by.name, ruling.player.name) == ("", "")


async def test_a_swiss_ends_when_those_who_are_left_have_met(swiss):
    pair = (await swiss.mover())[:2]
    for player in swiss.players:
        if player.id not in pair:
            await swiss.rule("remove", player.id)
    await swiss.rule("award", pair[0])
    assert ((await swiss.state()).state, (await swiss.state()).round) == (State.FINISHED, 1)


async def test_five_minutes_more_are_five_minutes_even_in_extra_time_or_a_break(swiss):
    async def extended():
        await swiss.desk.do(organising.extend, ANNA, swiss.id, int((await swiss.state()).deadline))
        return (await swiss.state()).deadline - swiss.desk.database.clock()

    await swiss.tick(15 * MINUTE)
    mover, *_ = await under_way(swiss)
    await swiss.tick(4 * MINUTE)
    await swiss.desk.do(
        play_on, swiss.chance, swiss.chance, *await seat(swiss, mover), after_tricks(2)
    )
    await swiss.tick(2 * MINUTE)
    assert (await swiss.state()).overtime
    assert await extended() == pytest.approx(300)
    await swiss.rule("close")
    assert await extended() == pytest.approx(420)
    await swiss.tick(6 * MINUTE)
    assert (await swiss.state()).in_break


async def seat(hall, player_id):
    return player_id, dict(await hall.sql(OPEN_SEATS))[player_id]
