"""The guided deal, statistics and past matches."""

import re

from engine.record import read_record
from tests.support import tables


async def test_the_guided_deal_is_won_by_following_the_pointer(club, anna):
    await anna.tap("Impara", await anna.say("/start"))
    stray = next(button for button in tables.cards(anna.table) if "👉" not in button.text)
    assert "👉" in await anna.tap(stray, anna.table)
    taught = []
    while anna.to_move:
        taught.append(anna.table.text.partition("🎓")[2])
        await club.play(anna, taps=1)
        if len(taught) == 5:
            await club.skip(8 * 86400)
            await anna.say("/impara")
    assert all(taught)
    assert len(taught) <= 30
    assert "Hai vinto" in anna.last.text
    assert anna.last.buttons[0].text == "Sfida qualcuno"
    assert not anna.alerts
    assert "prima partita finita" in (await anna.say("/statistiche")).text


async def test_stats_add_up_results_best_deal_and_melds(club, anna, bruno, carla):
    await club.begin(anna, bruno)
    await club.fast_forward(anna)
    match = read_record((await bruno.say("/export")).document.content).match
    his_part = bruno.find("Rematch")[0].text.split("\n\n")[1]
    declared = re.findall(r"· (.*)\s\d+", his_part)
    await club.begin(carla, bruno)
    await carla.say("/resign")
    await carla.tap("Yes, resign")

    stats = (await bruno.say("/stats")).text
    won = match.winner
    assert f"Won {1 + won} · lost {1 - won} · drawn 0" in stats
    assert f"Best deal: {match.totals[1]} points" in stats
    assert f"Anna: {won}–{1 - won}" in stats
    assert "Carla: 1–0" in stats
    assert declared
    assert all(f"{meld} ×" in stats for meld in declared)
    assert "Anna" not in (await carla.say("/stats")).text


async def test_past_matches_are_listed_reread_and_exported(club, anna, bruno):
    await club.begin(anna, bruno, length="500")
    await club.play(anna, bruno, taps=60)
    first_sheet = next(m.text for m in bruno.phone.messages if "Rounding" in m.text)
    for _ in range(9):
        await bruno.say("/resign")
        await bruno.tap("Yes, resign")
        await club.begin(anna, bruno)

    listing = await bruno.say("/history")
    await bruno.tap("Older", listing)
    await bruno.tap("Anna", listing)
    result = bruno.last
    await bruno.tap_further("📝 1", result)
    assert first_sheet.startswith(bruno.last.text)
    await bruno.tap("Export", result)
    assert len(read_record(bruno.last.document.content).match.deals) == 2
