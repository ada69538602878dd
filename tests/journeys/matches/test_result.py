"""A result's picture and buttons, and Fair deal."""

import re
from hashlib import sha256

from bot import pictures
from tests.support import tables

HEX = re.compile("[0-9a-f]{8}|sha256")
FINGERPRINT = re.compile("[0-9a-f]{64}")


def pack_in(message):
    return re.search(r"printf %s '(.*)' \| sha256sum", message.text)[1]


async def test_a_result_rings_once_and_its_further_buttons_change_nothing_else(club, anna, bruno):
    await club.restart(pinnacolo_pictures=True)
    await club.begin(anna, bruno)
    await club.play(anna, bruno, taps=2)
    rung = len(bruno.alerts)
    await anna.resign()
    result, seen = bruno.last, len(club.telegram.calls)
    first = result.content
    assert (bool(result.photo), result.caption_above) == (True, True)
    assert (result.buttons[0].text, result.buttons[-1].text) == ("Rematch", "More…")
    await bruno.tap("More…")
    assert tables.labels(result) == ["Block Anna", "Export", "‹ Back"]
    await bruno.tap("Back", result)
    assert result.content == first
    await bruno.tap_further("Block Anna")
    assert "Block Anna" not in tables.labels(await bruno.unfold("resultmore"))
    assert (bruno.last, bruno.uploads(seen), len(bruno.alerts)) == (result, [], rung + 1)


async def test_if_its_picture_fails_a_result_comes_as_text(club, anna, bruno, monkeypatch):
    await club.restart(pinnacolo_pictures=True)
    await club.begin(anna, bruno)
    await club.play(anna, bruno, taps=2)
    monkeypatch.setattr(pictures, "draw", lambda _: 1 / 0)
    await anna.resign()
    assert tables.is_result(bruno.last)
    assert (bruno.last.text.splitlines()[-1], bruno.last.alerted) == ("You won!", True)


async def test_the_fingerprint_kept_at_the_first_trick_is_that_of_the_pack(club, anna, bruno):
    await club.begin(anna, bruno, length="1500")
    first_table = bruno.table.text
    await bruno.tap("More")
    assert not HEX.search(first_table + bruno.table.text)
    await bruno.tap("Fair deal")
    kept = bruno.last
    await bruno.tap("Back to the table", kept)
    assert bruno.table is bruno.last
    [(match_id, salt, deck)] = club.sql("SELECT match_id, salt, deck FROM deals")
    assert salt not in str(club.calls())

    await club.fast_forward(anna, until=lambda match: len(match.deals) == 2)
    await bruno.press(f"fair:{match_id}:1", bruno.table)
    second = bruno.last
    assert "sha256sum" not in second.text
    assert await bruno.press(f"fair:{match_id}:2", bruno.table)
    await bruno.tap("🔏 1", second)
    opened = bruno.last
    assert pack_in(opened) == f"{salt} {deck}"
    assert sha256(pack_in(opened).encode()).hexdigest() == FINGERPRINT.search(kept.text)[0]

    await anna.forget()
    await bruno.tap("Fair deal")
    assert sha256(pack_in(bruno.last).encode()).hexdigest() in second.text
    assert await bruno.tap("Back to the table", kept)
    assert (kept in bruno.phone.messages, kept.edits) == (True, 0)
    with_hex = [m for m in bruno.phone.messages if m.from_bot and HEX.search(m.text)]
    assert with_hex == [kept, second, opened, bruno.last]


async def test_a_daily_deal_has_no_picture_and_keeps_its_pack_sealed(club, bruno, carla):
    await club.restart(pinnacolo_pictures=True)
    await bruno.say("/daily")
    await club.fast_forward(bruno)
    result = bruno.last
    await bruno.tap("Fair deal")
    assert (result.photo, "sha256sum" in bruno.last.text) == (None, False)
    assert FINGERPRINT.search(bruno.last.text)
    outsider = await carla.press(bruno.find("Fair deal")[1].data, await carla.say("/start"))
    assert (bool(outsider), FINGERPRINT.search(carla.last.text)) == (True, None)
