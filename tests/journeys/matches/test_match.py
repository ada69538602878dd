"""Whole matches, by taps alone."""

from engine.record import read_record
from tests.support import tables
from tests.support.seeding import second_deal


def looks(person):
    return person.table.text, person.table.keyboard


async def exported(person):
    return read_record((await person.say("/export")).document.content)


async def test_one_deal_is_played_to_its_result_across_a_restart(club, anna, bruno):
    await club.begin(anna, bruno)
    await club.play(anna, bruno, taps=15)
    before = looks(anna), looks(bruno)
    await club.restart()
    await anna.say("/partite")
    assert (looks(anna), looks(bruno)) == before

    await club.play(anna, bruno)
    results = anna.last, bruno.last
    assert all(map(tables.is_result, results))
    assert not any(tables.cards(m) for p in (anna, bruno) for m in p.phone.messages)
    record = await exported(anna)
    assert record.players == ("Anna", "Bruno")
    assert record.match.over
    first, second = record.match.totals
    assert f"Totale: tu {first}, Bruno {second}\n" in results[0].text
    assert f"Total: you {second}, Anna {first}\n" in results[1].text
    assert ("Hai vinto" in results[0].text) == (first > second)


async def test_a_match_to_1000_leaves_a_sheet_for_each_deal(club, anna, bruno):
    await club.begin(anna, bruno, length="1000")
    await club.fast_forward(anna, until=second_deal)
    await club.restart()
    await club.fast_forward(anna)

    sheets = [m for m in bruno.phone.messages if "Card points" in m.text]
    match = (await exported(bruno)).match
    assert match.over
    assert max(match.totals) >= 1000
    assert len(sheets) == len(match.deals) > 1
    assert [tables.is_result(sheet) for sheet in sheets] == [False] * (len(sheets) - 1) + [True]


async def test_a_tap_made_while_the_bot_is_down_is_played_when_it_returns(club, anna, bruno):
    await club.begin(anna, bruno)
    mover = anna if anna.to_move else bruno
    await club.stop()
    mover.phone.press(mover.table, tables.cards(mover.table)[0].data)
    await club.start()
    assert len(club.moves()) == 1
    assert not mover.to_move


async def test_exactly_one_player_is_told_to_move_and_a_move_costs_three_calls(club, anna, bruno):
    await club.begin(anna, bruno)
    await club.play(anna, bruno, taps=2)
    seen = len(club.telegram.calls)
    for _ in range(40):
        assert anna.to_move != bruno.to_move
        await club.play(anna, bruno, taps=1)
    assert len(club.calls(since=seen)) <= 3 * 40
    assert not club.calls("sendMessage", since=seen)


async def test_a_person_plays_several_matches_at_once(club, anna, bruno, carla):
    await club.begin(anna, bruno)
    await club.begin(carla, anna)
    await club.begin(anna, bruno)
    assert len(anna.tables) == 3
    listed = tables.labels(await anna.say("/games"))
    assert len(listed) == 3
    turns = ["Tocca a te" in label for label in listed]
    assert turns == sorted(turns, reverse=True)
    assert sum(turns) == sum(map(tables.my_turn, anna.tables))


async def test_resigning_asks_first_and_gives_the_opponent_the_win(club, anna, bruno):
    await club.begin(anna, bruno)
    await bruno.say("/resign")
    await bruno.tap("No, play on")
    assert anna.tables
    await bruno.tap("More")
    assert not tables.cards(bruno.table)
    await bruno.tap("Resign")
    await bruno.tap("Yes, resign")
    assert anna.last.text.startswith("🏆 Hai vinto: Bruno ha abbandonato")
    assert anna.last.alerted
    assert "tu 1, Bruno 0" in anna.last.text
    assert anna.tables == bruno.tables == []
    assert (await exported(anna)).match.winner == 0


async def test_resigning_with_several_matches_asks_which(club, anna, bruno, carla):
    assert (await bruno.say("/resign")).text.startswith("You have no open matches.")
    await club.begin(anna, bruno)
    await club.begin(carla, bruno)
    await bruno.tap("Carla", await bruno.say("/resign"))
    await bruno.tap("Yes, resign")
    assert tables.is_result(carla.last)
    assert "Anna" in bruno.table.text


async def test_export_never_gives_out_a_match_in_play(club, anna, bruno):
    await club.begin(anna, bruno, length="1000")
    await club.fast_forward(anna, until=second_deal)
    assert "can’t be exported" in (await bruno.say("/export")).text
    match_id = bruno.find("Score")[1].data.split(":")[1]
    assert "still being played" in await bruno.press(f"export:{match_id}", bruno.table)
    assert not club.calls("sendDocument")
