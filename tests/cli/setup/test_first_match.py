"""From an empty home folder to a played card. CI also runs this against the installed wheel."""

import re
import stat

import pytest
import zxingcpp
from PIL import Image

from tests.support import tables
from tests.support.home.computer import LINK

pytestmark = pytest.mark.process


def scanned(window):
    """What a camera reads from the screen, where a character is two squares high."""
    lines = re.findall(r"\x1b\[97m\x1b\[40m([ ▀▄█]+)", window.raw)
    image = Image.new("L", (len(lines[0]), 2 * len(lines)))
    image.putdata([255 * (c in lit) for line in lines for lit in ("▀█", "▄█") for c in line])
    return zxingcpp.read_barcode(image.resize((8 * image.width, 8 * image.height), 0)).text


async def test_an_italian_host_goes_from_nothing_to_a_played_card(computer, telegram, anna, bruno):
    computer.install("systemctl", "loginctl")
    window = computer.open("setup", LANG="it_IT.UTF-8")
    await window.paste(telegram.token)
    code = (await window.see(LINK))[1]
    assert "3. BotFather risponde" in window.text
    assert scanned(window) == f"https://t.me/pinnacolo_bot?start={code}"
    anna.send(f"/start {code}")
    bruno.send(f"/start {code}")
    await window.answer("1 o 2", "2")
    await window.answer("a ogni accensione")
    invitation = (await window.see(LINK))[1]
    assert await window.end() == 0

    assert "Funzionano tutti" in window.text
    assert "https://tailscale.com/download" in window.text
    assert "si avvia con il computer" in window.text
    assert telegram.token not in window.raw
    assert stat.S_IMODE(computer.env_file.stat().st_mode) == 0o600
    lines = computer.env_file.read_text().splitlines()
    assert {f"PINNACOLO_ADMINS={anna.id}", f"PINNACOLO_ALLOWED_USERS={anna.id}"} < set(lines)
    assert (telegram.inline_mode, telegram.inline_feedback) == (True, True)
    assert telegram.profile.photo.dimensions == (640, 640)
    hello, welcome, *rest = (message for message in anna.messages if message.from_bot)
    # Bruno came second to the link, so he is only someone who asks to be let in.
    _, challenge = sorted(rest, key=lambda message: "Bruno" not in message.text)
    assert "torna al computer" in hello.text
    assert "Ciao Anna" in welcome.text
    assert tables.code_in(challenge) == invitation
    assert "Condividi" in challenge.buttons[0].text

    # The window is closed, and the service answers.
    bruno.send(f"/start {invitation}")
    offer = await telegram.until(
        lambda: "challenges you" in bruno.messages[-1].text and bruno.messages[-1]
    )
    await bruno.tap(offer, offer.buttons[0].data)

    def to_move():
        return [(phone, m) for phone in (anna, bruno) for m in phone.messages if tables.my_turn(m)]

    [(leader, table)] = await telegram.until(to_move)
    await leader.tap(table, tables.cards(table)[0].data)
    await telegram.until(lambda: [phone for phone, _ in to_move()] not in ([], [leader]))

    status, said = await computer.run("status", folder=computer.bin)
    log = computer.home / ".local/state/pinnacolo/pinnacolo.log"
    assert (status, said[:19]) == (0, "The bot is running.")
    assert f"Matches {computer.home}/.local/share/pinnacolo/pinnacolo.db" in said
    assert f"Log {log}" in said
    assert "begun: between two people" in log.read_text()

    status, said = await computer.run("setup", "--undo", folder=computer.bin)
    assert (status, computer.programs) == (0, {"linger": False})
    assert not list(computer.home.rglob("*.service"))
    assert computer.env_file.read_text().splitlines() == lines
    status, said = await computer.run("status")
    assert (status, said[:23]) == (1, "The bot is not running.")
