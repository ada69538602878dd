"""Only a group's members see its standings and matches, get its alerts and are rated in it."""

import aiohttp
import pytest

from bot.playground import Fault
from tests.app.players import AppPlayer, Watcher
from tests.support import tables
from tests.support.circle import Circle

DAY = 86400
MEMBERS_ONLY, UNKNOWN = "only for its members", "won’t tell me"


async def test_a_challenge_that_is_passed_on_is_for_members_alone(club, circle):
    anna, bruno, *_ = circle.people
    card, outsider = await circle.ask("challenge"), club.person("Zita")
    assert MEMBERS_ONLY in (await outsider.open(card)).text
    assert "no circle" in (await outsider.say("/standings")).text
    circle.group.join(outsider.phone)
    offer = await outsider.open(card)
    circle.group.leave_unannounced(outsider.phone)
    await club.skip(61)
    assert MEMBERS_ONLY in await outsider.tap("Accept", offer)
    await bruno.tap("Accept", await bruno.open(card))
    assert (len(anna.tables), outsider.tables) == (1, [])
    assert not any(c.params.get("disable_notification") is False for c in sent_to(club, circle))


def sent_to(club, circle):
    calls = [c for c in club.calls("sendMessage") if c.params["chat_id"] == circle.group.id]
    assert calls
    return calls


async def test_whoever_leaves_unannounced_loses_standings_watching_alerts_and_ratings(club, circle):
    anna, bruno, carla, _ = circle.people
    await club.open_app()
    await circle.beat(carla, anna)
    await carla.tap("Tell me", await circle.ask("standings"))
    own, result = await carla.say("/standings"), anna.last
    await carla.tap("Watch", await circle.begin(anna, bruno))
    [(match_id,)] = club.sql("SELECT id FROM matches WHERE finished_at IS NULL")
    circle.group.leave_unannounced(carla.phone)
    await club.skip(5 * 3600)

    heard = len(carla.received)
    await circle.ask("challenge", bruno)
    assert len(carla.received) == heard
    await carla.say("/games")
    assert "Bruno" not in str(tables.labels(carla.last))
    assert MEMBERS_ONLY in await carla.press(f"standings:{circle.group.id}:0:0", own)
    assert "no circle" in (await carla.say("/standings")).text
    async with aiohttp.ClientSession() as session:
        watcher = Watcher(AppPlayer(club, session, carla), match_id)
        assert (await watcher.get(watcher.path)).status == 404
    await anna.tap("Rematch", result)
    await carla.tap("Accept")
    await carla.resign()
    assert club.count("results") == 1


async def test_an_entrant_who_has_left_unannounced_is_dealt_no_further_round(club, circle):
    card, dario = await circle.hold(), circle.people[-1]
    circle.group.leave_unannounced(dario.phone)
    await club.skip(61)
    await circle.finish_round()
    assert ("Dario: 0 (out)" in card.text, dario.tables) == (True, [])


async def test_whoever_has_left_is_no_longer_named_in_the_days_ranking(club, circle):
    bruno, ranking = circle.people[1], await circle.ask("daily")
    await bruno.tap("Play", ranking)
    await club.fast_forward(bruno)
    assert "Bruno" in ranking.text
    circle.group.leave_unannounced(bruno.phone)
    await club.skip(3601)
    assert "Bruno" not in (await circle.ask("daily")).text


@pytest.mark.parametrize(("telling", "later"), [(True, 61), (False, 3601)])
async def test_an_erasure_and_an_old_link_let_nobody_back_in(club, circle, telling, later):
    await circle.beat(*circle.people[2:])
    circle.group.tells_members, bruno = telling, circle.people[1]
    ranking = await circle.ask("daily")
    toast = await bruno.toast_for(ranking.buttons[0].data, ranking)
    circle.group.remove(bruno.phone, by=circle.people[0].phone)
    await bruno.forget()
    await club.skip(later)
    await bruno.say(f"/start {tables.LINK.fullmatch(toast.url)[1]}")
    assert "no circle" in (await bruno.say("/standings")).text


async def test_where_telegram_will_not_say_only_a_recent_act_in_the_group_counts(club, circle):
    circle.group.tells_members = False
    anna, bruno, *_ = circle.people
    card = await circle.ask("challenge")
    assert UNKNOWN in (await bruno.open(card)).text
    await bruno.tap("Tell me", card)
    await bruno.tap("Accept", await bruno.open(card))
    await club.fast_forward(anna)
    assert "won 1 of 1" in (await bruno.say("/standings")).text
    await club.skip(DAY + 1)
    assert "no circle" in (await bruno.say("/standings")).text


async def test_an_entrant_keeps_their_card_where_telegram_will_not_say(club, circle):
    circle.group.tells_members, bruno = False, circle.people[1]
    await circle.hold()
    await club.skip(2 * DAY)
    await bruno.tap("Withdraw", await bruno.say("/tournament"))
    await bruno.tap("Yes")
    assert "You have withdrawn" in bruno.last.text


async def test_an_answer_is_kept_for_a_minute(club, circle):
    await circle.ask("standings")
    for skipped, asked in ((0, 1), (50, 1), (11, 2)):
        await club.skip(skipped)
        await circle.people[0].say("/standings")
        assert len(club.calls("getChatMember")) == asked


async def test_an_upgrade_to_a_supergroup_that_was_missed_is_found_out(club):
    circle = await Circle.of(club, 2, basic=True)
    await circle.beat(*circle.people)
    await club.stop()
    circle.group.upgrade()
    club.clock.skipped += 2 * DAY
    await club.start()
    assert "won 1 of 1" in (await circle.people[0].say("/standings")).text
    assert "won 1 of 1" in (await circle.ask("standings")).text


@pytest.mark.parametrize(("trouble", "counts"), [("a fault", True), ("a refusal", False)])
async def test_the_offer_of_a_rematch_says_truly_whether_it_is_the_groups(
    club, circle, trouble, counts
):
    anna, bruno, *_ = circle.people
    await circle.beat(anna, bruno)
    await club.skip(DAY + 1)
    faults = [Fault.bad_gateway()] * counts
    club.telegram.fault = lambda m, _: faults.pop() if faults and m == "getChatMember" else None
    circle.group.tells_members = trouble != "a refusal"
    result, rematch = anna.find("Rematch")
    anna.phone.press(result, rematch.data)
    await club.wait(1)
    assert ("The group will see" in bruno.last.text) == counts
    await bruno.tap("Accept")
    await bruno.resign()
    assert club.count("results") == 1 + counts
