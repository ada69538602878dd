"""Statistics, past matches and fingerprints."""

import re
from hashlib import sha256

from engine.record import read_record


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
    await bruno.tap("📝 1", result)
    assert first_sheet.startswith(bruno.last.text)
    await bruno.tap("Export", result)
    assert len(read_record(bruno.last.document.content).match.deals) == 2


async def test_the_fingerprint_shown_first_is_that_of_the_pack_opened_last(club, anna, bruno):
    await club.begin(anna, bruno)
    mark = re.search("🔏 Pack ([0-9a-f]+)", bruno.table.text)[1]
    assert len(mark) == 8
    assert mark in anna.table.text
    await club.play(anna, bruno, taps=10)
    assert mark not in bruno.table.text
    await club.restart()
    await bruno.tap("More")
    shown = re.search("[0-9a-f]{64}", bruno.table.text)[0]
    assert shown.startswith(mark)
    await bruno.tap("Back")
    [(salt, deck)] = club.sql("SELECT salt, deck FROM deals")
    assert salt not in str(club.calls())
    await club.fast_forward(anna)
    opened = re.search(r"printf %s '(.*)' \| sha256sum", bruno.last.text)[1]
    assert opened == f"{salt} {deck}"
    assert sha256(opened.encode()).hexdigest() == shown
    assert shown.encode() in (await bruno.say("/export")).document.content
