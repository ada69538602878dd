"""A Swiss evening in the chat alone: its plan, its clock, its rulings and its final table."""

import re

from tests.support import tables
from tests.support.circle import Circle

MINUTE = 60


def rounds_in(message):
    return re.findall(r"^Round (\d) of \d$", message.text, re.MULTILINE)


async def test_an_evening_runs_from_its_reminder_to_its_final_table(club):
    circle = await Circle.of(club, 5)
    anna, bruno, *_, elena = circle.people
    card = await circle.hold("swiss 2 10 min 21:00", start=False)
    assert "2 rounds: it ends at about 21:25" in card.text
    assert "Start the tournament" not in tables.labels(card)

    await club.skip(8.75 * 60 * MINUTE + 1)
    [card] = circle.posted
    assert all(len(p.alerts) == 1 and "It starts in 15 min" in p.last.text for p in circle.people)
    assert "You are here" in await anna.tap(card.buttons[0], card)
    for person in circle.people[1:4]:
        await person.tap("I’m here")
    assert ("Here: 4 of 5" in card.text, "Elena ✅" in card.text) == (True, False)

    await club.skip(15 * MINUTE)
    assert ("started without you" in elena.last.text, elena.tables) == (True, [])
    await club.skip(3 * MINUTE)
    mover, other = circle.pairs()[0]
    await club.play(mover, other, taps=1)
    assert "The round ends at 21:10 UTC, in 7 minutes" in other.table.text
    await club.skip(MINUTE)
    assert await other.tap("⏱7′") == "⏱ The round ends in 6 minutes."
    await mover.resign()
    assert "Matches still in play: 1" in other.last.text
    await circle.finish_round()
    assert "Your place: 1 of 4 (shared), with 2 points.\n☕ A short break" in other.last.text
    assert ("A break" in card.text, circle.pairs()) == (True, [])

    await club.skip(MINUTE)
    assert "Round 2 of 2" in anna.alerts[-1].params["text"] + anna.alerts[-2].params["text"]
    await circle.finish_round()
    assert (circle.posted[0], len(circle.posted), rounds_in(card)) == (card, 2, ["1", "2"])
    assert "In brackets, the points of each player’s opponents" in card.text
    place = re.search(r"^(\d)\. Bruno: \d \(\d\)$", card.text, re.MULTILINE)[1]
    assert f"Your place: {place} of 4" in bruno.last.text

    await club.skip(40 * 86400)
    await bruno.tap("Final table")
    await elena.tap("Final table", circle.posted[-1])
    for message in (bruno.last, elena.last, await anna.say("/torneo")):
        assert card.text in message.text


async def test_each_ruling_asks_first_and_goes_on_the_card(club):
    circle = await Circle.of(club, 6)
    anna, *players, fabio = circle.people
    card = await circle.ask("torneo svizzero 3")
    for person in players:
        await person.tap("Join", card)
    await anna.tap("Start", card)
    assert "asked the organiser" in await fabio.tap("Ask to come in", card)
    assert ("Asking to come in: Fabio" in card.text, len(anna.alerts)) == (True, 1)
    own, (winner, loser) = anna.last, (each.phone.name for each in circle.pairs()[0])
    for taps, question, shown in (
        (["Fabio"], "Let Fabio in?", "Anna let Fabio in"),
        (["Award", winner], f"{winner} the win against {loser}?", f"Anna gave {winner} a walkover"),
        (["Remove", loser], f"Remove {loser}?", f"Anna removed {loser}"),
        (["Close the round"], "Close the round now?", "Round 1: Anna closed it"),
    ):
        for label in taps:
            await anna.tap(label, own)
        assert (question in own.text, shown in card.text) == (True, False)
        yes = own.buttons[0].data
        await anna.press(yes, own)
        assert shown in card.text
    assert circle.named(loser).has_read("Anna has removed you")
    assert circle.named(winner).has_read(f"{winner} beats {loser} by a ruling")
    await club.skip(MINUTE)
    assert fabio.tables
    assert "That round is over" in await anna.press(yes, own)


async def checking_in(circle, present):
    await circle.hold("knockout 21:00", start=False)
    await circle.club.skip(8.75 * 60 * MINUTE + 1)
    for person in present:
        await person.tap("I’m here")
    return circle.posted[-1]


async def test_an_early_start_that_would_leave_somebody_out_asks_first(club, circle):
    anna, bruno, carla, dario = circle.people
    card = await checking_in(circle, [bruno])
    assert "at least 3 players" in await anna.tap("Start", card)
    await carla.tap("I’m here")
    await anna.tap("Start", card)
    assert "Players: 3. Left out, as they haven’t said that they are here: 1" in anna.last.text
    assert circle.pairs() == []
    await anna.tap("Yes, start")
    assert [p for p in circle.people if p.has_read("started without you")] == [dario]


async def test_a_slow_second_tap_on_im_here_withdraws_nobody(club, circle):
    bruno = circle.people[1]
    card = await checking_in(circle, [bruno])
    await bruno.tap(bruno.last.buttons[-1], bruno.last)
    assert "Withdraw from the tournament?" in bruno.last.text
    assert "Bruno ✅" in card.text
    await bruno.tap("Yes, withdraw")
    assert "Bruno" not in card.text


async def test_whoever_waits_for_the_first_card_is_asked_to_show_that_they_are_here(club, circle):
    card = await circle.hold("swiss")
    leader, waiting = next(pair for pair in circle.pairs() if circle.people[0] not in pair)
    assert ["absent" in each.table.text for each in (leader, waiting)] == [False, True]
    await waiting.tap("I’m here", waiting.table)
    assert ("absent" in waiting.table.text, waiting.table.buttons[-3].text) == (False, "⏱20′")
    await club.skip(3 * MINUTE)
    await circle.people[0].tap("Organise", card)
    for label in ("Close the round", "Yes, close"):
        await circle.people[0].tap(label)
    assert f"{waiting.phone.name} beats {leader.phone.name} by walkover" in card.text


async def test_calling_it_off_is_signed_and_its_table_stays_readable(club, circle):
    anna, bruno, *_ = circle.people
    card = await circle.hold("swiss")
    await circle.finish_round()
    await anna.tap("Organise", card)
    for label in ("Call it off", "Yes, call it off"):
        await anna.tap(label)
    for message in (card, bruno.last, circle.posted[-1]):
        said = [line for line in message.text.splitlines() if "⚖️" in line or "was called" in line]
        assert said == ["⚖️ Anna called off the tournament."]
    assert card.text in (await bruno.say("/tournament")).text


async def test_an_organiser_who_does_not_play_hears_of_the_end_and_finds_the_table(club, circle):
    anna, *players = circle.people
    card = await circle.ask("tournament knockout")
    for person in players:
        await person.tap("Join", card)
    await anna.tap("Start", card)
    while circle.pairs():
        await circle.finish_round()
    assert ("Bruno wins" in anna.last.text, tables.labels(anna.last)) == (True, ["Final table"])
    assert card.text in (await anna.say("/tournament")).text


async def test_a_question_that_outlives_its_round_gives_way_to_the_menu(club, circle):
    anna, card = circle.people[0], await circle.hold()
    await anna.tap("Organise", card)
    await anna.tap("Close the round", own := anna.last)
    await circle.finish_round()
    assert ("Round 2 of 3" in own.text, "Yes, close it" in tables.labels(own)) == (True, False)


async def test_a_long_round_robin_suggests_a_swiss_and_buttons_make_an_evening_of_it(club):
    circle = Circle(club, [club.person(f"P{n}") for n in range(9)])
    organiser, card = circle.people[0], await circle.hold(start=False)
    assert "9 rounds: it ends about 27 days" in card.text
    assert "A Swiss would take 4 rounds" in card.text
    await organiser.tap("Organise", card)
    for label in ("Swiss", "Number of rounds", "7", "Start time", "+ 15 min", "Start at this time"):
        await organiser.tap(label, organiser.last)
    assert ("21:15" in card.text, "would take" in card.text) == (True, False)
    assert "5 rounds: it ends at about 23:05 UTC.\n⚠️ 7 rounds need 11 players" in card.text


async def test_a_knockout_tells_who_is_through_and_who_is_out(club, circle):
    card = await circle.hold("knockout")
    loser = max(circle.pairs()[0], key=lambda person: person.phone.name)
    await circle.finish_round()
    assert circle.people[0].has_read("You are through: Final")
    assert "Your place: 3 of 4 (shared).\nYou have no more matches" in loser.last.text
    await circle.finish_round()
    assert re.findall(r"^(\d)\. ", card.text, re.MULTILINE) == ["1", "2", "3", "3"]


async def test_the_command_finds_both_of_a_groups_tournaments(club, circle):
    await circle.hold()
    await circle.hold("swiss", start=False)
    await circle.ask("torneo via")
    assert len(circle.pairs()) == 4
    await circle.ask("torneo")
    assert ["Swiss" in card.text for card in circle.posted] == [False, True]


async def test_a_league_opens_beside_an_evening_and_a_late_start_command_leaves_it_open(circle):
    evening = await circle.hold("swiss", start=False)
    league = await circle.hold("campionato", start=False)
    assert ("Swiss" in evening.text, "3 days" in league.text) == (True, True)
    await circle.people[0].tap("Start", evening)
    assert "already begun" in (await circle.ask("torneo via")).text
    assert len(circle.pairs()) == 2


async def test_a_start_that_is_put_off_is_given_one_time_on_the_card(club, circle):
    await circle.hold("swiss 12:20", start=False)
    for _ in range(21):
        await club.skip(MINUTE)
    times = re.findall(r"It starts.*?(\d\d:\d\d)", circle.posted[-1].text)
    assert times[0] == times[1] > "12:20"


async def test_a_latecomer_takes_no_namesakes_number(club):
    circle = Circle(club, [club.person(name) for name in ("Ida", "Ida", "Ida", "Anna", "Bruno")])
    late, *players = circle.people
    card = await circle.ask("torneo svizzero", anna := circle.named("Anna"))
    for person in players:
        await person.tap("Join", card)
    await anna.tap("Start", card)
    await late.tap("Ask to come in", card)
    for label in ("Ida", "Yes"):
        await anna.tap(label)
    assert "Anna let Ida (3) in" in card.text


async def test_a_knockout_threatens_nobody_with_the_foot_of_the_table(circle):
    anna, card = circle.people[0], await circle.hold("knockout")
    await anna.tap("Organise", card)
    for label in ("Remove", "Bruno"):
        await anna.tap(label)
    assert "They lose any match in hand, and can’t return" in anna.last.text


async def test_a_slow_double_tap_on_the_check_in_withdraws_nobody(club, circle):
    bruno = circle.people[1]
    await circle.hold("swiss 12:20", start=False)
    await club.restart(pinnacolo_tap_guard_ms=500)
    await club.skip(6 * MINUTE)
    await bruno.tap("I’m here")
    await club.skip(0.55)
    assert "double tap" in await bruno.tap("Withdraw")
