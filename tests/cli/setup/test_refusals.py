"""Each ends setup with a sentence, and leaves the home folder as it was."""

import pytest

from bot.playground.methods.receiving import set_webhook
from tests.support.home.computer import LINK

pytestmark = pytest.mark.process


@pytest.mark.parametrize("at", ["the token", "the link", "who may play"])
async def test_ctrl_c(computer, telegram, anna, at):
    window = computer.open("setup")
    if at == "the token":
        await window.see("invisible")
    else:
        await window.paste(telegram.token)
        code = (await window.see(LINK))[1]
    if at == "who may play":
        anna.send(f"/start {code}")
        await window.asks("1 or 2")
    await window.ctrl_c()
    assert await window.end() == 130
    assert "Stopped. The unfinished step changed nothing." in window.text
    assert computer.files == {}
    assert (telegram.inline_mode, telegram.profile.photo) == (False, None)


async def test_a_wrong_token_is_asked_for_again_and_never_shown(computer):
    window = computer.open("setup")
    for typed in ("Done! Congratulations", "123456:secret", "123456:secret"):
        await window.paste(typed)
    assert await window.end() == 2
    assert "That is not a token." in window.text
    assert window.text.count("Telegram rejected that token.") == 2
    assert "secret" not in window.raw
    assert computer.files == {}


async def test_no_network(computer, telegram):
    window = computer.open("setup", TELEGRAM_API_URL="http://127.0.0.1:9")
    await window.paste(telegram.token)
    assert await window.end() == 2
    assert "Telegram does not answer. Check the internet connection" in window.text
    assert telegram.token not in window.raw
    assert computer.files == {}


async def test_a_bot_that_is_running_here_or_elsewhere(computer, telegram, configured, anna):
    await computer.open("run").see("Ctrl-C stops it")
    await telegram.until(lambda: anna.messages[-1].from_bot)
    before = computer.env_file.read_bytes()
    status, said = await computer.run("setup")
    assert (status, computer.env_file.read_bytes()) == (2, before)
    assert "The bot is already running on this computer." in said

    (other := computer.bin / "another home").mkdir()
    window = computer.open("setup", folder=other, HOME=str(other))
    await window.paste(telegram.token)
    assert await window.end() == 2
    assert "This bot is already running somewhere else." in window.text
    assert "start=" not in window.text
    assert list(other.iterdir()) == []


async def test_another_programs_webhook_is_left_alone(computer, telegram):
    await set_webhook(telegram, url="http://127.0.0.1:9/a-secret")
    window = computer.open("setup")
    await window.paste(telegram.token)
    await window.answer("away from that program")
    assert await window.end() == 2
    assert "a-secret" not in window.raw
    assert telegram.webhook
    assert computer.files == {}


async def test_a_setting_that_the_environment_would_override(computer, telegram):
    window = computer.open("setup", PINNACOLO_ADMINS="5")
    await window.paste(telegram.token)
    assert await window.end() == 2
    assert "PINNACOLO_ADMINS is set in this terminal’s environment" in window.text
    assert computer.files == {}


async def test_a_bad_setting_is_named_and_not_blamed_on_the_token(computer, telegram):
    computer.env_file.write_text("PORT=abc\n")
    status, said = await computer.run("setup", TELEGRAM_BOT_TOKEN=telegram.token)
    assert (status, ".env line 1: PORT must be" in said) == (2, True)
    assert computer.files == {computer.env_file: b"PORT=abc\n"}
