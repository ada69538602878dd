"""Taps that must change nothing, and the step of declaring."""

import pytest

from tests.support import tables
from tests.support.club import open_club
from tests.support.positions import stacked_deck
from tests.support.seeding import after_tricks

ANNA = "AS1 AS2 KS1 TH1 TH2 9C1 9C2 JC1 JC2 9D1 9D2 TD1"
MARRIED = ANNA.replace("TD1", "QS1")
BRUNO = "9S1 9S2 JS1 JS2 TS1 TS2 AC1 AC2 TC1 TC2 AD1 AD2"


@pytest.fixture
async def dealt(club, anna, bruno):
    await club.begin(anna, bruno, deck=stacked_deck(MARRIED, BRUNO))


async def refused(club, person, data, message):
    moves, seen = club.moves(), len(club.telegram.calls)
    toast = await person.press(data, message)
    assert club.moves() == moves
    assert not club.calls("sendMessage", "sendPhoto", since=seen)
    return toast


async def test_a_tap_out_of_turn_is_refused(dealt, club, bruno):
    assert "Not yet" in await refused(club, bruno, bruno.find("9♠")[1].data, bruno.table)


async def test_a_repeated_or_stale_tap_is_refused(dealt, club, anna, bruno):
    ace, ten = anna.find("A♠")[1].data, anna.find("10♥")[1].data
    await anna.press(ace, anna.table)
    assert "cambiato" in await refused(club, anna, ace, anna.table)
    await bruno.tap("9♠")
    await anna.tap("Non dichiaro")
    assert "cambiato" in await refused(club, anna, ten, anna.table)


async def test_someone_elses_button_does_nothing(dealt, club, anna, bruno, carla):
    ace = anna.find("A♠")[1].data
    elsewhere = await carla.say("/start")
    assert "not from one of your tables" in await refused(club, carla, ace, elsewhere)
    assert "not from one of your tables" in await refused(club, bruno, ace, bruno.table)


async def test_a_table_of_a_match_that_the_database_lacks_stays_in_the_chat(dealt, club, anna):
    await club.stop()
    # As after restoring an older backup.
    for table in ("live_messages", "seats"):
        await club.write(f"DELETE FROM {table}")
    await club.start()
    assert "non è di un tuo tavolo" in await anna.tap("9♣")
    assert len(anna.tables) == 1


async def test_a_button_of_a_finished_match_does_nothing_in_the_next(dealt, club, anna, bruno):
    ace = anna.find("A♠")[1].data
    await bruno.say("/resign")
    await bruno.tap("Yes, resign")
    await club.begin(anna, bruno, deck=stacked_deck(MARRIED, BRUNO))
    assert "finita" in await refused(club, anna, ace, anna.table)
    assert anna.to_move


async def test_an_illegal_card_keeps_its_place_and_explains_the_rule(dealt, club, anna, bruno):
    def locked():
        return [(p, b) for p in (anna, bruno) for b in p.table.buttons if "⊘" in b.text]

    await club.fast_forward(anna, until=after_tricks(12))
    while not locked():
        assert await club.play(anna, bruno, taps=1)
    person, button = locked()[0]
    assert "❗" in person.table.text
    toast = await refused(club, person, button.data, person.table)
    assert "mazzo finito" in toast or "stock gone" in toast


async def test_a_declaration_is_offered_and_stays_in_the_opponents_news(dealt, anna, bruno):
    await anna.tap("A♠")
    await bruno.tap("9♠")
    assert tables.labels(anna.table)[:2] == ["+20 Matrimonio comune ♠", "Non dichiaro"]
    await anna.tap("+20")
    assert {"•K♠", "•Q♠"} <= set(tables.labels(anna.table))
    await anna.tap("9♦")
    assert "Anna declares common marriage (K♠ Q♠) +20" in bruno.table.text
    assert "Face up, Anna: K♠ Q♠" in bruno.table.text


async def test_the_loser_cannot_tell_that_a_declaration_was_passed_over(tmp_path):
    async def seen_by_loser(hand):
        (folder := tmp_path / hand).mkdir()
        async with open_club(folder) as club:
            anna, bruno = club.person("Anna"), club.person("Bruno")
            await club.begin(anna, bruno, deck=stacked_deck(hand, BRUNO, stock="KC1 QD1"))
            [(match_id,)] = club.sql("SELECT id FROM matches")
            await anna.tap("A♠")
            since, seen = len(club.telegram.calls), []

            async def look():
                toasts = [await bruno.tap("Score"), await bruno.tap("A♣")]
                games = tables.labels(await bruno.say("/games"))
                seen.append((bruno.table.text, str(bruno.table.keyboard), toasts, games))

            await bruno.tap("9♠")
            await look()
            offered = bool(tables.declarations(anna.table))
            if offered:
                await anna.tap("No declaration")
            await look()
            assert "You drew" not in bruno.table.text
            await anna.tap("9♦")
            assert "You drew Q♦" in bruno.table.text
            methods = [call.method for call in club.calls(since=since, to=bruno)]
            return offered, str(seen).replace(match_id, ""), methods

    with_offer, without = await seen_by_loser(MARRIED), await seen_by_loser(ANNA)
    assert (with_offer[0], without[0]) == (True, False)
    assert with_offer[1:] == without[1:]


async def test_twins_with_different_pasts_are_chosen_between(club, anna, bruno):
    hand = "AH1 AH2 TH1 TH2 QS1 QS2 KS1 JD1 9C1 9C2 9D1 9D2"
    await club.begin(anna, bruno, deck=stacked_deck(hand, BRUNO, stock="JC1 KC1 JC2 KC2"))
    await anna.tap("A♥")
    await bruno.tap("9♠")
    await anna.tap("Matrimonio")
    await anna.tap("A♥")
    await bruno.tap("9♠")
    # The button would use the married queen again; the rules also allow the other one.
    await anna.press(anna.find("Pinnacolo")[1].data.replace("QS1", "QS2"), anna.table)
    await anna.tap("•Q♠×2")
    assert tables.labels(anna.table)[:2] == ["Q♠ · matrimonio comune", "Q♠ · Pinnacolo"]
    await anna.tap("Q♠ · Pinnacolo")
    assert club.moves()[-1] == "play QS2"
    assert len(anna.table.keyboard) == 5


async def test_the_score_and_the_melds_are_one_tap_away(dealt, anna):
    assert "Bruno: dichiarazioni 0, prese 0" in await anna.tap("Punti")
    assert "150 Scala A 10 K Q J♥" in await anna.tap("Valori")
