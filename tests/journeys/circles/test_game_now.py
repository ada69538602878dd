"""Open challenges in a group: their few hours, and alerts of them."""

from tests.support import tables

HOUR = 3600


async def test_an_open_challenge_lapses_after_six_hours_unless_repeated(club, circle):
    anna, bruno, carla, _ = circle.people
    await circle.ask("challenge")
    to_one = await circle.ask("challenge @somebody", carla)
    await club.skip(5 * HOUR)
    card = await circle.ask("challenge")
    code, opened = tables.code_in(card), await bruno.open(card)
    await club.skip(5.9 * HOUR)
    assert all("Open until" in message.text for message in (card, opened))
    await club.skip(0.2 * HOUR)
    assert all("they last 6 hours" in m.text and not m.buttons for m in (card, opened))
    assert "expired" in (await bruno.say(f"/start {code}")).text
    assert "no open matches" in (await anna.say("/games")).text
    assert to_one.buttons


async def test_those_who_ask_are_told_at_a_bounded_rate(club, circle):
    anna, bruno, carla, dario = circle.people
    table = await circle.ask("standings")
    for person in (anna, bruno):
        assert "once in 4 hours" in await person.tap("Tell me", table)
    await circle.ask("challenge")
    assert "Anna is looking for a game in Famiglia" in bruno.last.text
    await circle.ask("challenge", carla)
    await circle.ask("challenge")
    assert [len(person.alerts) for person in circle.people] == [1, 1, 0, 0]
    assert "Bruno" not in "".join(message.text for message in circle.posted)

    await club.skip(4 * HOUR + 1)
    await circle.ask("challenge @somebody", dario)
    assert len(bruno.alerts) == 1
    await circle.ask("challenge", dario)
    hers = anna.last
    await bruno.tap("Accept")
    assert dario.tables
    assert ("already been accepted" in hers.text, hers.buttons) == (True, [])


async def test_a_stranger_can_ask_and_anybody_can_stop(club, circle):
    zoe = club.person("Zoe")
    circle.group.join(zoe.phone)
    await zoe.tap("Tell me", await circle.ask("challenge"))
    assert "once in 4 hours" in zoe.last.text
    await circle.ask("challenge", circle.people[1])
    offer = zoe.last
    assert "No more alerts" in await zoe.tap("Stop these alerts", offer)
    assert "Stop" not in str(tables.labels(offer))
    await club.skip(5 * HOUR)
    await circle.ask("challenge", circle.people[2])
    assert len(zoe.alerts) == 1
    await zoe.tap("Tell me", own := await zoe.say("/standings"))
    assert "Stop these alerts" in own.buttons[-1].text


async def test_no_alert_crosses_a_block_or_reaches_someone_who_left(club, circle):
    anna, bruno, carla, dario = circle.people
    table = await circle.ask("standings")
    for person in (bruno, carla, dario):
        await person.tap("Tell me", table)
    for blocker, blocked in ((anna, bruno), (carla, anna)):
        await blocker.tap("Block", await blocker.say(f"/start {await blocked.challenge()}"))
    circle.group.leave(dario.phone)
    await club.settle()
    await circle.ask("challenge")
    assert not any("looking for" in person.last.text for person in circle.people)
