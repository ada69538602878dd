"""A group's standings, and its seasons."""

import re

import pytest

from bot.playground import Fault
from tests.support import tables
from tests.support.circle import Circle, recomputed_ratings, stored_ratings


def lines_of(message):
    """Each line's name, rating, won and played."""
    return re.findall(r"^\d+\. (.+) (\d+\*?) · won (\d+) of (\d+)$", message.text, re.MULTILINE)


async def test_matches_and_their_rematches_count_best_first(club, circle):
    anna, bruno, carla, _ = circle.people
    assert "No results yet" in (await circle.ask("standings")).text
    await circle.beat(bruno, anna)
    assert lines_of(await circle.ask("standings")) == [
        ("Bruno", "1069*", "1", "1"),
        ("Anna", "963*", "0", "1"),
    ]
    await anna.tap("Rematch")
    await bruno.tap("Accept")
    await club.play(anna, bruno, taps=2)
    await anna.resign()
    await circle.beat(carla, anna)
    table = await circle.ask("CLASSIFICA")
    assert [(name, won, of) for name, _, won, of in lines_of(table)] == [
        ("Bruno", "2", "2"),
        ("Carla", "1", "1"),
        ("Anna", "0", "3"),
    ]
    assert "Dario" not in table.text
    assert stored_ratings(club.sql) == recomputed_ratings(club.sql)


async def test_a_rating_is_provisional_for_four_matches(circle):
    anna, bruno, *_ = circle.people
    for played in range(1, 6):
        await circle.beat(anna, bruno)
        assert ("*" in (await circle.ask("standings")).text) == (played < 5)


async def test_nothing_else_counts_and_stats_keeps_it_apart(club, circle):
    anna, bruno, carla, _ = circle.people
    await circle.begin(anna, bruno)
    await bruno.tap("Call", await bruno.say("/resign"))
    await club.begin(anna, carla)
    await carla.resign()
    await anna.tap("Beginner", await anna.say("/computer"))
    await anna.resign()
    assert not lines_of(await circle.ask("standings"))
    await circle.beat(bruno, anna)

    _, computer, people, circles = (await anna.say("/stats")).text.split("\n\n")
    assert "Against the computer\nWon 0 · lost 1" in computer
    assert "Against people\nWon 1 · lost 1 · drawn 0\nLatest, the newest last: ✅❌" in people
    assert "Famiglia: place 2 of 2, rating 963* (-37 in your last match)" in circles
    assert "Called off, and counted nowhere: 1" in anna.last.text


async def test_each_group_has_its_own_and_a_player_sees_theirs_in_private(club, circle):
    anna, bruno, carla, dario = circle.people
    assert "no circle" in (await anna.say("/standings")).text
    await circle.beat(anna, bruno)
    assert len(lines_of(await anna.say("/standings"))) == 2
    other = Circle(club, [carla, anna], title="Bar <Sport>")
    await other.beat(carla, anna)
    assert "Bruno" not in (await other.ask("standings")).text

    own = await anna.say("/standings")
    assert tables.labels(own) == ["Bar <Sport>", "Famiglia"]
    data = own.buttons[0].data
    await anna.tap("Bar")
    assert [name for name, *_ in lines_of(own)] == ["Carla", "Anna"]
    assert "belongs to a group" in await dario.press(data, dario.last)
    other.group.leave(anna.phone)
    circle.group.rename("Casa")
    await club.settle()
    assert (await anna.say("/standings")).text.startswith("👥 Casa")
    assert "belongs to a group" in await anna.press(data, own)


async def test_someone_who_has_left_plays_for_the_group_no_more(club, circle):
    anna, bruno, *_ = circle.people
    await circle.beat(anna, bruno)
    card = await circle.ask("challenge", bruno)
    circle.group.leave(bruno.phone)
    await anna.tap("Rematch")
    await bruno.tap("Accept")
    await bruno.resign()
    assert (club.count("results"), circle.posted[-1], card.buttons) == (1, card, [])


async def test_an_admin_closes_a_season_which_stays_readable(club, circle):
    anna, bruno, carla, _ = circle.people
    await circle.beat(bruno, anna)
    topic = circle.group.open_topic("Carte")
    table = await circle.ask("standings", reply_to=topic)
    assert "Only an admin" in await bruno.tap("Close the season", table)
    await anna.tap("Close the season", table)
    assert "its champion is Bruno" in table.text
    assert "No" in table.buttons[-1].text
    yes = table.buttons[0]
    assert "Only an admin" in await bruno.tap(yes, table)
    await anna.tap(yes, table)
    assert "Champion: Bruno" in table.text
    assert circle.posted[-1].text.startswith("🏆 Bruno is the champion of season 1")
    assert circle.posted[-1].thread_id == topic.id
    assert await anna.tap(yes, table)

    await circle.beat(carla, bruno)
    table = await circle.ask("standings")
    assert lines_of(table) == [("Carla", "1069*", "1", "1"), ("Bruno", "963*", "0", "1")]
    await carla.tap("Season 1", table)
    assert [name for name, *_ in lines_of(table)] == ["Bruno", "Anna"]
    assert "Close the season…" not in tables.labels(table)
    assert club.count("seasons") == 2
    assert stored_ratings(club.sql) == recomputed_ratings(club.sql)


async def test_an_old_question_closes_no_later_season(club, circle):
    anna, bruno, *_ = circle.people
    await circle.beat(anna, bruno)
    old, new = await circle.ask("standings"), await circle.ask("standings")
    await anna.tap("Close the season", old)
    await anna.tap("Close the season", new)
    await anna.tap("Yes", new)
    await circle.beat(anna, bruno)
    assert "closed already" in await anna.tap("Yes", old)
    assert len(club.sql("SELECT 1 FROM seasons WHERE closed_at IS NULL")) == 1


@pytest.mark.troubled
async def test_asking_for_the_admins_holds_up_nobody_else(club, circle):
    anna, bruno, *_ = circle.people
    await circle.beat(anna, bruno)
    table = await circle.ask("standings")
    held = []
    club.telegram.fault = lambda method, _: (
        held.append(method) or Fault.hang(60) if method == "getChatAdministrators" else None
    )
    anna.phone.press(table, table.buttons[-1].data)
    await club.settle()
    assert held
    assert "How to play" in (await bruno.say("/help")).text
    assert "Close season" not in table.text

    # The tap waits in the inbox, and outlasts a restart.
    club.telegram.fault = None
    await club.restart()
    assert "Close season 1?" in table.text
    club.telegram.fault = lambda m, _: Fault.refuse() if m == "getChatAdministrators" else None
    assert "didn’t tell me" in await anna.tap("Yes", table)


async def test_an_erasure_takes_the_name_and_leaves_the_others_figures(club, circle):
    anna, bruno, carla, _ = circle.people
    await circle.beat(bruno, carla)
    await anna.tap("Close the season", table := await circle.ask("standings"))
    await anna.tap("Yes", table)
    await circle.beat(bruno, carla)
    await circle.beat(bruno, anna)
    hers = lines_of(await circle.ask("standings"))[1]
    await bruno.forget()
    await carla.forget()
    table = await circle.ask("standings")
    assert lines_of(table) == [hers]
    await anna.tap("Season 1", table)
    assert "Champion: Former player" in table.text
    assert stored_ratings(club.sql) == recomputed_ratings(club.sql)


async def test_a_group_that_becomes_a_supergroup_keeps_all(club):
    circle = await Circle.of(club, 3, basic=True)
    anna, bruno, _ = circle.people
    await circle.beat(anna, bruno)
    await circle.hold()
    old = await circle.ask("standings")
    circle.group.upgrade()
    await club.wait(1.5)
    assert "became a supergroup" in await bruno.tap("Tell me", old)
    card = circle.posted[-1]
    assert (card.chat["id"], "Round 1 of 3" in card.text) == (circle.group.id, True)
    await circle.finish_round()
    assert "Round 2 of 3" in card.text
    assert sum(int(won) for *_, won, _ in lines_of(await circle.ask("standings"))) == 2
    assert lines_of(await bruno.say("/standings"))


async def test_a_long_table_has_pages(club, circle):
    anna, bruno, *_ = circle.people
    await circle.beat(anna, bruno)
    for n in range(10, 100):
        await club.write(
            f"INSERT INTO players (id, name, rules, target) VALUES ({n}, '{'😀' * 60}', '{{}}', 0)"
        )
        await club.write(
            f"INSERT INTO standings SELECT id, {n}, {n}, 9, 4, 25, 8, '', FALSE FROM seasons"
        )
    table = await circle.ask("standings")
    for _ in range(2):
        assert len(lines_of(table)) == 40
        await bruno.tap("Lower", table)
    assert lines_of(table)[-1][0] == "Bruno"


async def test_equal_ratings_share_their_place_and_the_title(club, circle):
    anna, bruno, carla, dario = circle.people
    await circle.beat(anna, bruno)
    await circle.beat(carla, dario)
    table = await circle.ask("standings")
    assert re.findall(r"^(\d)\. ", table.text, re.M) == ["1", "1", "3", "3"]
    assert "place 1 of 4" in (await carla.say("/stats")).text
    await anna.tap("Close the season", table)
    await anna.tap("Yes", table)
    assert "Anna and Carla are joint champions" in circle.posted[-1].text
    await anna.forget()
    await bruno.tap("Season 1", await circle.ask("standings", bruno))
    assert re.search("Champions: .* and Carla", circle.posted[-1].text)
    assert "Anna" not in circle.posted[-1].text


async def test_a_groups_match_can_be_called_off_only_between_strangers(club, circle):
    anna, bruno, *_ = circle.people
    await circle.begin(anna, bruno)
    await bruno.tap("Call", await bruno.say("/resign"))
    await circle.begin(anna, bruno)
    question = await bruno.say("/resign")
    assert not any("Call" in label for label in tables.labels(question))
    [(match_id,)] = club.sql("SELECT id FROM matches WHERE NOT called_off")
    assert "played before" in await bruno.press(f"unplayed:{match_id}", question)
    await bruno.tap(question.buttons[0], question)
    assert "only the loser’s rating changes" in circle.posted[-1].text
    assert lines_of(await circle.ask("standings")) == [
        ("Anna", "1000*", "0", "0"),
        ("Bruno", "963*", "0", "1"),
    ]
    assert "Close" not in str(tables.labels(circle.posted[-1]))
