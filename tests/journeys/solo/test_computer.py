"""Playing the computer, and its hints."""

import asyncio
import re

import pytest

from bot.playground import Fault
from bot.storage import seats
from bot.usecases.solo import computer
from bot.workers import thinker
from bot.workers.processes import Processes
from engine.record import read_record
from tests.support import tables
from tests.support.in_process import think
from tests.support.positions import stacked_deck

HAND, THEIRS = "9C1 9C2 KS1 QS1", "AC1 AC2"


async def begin(club, person, level="★ Beginner"):
    club.chance.decks.append(stacked_deck(HAND, THEIRS))
    await person.tap(level, await person.say("/computer"))


@pytest.fixture
def held_up(monkeypatch):
    """Keeps the computer from answering until `release` is set."""
    release, real = asyncio.Event(), Processes.run

    async def in_worker(self, work):
        await release.wait()
        return await real(self, work)

    monkeypatch.setattr(Processes, "run", in_worker)
    return release


async def test_a_newcomer_is_playing_in_two_taps_and_is_never_alerted(club, anna):
    await anna.tap("computer", await anna.say("/start"))
    await anna.tap("Da circolo")
    seen = []
    while anna.to_move:
        seen.append(anna.table.text)
        await club.play(anna, taps=1)
        if len(seen) == 5:
            await club.skip(20 * 86400)
    assert tables.is_result(anna.last)
    assert not anna.alerts
    assert not any("Promemoria" in str(call.params) for call in anna.received)

    [deal] = read_record((await anna.say("/esporta")).document.content).match.deals
    assert sum(" risposto " in text for text in seen) >= 23
    assert deal.sides[1].meld_points > 10
    assert any("Il computer dichiara" in text for text in seen)
    await anna.tap("Rivincita")
    assert "già cominciata" in await anna.tap("Rivincita")
    assert anna.to_move


async def test_a_double_tap_on_a_level_starts_one_match(club, bruno):
    menu = await bruno.say("/computer")
    for _ in range(2):
        bruno.phone.press(menu, menu.buttons[0].data)
    await club.settle()
    assert club.sql("SELECT count(*) FROM matches") == [(1,)]


async def test_thinking_delays_nobody_and_is_taken_up_after_a_restart(club, anna, bruno, held_up):
    await begin(club, bruno)
    await bruno.tap("9♣")
    assert "Ciao" in (await anna.say("/start")).text
    await club.stop()
    assert club.moves() == ["play 9C1"]
    held_up.set()
    await club.start()
    assert bruno.to_move


async def test_an_answer_for_a_match_since_resigned_is_dropped(club, bruno, held_up):
    await begin(club, bruno)
    await bruno.tap("9♣")
    match_id = bruno.find("Score")[1].data.split(":")[1]
    await bruno.press(f"resign:{match_id}", bruno.table)
    held_up.set()
    await club.settle()
    assert club.moves() == ["play 9C1"]


async def test_a_hint_points_at_a_move_and_gives_a_reason(club, bruno):
    await begin(club, bruno)
    await bruno.tap("Hint")
    [pointed] = [button for button in bruno.table.buttons if "👉" in button.text]
    assert f"💡 {tables.CARD.search(pointed.text)[0]}: " in bruno.table.text
    assert tables.locked(bruno.table) == []
    await bruno.tap(pointed, bruno.table)
    assert "💡" not in bruno.table.text


async def test_there_are_no_hints_against_a_person(club, anna, bruno):
    await club.begin(bruno, anna, deck=stacked_deck())
    assert "💡 Hint" not in tables.labels(bruno.table)
    match_id = bruno.find("Score")[1].data.split(":")[1]
    assert "only for matches against the computer" in await bruno.press(
        f"hint:{match_id}", bruno.table
    )
    assert "played to its end" in await bruno.press(f"review:{match_id}:0", bruno.table)


async def test_the_master_plays_too_and_is_called_the_computer(club, bruno):
    await begin(club, bruno, "Master")
    assert await club.play(bruno, taps=2) == 2
    assert "Computer ★★★★" in bruno.table.text
    assert "he computer" in bruno.table.text


@pytest.mark.troubled
async def test_a_computer_that_fails_still_moves(club, bruno, monkeypatch):
    async def broken(*_):
        raise RuntimeError

    monkeypatch.setattr(Processes, "run", broken)
    await begin(club, bruno)
    assert await club.play(bruno, taps=3) == 3


@pytest.mark.troubled
async def test_a_hint_that_fails_is_an_apology_and_not_a_guess(club, bruno, monkeypatch):
    await begin(club, bruno)
    monkeypatch.setattr(Processes, "run", lambda *_: 1 / 0)
    await bruno.tap("Hint")
    assert "Sorry" in bruno.last.text
    assert not any("👉" in label for label in tables.labels(bruno.table))


@pytest.mark.troubled
async def test_a_damaged_match_does_not_stop_the_bot(club, anna, bruno, held_up):
    await begin(club, bruno)
    await bruno.tap("9♣")
    await club.stop()
    await club.write("UPDATE moves SET move = 'draw'")
    await club.start()
    assert "Ciao" in (await anna.say("/start")).text
    assert "with the computer, so I have set it aside" in bruno.last.text


async def test_one_persons_crowd_of_masters_holds_up_nobody_and_ends_with_its_matches(
    club, anna, bruno, carla, monkeypatch
):
    await club.begin(anna, bruno)
    await club.fast_forward(anna)
    started, finish = [], asyncio.Event()

    async def run(_, work):
        started.append(work.args[1] if work.args[1:] else "review")
        await finish.wait()
        return work.args[0].legal[0] if work.args[1:] else think(work)

    monkeypatch.setattr(Processes, "run", run)
    for person, level in [*[(carla, "Master")] * 6, (bruno, "Beginner")]:
        await begin(club, person, level)
        await person.tap("9♣")
    await anna.tap("Analisi")
    assert started == ["master", "beginner", "review"]
    await carla.forget()
    assert club.sql("SELECT player_id FROM seats WHERE thinking >= 0") == [(-2,)]
    finish.set()
    await club.settle()
    assert started.count("master") == 1


async def test_after_a_restart_the_longest_wait_is_served_first(club, anna, bruno, monkeypatch):
    await begin(club, bruno)
    await club.play(bruno, taps=4)
    await begin(club, anna, "Principiante")
    asked = []

    async def never(_, work):
        asked.append(work.args[0].tricks)
        await asyncio.Event().wait()

    monkeypatch.setattr(Processes, "run", never)
    monkeypatch.setattr(thinker, "WORKERS", 1)
    while not asked:
        await bruno.tap(tables.choose(bruno.table, club.whim), bruno.table)
    await club.wait(1)
    await anna.tap("9♣")
    await club.stop()
    [brunos, annas], asked[:] = asked, []
    await club.start()
    assert asked == [brunos] != [annas]


@pytest.mark.troubled
async def test_a_turn_that_was_given_up_is_taken_again_from_games(club, bruno, monkeypatch):
    await begin(club, bruno)
    with monkeypatch.context() as patch:
        patch.setattr(computer, "take_turn", lambda *_: 1 / 0)
        await bruno.tap("9♣")
    assert "/games" in bruno.last.text
    await bruno.say("/games")
    assert await club.play(bruno, taps=2) == 2


async def test_a_second_tap_on_a_menu_whose_table_has_moved_starts_no_second_match(club, bruno):
    menu = await bruno.say("/computer")
    await bruno.say("/help")
    club.telegram.fault = lambda method, _: Fault.flood(100) if method == "deleteMessage" else None
    await bruno.tap("Beginner", menu)
    assert bruno.table is not menu
    assert "just begun" in await bruno.tap("Club", menu)
    assert club.count("matches") == 1


async def test_tricks_that_pass_on_forced_cards_can_still_be_read(club, bruno):
    await bruno.switch("forced cards")
    await begin(club, bruno)
    seen = ""
    while await club.play(bruno, taps=1):
        seen = bruno.table.text if bruno.tables else seen
    assert "Trick 13: " in seen
    assert re.findall(r"Trick (\d+): ", bruno.last.text) == [str(n) for n in range(23, 12, -1)]


async def test_what_the_apps_button_crowds_out_is_under_more(club, bruno):
    await club.open_app()
    club.chance.decks.append(stacked_deck("AS1 TS1 KS1 QS1 JS1 9S1 AH1 AD1 AC1"))
    await begin(club, bruno)
    for label in ("More", "Score and rules"):
        await bruno.tap(label)
    assert "In this deal" in await bruno.tap("Score")
    for label in ("Back to the cards", "More", "Hint"):
        await bruno.tap(label)
    assert any("👉" in card.text for card in tables.cards(bruno.table))


async def test_of_two_processes_only_the_one_with_the_claim_thinks(club, bruno, monkeypatch):
    asked = []

    async def never(_, work):
        asked.append(work)
        await asyncio.Event().wait()

    await begin(club, bruno)
    monkeypatch.setattr(Processes, "run", never)
    await bruno.tap("9♣")
    newer = club.second_process()
    await newer.start()
    await newer.stop()
    assert len(asked) == 1


async def test_taking_a_job_reads_its_own_match_and_not_the_whole_queue(
    club, bruno, held_up, monkeypatch
):
    for _ in range(4):
        await begin(club, bruno)
        await bruno.tap("9♣")
    read, real = [], seats.thinking
    monkeypatch.setattr(seats, "thinking", lambda tx, ids: read.append(ids) or real(tx, ids))
    held_up.set()
    await club.idle()
    assert (club.sql("SELECT 1 FROM seats WHERE thinking >= 0"), all(read)) == ([], True)
    assert read
