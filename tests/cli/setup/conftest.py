import pytest

from bot.playground import File, Telegram, serve
from tests.playground.pictures import png
from tests.support.home.computer import Computer


@pytest.fixture
def telegram():
    """With a bot as BotFather makes it."""
    telegram = Telegram()
    telegram.inline_mode = False
    return telegram


@pytest.fixture
def anna(telegram):
    return telegram.add_phone("Anna", language="it")


@pytest.fixture
def bruno(telegram):
    return telegram.add_phone("Bruno", language="en")


@pytest.fixture
async def computer(tmp_path, telegram):
    async with serve(telegram) as url:
        computer = Computer(tmp_path, url)
        yield computer
        computer.switch_off()


@pytest.fixture
def configured(computer, telegram, anna):
    """A bot that its host has set up by hand, and that lacks nothing in Telegram."""
    computer.env_file.write_text(
        f"TELEGRAM_BOT_TOKEN={telegram.token}\nPINNACOLO_ADMINS={anna.id}\n"
    )
    telegram.inline_mode, telegram.profile.photo = True, File("own.png", png())
    anna.send("/start")

    async def run_again(trial="", **options):
        """As far as the app's step, leaving all as it is."""
        window = computer.open("setup", **options)
        await window.paste("")
        await window.answer("another admin")
        await window.answer("1 or 2")
        await window.answer("message again", trial)
        return window

    return run_again
