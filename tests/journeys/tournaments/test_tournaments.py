"""Holding a tournament, from its card to its winner."""

import re

import pytest

from bot.playground import Fault
from tests.support import tables
from tests.support.circle import Circle

DAY = 86400


def points_in(card):
    return re.findall(r"^\d+\. (.+): (\d+)", card.text, re.MULTILINE)


async def test_four_people_play_a_round_robin_with_no_further_tap(club, circle):
    card = await circle.hold()
    assert all("Round 1 of 3" in p.phone.messages[-2].text for p in circle.people)
    assert "Deadline" in card.text
    await club.play(*circle.people, taps=5)
    met = set()
    for _ in range(3):
        assert all(len(person.tables) == 1 for person in circle.people)
        met |= {frozenset(pair) for pair in circle.pairs()}
        await circle.finish_round()
    assert len(met) == 6
    assert points_in(card) == [("Anna", "6"), ("Bruno", "4"), ("Carla", "2"), ("Dario", "0")]
    assert tables.labels(card) == ["Export the results"]
    assert circle.posted[-1].text == "🏆 Anna wins the tournament!"
    assert circle.posted[:-1] == [card]
    assert all("Anna wins the tournament" in person.last.text for person in circle.people)
    assert not any(map(tables.is_result, circle.people[0].phone.messages))
    assert "Anna 1" in (await circle.ask("standings")).text
    assert "won 3 of 3" in circle.posted[-1].text


async def test_those_whom_nothing_parts_share_the_title(club):
    circle = await Circle.of(club, 3)
    card, ring = await circle.hold(), circle.people
    for _ in range(3):
        [(first, second)] = circle.pairs()
        await (first if ring[ring.index(second) - 1] is first else second).resign()
    assert [points for _, points in points_in(card)] == ["2", "2", "2"]
    assert (card.text.count("\n1. "), "Level on points" in card.text) == (3, False)
    assert "share first place" in circle.posted[-1].text
    assert all(person.phone.name in circle.posted[-1].text for person in ring)


async def test_a_bye_promises_a_next_match_unless_it_is_in_the_last_round(club):
    circle = await Circle.of(club, 3)
    await circle.hold()
    promised = []
    for _ in range(3):
        [pair] = circle.pairs()
        [resting] = [person for person in circle.people if person not in pair]
        assert "You sit this round out" in resting.last.text
        promised.append("your next match" in resting.last.text)
        await pair[0].resign()
    assert promised == [True, True, False]


async def test_a_knockout_of_three_is_played_out_with_a_bye(club):
    circle = await Circle.of(club, 3)
    card = await circle.hold("eliminazione")
    [resting] = [person for person in circle.people if not person.tables]
    assert "You go straight through" in resting.last.text
    assert "your next match" in resting.last.text
    assert f"{resting.phone.name} goes straight through" in card.text
    for _ in range(2):
        await club.fast_forward(circle.pairs()[0][0])
    assert club.count("results") == 2
    [(winner,)] = club.sql(
        "SELECT name FROM players JOIN entrants ON player_id = id "
        "JOIN pairings ON winner = number WHERE round = 2"
    )
    assert circle.posted[-1].text == f"🏆 {winner} wins the tournament!"
    assert all(words in card.text for words in ("Semi-finals", "Final"))


async def test_joining_and_leaving_before_the_start(club, circle):
    anna, bruno, carla, _ = circle.people
    card = await circle.ask("torneo")
    assert "Anna" not in card.text
    for person in (bruno, carla):
        assert "You have joined" in await person.tap(card.buttons[0], card)
    assert "already joined" in await carla.tap(card.buttons[0], card)
    assert "1. Bruno\n2. Carla" in card.text
    assert "at least 3" in await anna.tap("Start", card)
    await bruno.tap("Withdraw", card)
    assert "Joined: 1\n1. Carla" in card.text
    assert "no match to play" in await bruno.tap("Withdraw", card)

    again = await circle.ask("tournament", bruno)
    assert (circle.posted, club.count("tournaments")) == ([again], 1)
    await club.skip(14 * DAY + 1)
    assert ("nobody started it" in again.text, again.buttons) == (True, [])
    assert "nobody started it" in carla.last.text


async def test_a_stranger_joins_with_one_tap_and_the_link_signs_up_nobody_else(club, circle):
    zoe, outsider = club.person("Zoe"), club.person("Ugo")
    circle.group.join(zoe.phone)
    card = await circle.ask("tournament")
    link = (await zoe.phone.tap(card, card.buttons[0].data)).url
    assert not club.sql("SELECT 1 FROM players WHERE name = 'Zoe'")
    start = f"/start {tables.LINK.fullmatch(link)[1]}"
    assert "can’t find this invitation" in (await outsider.say(start)).text
    assert "belongs to a group" in await outsider.press(card.buttons[0].data, outsider.last)
    assert "You have joined" in (await zoe.say(start)).text
    assert "Learn" in zoe.last.buttons[0].text
    assert "Joined: 1\n1. Zoe" in card.text
    circle.group.remove(zoe.phone, by=circle.people[0].phone)
    await club.settle()
    assert "belongs to a group" in (await zoe.say(start)).text
    assert "Zoe" not in card.text


async def test_the_organiser_picks_the_terms_in_private(club, circle):
    anna, bruno, carla, _ = circle.people
    card = await circle.ask("tournament", bruno)
    assert "Only its organiser" in await carla.tap("Organise", card)
    await bruno.tap("Organise", card)
    own = bruno.last
    for label in ("Knockout", "Time for", "1 hour", "Length and rules", "500", "Classic", "Done"):
        await bruno.tap(label, own)
    for shown in (card, own):
        assert (
            "knockout\nA match to 500 points, classic rules\nTime for a round: 1 hour" in shown.text
        )
    knockout = own.buttons[1].data
    assert "Only its organiser" in await carla.press(knockout, carla.last)
    for person in circle.people:
        await person.tap("Join", card)
    assert "Only its organiser" in (await circle.ask("tournament start", carla)).text
    card = await circle.ask("torneo via", anna)  # The group's admin.
    assert "Semi-finals" in card.text
    assert club.sql("SELECT DISTINCT target FROM matches") == [(500,)]
    assert "already begun" in await bruno.press(knockout, own)


@pytest.mark.parametrize(
    ("argument", "words"),
    [
        ("", "everybody plays everybody\nOne deal"),
        ("1000 KNOCKOUT", "knockout\nA match to 1,000"),
        ("start", "no tournament here"),
        ("svizzero 3", "Swiss\nOne deal, Pinnacolo rules\nTime for a round: 20 min"),
        ("swiss 4 rounds 15 min at 21:00", "11 Jan, 21:00 UTC\n3 rounds: it ends at about 21:50"),
        ("serata eliminazione", "knockout\nOne deal, Pinnacolo rules\nTime for a round: 20 min"),
        ("swiss 12", "for 2 to 9 rounds"),
        ("swiss 7 min", "10, 15, 20, 25 or 30"),
        ("swiss knockout", "alone for a round robin"),
        ("dutch", "alone for a round robin"),
    ],
)
async def test_what_follows_the_command_is_understood_or_explained(club, argument, words):
    circle = await Circle.of(club, 1)
    assert words in (await circle.ask(f"tournament {argument}")).text


async def test_whoever_has_played_all_their_matches_is_free_and_keeps_their_place(club):
    circle = await Circle.of(club, 3)
    card = await circle.hold()
    [(seated, _)] = club.sql("SELECT player_id, 0 FROM entrants WHERE number = 2")
    leader = next(person for person in circle.people if person.phone.id == seated)
    for _ in range(2):
        [pair] = circle.pairs()
        await next(person for person in pair if person is not leader).resign()
    assert "no match to play" in await leader.tap("Withdraw", card)
    other = await Circle(club, [leader], title="Bar").ask("tournament")
    assert "You have joined" in await leader.tap("Join", other)
    circle.group.leave(leader.phone)
    await circle.finish_round()
    assert f"{leader.phone.name} wins the tournament" in card.text


async def test_the_command_changes_an_open_tournament_or_says_why_not(circle):
    await circle.ask("tournament")
    assert "Only its organiser" in (await circle.ask("tournament 500", circle.people[1])).text
    assert "knockout\nA match to 500" in (await circle.ask("tournament knockout 500")).text
    assert "knockout\nA match to 500" in (await circle.ask("tournament", circle.people[1])).text


async def test_calling_it_off_asks_first_and_keeps_finished_results(club, circle):
    anna, bruno, *_ = circle.people
    card = await circle.hold()
    await circle.pairs()[0][0].resign()
    await anna.tap("Organise", card)
    await anna.tap("Call it off", own := anna.last)
    assert len(circle.pairs()) == 1
    await anna.tap("Yes", own)
    assert (circle.pairs(), club.count("results"), card.buttons) == ([], 1, [])
    assert tables.labels(own) == ["Export the results"]
    assert all("called off the tournament" in message.text for message in (card, own, bruno.last))
    assert "Nobody has joined" in (await circle.ask("tournament")).text


@pytest.mark.parametrize(
    "way", ["withdraws", "leaves", "leaves unseen", "is removed", "is erased", "is banned"]
)
async def test_each_way_of_going_takes_a_player_out(club, circle, way):
    anna, bruno, *_ = circle.people
    await club.restart(pinnacolo_admins=[anna.phone.id])
    card = await circle.hold()
    await club.play(*next(pair for pair in circle.pairs() if bruno in pair), taps=4)
    if way == "withdraws":
        await bruno.tap("Withdraw", card)
        assert bruno.tables
        await bruno.tap("Yes, withdraw")
    elif way == "leaves":
        circle.group.leave(bruno.phone)
    elif way == "leaves unseen":
        user, chat = bruno.phone.user, circle.group.chat.profile
        before, after = ({"status": status, "user": user} for status in ("member", "left"))
        change = {"old_chat_member": before, "new_chat_member": after}
        club.telegram.emit("chat_member", {"chat": chat, "from": user, "date": 1, **change})
    elif way == "is removed":
        circle.group.remove(bruno.phone, by=anna.phone)
    elif way == "is erased":
        await bruno.forget()
    else:
        await anna.tap("Yes, ban", await anna.say(f"/admin ban {bruno.phone.id}"))
    await club.settle()
    assert not bruno.tables
    assert club.sql("SELECT count(*) FROM entrants WHERE withdrawn") == [(1,)]
    assert club.count("results") == (way != "is banned")
    assert ("Bruno" in card.text) == (way != "is erased")


async def test_whoever_goes_loses_the_rest_by_walkover(club, circle):
    bruno, card = circle.people[1], await circle.hold()
    await club.play(*next(pair for pair in circle.pairs() if bruno in pair), taps=4)
    await bruno.forget()
    for _ in range(3):
        await circle.finish_round()
    assert points_in(card) == [
        ("Anna", "6"),
        ("Carla", "4"),
        ("Dario", "2"),
        ("Former player", "0"),
    ]
    assert sum(person.has_read("you win this round by walkover") for person in circle.people) == 2


async def test_whoever_has_blocked_the_bot_misses_rounds_until_they_return(club, circle):
    anna, bruno, *_ = circle.people
    card = await circle.hold(start=False)
    bruno.phone.block()
    await club.settle()
    await anna.tap("Start", card)
    assert "beats Bruno by walkover" in card.text
    bruno.phone.unblock()
    await club.settle()
    assert "you missed this round" in bruno.last.text
    await circle.finish_round()
    assert bruno.tables


async def test_a_tournaments_match_cannot_be_called_off(club, circle):
    await circle.hold()
    bruno = circle.people[1]
    question = await bruno.say("/resign")
    assert (len(question.buttons), "in the tournament" in question.text) == (2, True)
    assert await bruno.press(question.buttons[0].data.replace("resign", "unplayed"), question)
    assert len(circle.pairs()) == 2


async def test_a_player_is_in_one_tournament_until_knocked_out(club, circle):
    await circle.hold("knockout")
    loser, winner = circle.pairs()[0]
    other = Circle(club, [loser, winner], title="Bar")
    card = await other.ask("tournament")
    assert "another tournament" in await loser.tap("Join", card)
    await loser.resign()
    assert "You have joined" in await loser.tap("Join", card)
    assert "another tournament" in await winner.tap("Join", card)
    assert "Semi-finals" in (await winner.say("/tournament")).text


async def test_admins_run_it_once_its_organiser_is_erased(club, circle):
    anna, _, _, dario = circle.people
    card = await circle.ask("tournament", dario)
    for person in circle.people:
        await person.tap("Join", card)
    await dario.forget()
    assert "Dario" not in card.text
    await anna.tap("Start", card)
    assert len(circle.pairs()) == 1


@pytest.mark.troubled
async def test_a_card_sent_twice_works_and_then_goes(club, circle):
    faults = iter([Fault.drop_after()])
    club.telegram.fault = lambda method, _: next(faults, None) if method == "sendMessage" else None
    await circle.ask("tournament")
    await club.delivered()
    first, second = circle.posted
    await circle.people[1].tap("Join", first)
    assert (circle.posted, "1. Bruno" in second.text) == ([second], True)


async def tap_late(club, person, card_as_it_was):
    data = card_as_it_was["reply_markup"]["inline_keyboard"][0][0]["callback_data"]
    query = club.telegram.open_query(data)
    tap = {"id": query.id, "from": person.phone.user, "chat_instance": "1", "data": data}
    club.telegram.emit("callback_query", tap | {"message": card_as_it_was})
    await club.settle()


async def test_a_late_tap_on_a_replaced_card_leaves_the_group_its_card(club, circle):
    old = (await circle.ask("tournament")).to_json()
    await circle.ask("tournament")
    await tap_late(club, circle.people[1], old)
    assert [("Bruno" in card.text) for card in circle.posted] == [True]


async def test_a_late_tap_on_a_deleted_copy_leaves_the_group_a_card(club, circle):
    card = await circle.ask("tournament")
    await tap_late(club, circle.people[1], card.to_json() | {"message_id": card.id + 1})
    assert [("Bruno" in card.text) for card in circle.posted] == [True]


async def test_a_private_bot_lets_guests_join_but_not_organise(club, circle):
    anna, bruno, *_ = circle.people
    await club.restart(pinnacolo_allowed_users=[str(anna.phone.id)])
    assert "private" in (await circle.ask("tournament", bruno)).text
    card = await circle.hold(start=False)
    await bruno.tap("Learn", await bruno.say("/tournament"))
    await anna.tap("Start", card)
    assert len(bruno.tables) == 2


async def test_the_card_of_32_with_the_longest_names_fits_to_the_end(club):
    people = [club.person(f"{'😀' * 30}{n}") for n in range(33)]
    for person in people:
        person.phone.send("/start")
    circle = Circle(club, people)
    card = await circle.ask("tournament")
    for person in people[:32]:
        person.phone.press(card, card.buttons[0].data)
    await club.settle()
    assert "is full" in await people[32].tap("Join", card)
    people[0].phone.press(card, card.buttons[-1].data)
    await club.settle()
    for _ in range(2):
        await club.write("UPDATE seats SET active_at = 1")
        for _ in range(2):
            await club.skip(3 * DAY)
    assert "Round 3 of 31" in card.text
    assert len(points_in(card)) == 32
