"""Duplicate, malformed, forged and excessive updates."""

from copy import deepcopy

import pytest

from bot.usecases import limits
from bot.usecases.matches import play
from tests.support import tables


async def test_a_duplicate_is_dropped_by_its_id_even_after_a_restart(club, bruno):
    bruno.phone.send("/challenge")
    [update] = deepcopy(club.telegram.pending)
    await club.settle()
    await club.restart()
    club.telegram.push({"message": update["message"]}, update["update_id"])
    await club.settle()
    assert len(bruno.received) == 1


async def test_ids_may_restart_lower(club, bruno):
    await bruno.say("/help")
    club.telegram.restart_ids(5)
    assert "Hello" in (await bruno.say("/start")).text


async def test_handled_updates_lose_their_bodies_and_are_pruned(club, bruno):
    await bruno.say("/help")
    assert club.sql("SELECT body FROM updates") == [(None,)]
    await club.skip(3 * 86400)
    assert not club.sql("SELECT 1 FROM updates")


@pytest.mark.troubled
async def test_an_update_that_cannot_be_parsed_is_set_aside(club, anna, caplog):
    broken = club.telegram.push(
        {"message": {"from": anna.phone.user, "chat": 7, "text": "SEGRETO"}}
    )
    club.telegram.push({"something_new": []})
    await anna.say("/start")
    assert [m.text.split()[0] for m in anna.phone.messages if m.from_bot] == ["Scusa,", "🃏"]
    assert f"Set aside: update {broken} (message)" in caplog.text
    assert "SEGRETO" not in caplog.text


@pytest.mark.troubled
async def test_a_handler_that_raises_changes_nothing_and_apologises(club, anna, bruno, monkeypatch):
    async def broken(*_):
        raise RuntimeError

    await club.begin(bruno, anna)
    mover = anna if anna.to_move else bruno
    table = mover.table
    with monkeypatch.context() as patch:
        patch.setattr(play.alerts, "call_to_move", broken)
        toast = await mover.tap(tables.cards(table)[0], table)
    assert mover.last.text == toast
    assert club.moves() == []
    await mover.tap(tables.cards(table)[0], table)
    assert len(club.moves()) == 1


async def test_forged_data_changes_nothing_and_reveals_nothing(club, anna, bruno):
    await club.begin(anna, bruno)
    mover, waiting = (anna, bruno) if anna.to_move else (bruno, anna)
    real = tables.cards(mover.table)[0].data
    prefix = real.rpartition(":")[0]
    held = {b.data.rpartition(":")[2] for b in tables.cards(waiting.table)}
    seen = len(club.telegram.calls)
    for forged in [real[:n] for n in range(1, len(real), 3)] + [real + " ", f"{prefix}:draw", "é"]:
        assert await mover.press(forged, mover.table)
    [(deck,)] = club.sql("SELECT deck FROM deals")
    in_stock = {f"play {card}" for card in deck.split()[-3:]}
    toasts = {await mover.press(f"{prefix}:{move}", mover.table) for move in held | in_stock}
    assert len(toasts) == 1
    assert club.moves() == []
    assert {call.method for call in club.calls(since=seen)} == {"answerCallbackQuery"}


async def test_a_flood_is_refused_and_does_not_hold_up_others(club, anna, bruno):
    for _ in range(400):
        anna.phone.send("/help")
    bruno.phone.send("/start")
    await club.settle()
    order = [call.params["chat_id"] for call in club.calls("sendMessage")]
    assert order.index(bruno.phone.id) < 50
    assert len(anna.received) < 200
    assert sum("Troppi messaggi" in m.text for m in anna.phone.messages) == 1
    await club.skip(15)
    assert "Ciao" in (await anna.say("/start")).text


async def test_open_invitations_and_matches_are_limited(club, anna, bruno, carla, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_INVITATIONS", 2)
    monkeypatch.setattr(limits, "OPEN_MATCHES", 1)
    first, second = await bruno.challenge(), await bruno.challenge()
    assert "open invitations" in (await bruno.say("/challenge")).text
    await anna.say(f"/start {first}")
    await anna.tap("Accetta")
    assert "open matches" in (await bruno.say("/challenge")).text
    await carla.say(f"/start {second}")
    assert "Your challenger" in await carla.tap("Accept")
    await bruno.say(f"/start {await carla.challenge()}")
    assert "You already have" in await bruno.tap("Accept")
    assert not carla.tables


async def test_a_private_bot_lets_members_invite_and_their_guests_play(club, bruno, carla):
    nonna = club.person("Nonna", username="La_Nonna")
    await club.restart(pinnacolo_allowed_users=f"@la_nonna, {bruno.phone.id}")
    assert "private" in (await carla.say("/start")).text
    assert "private" in (await carla.say("/challenge")).text
    assert await bruno.challenge()
    await club.begin(nonna, carla)
    assert await club.play(nonna, carla, taps=4) == 4
