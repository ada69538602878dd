"""What the host's commands share: settings, the log, and errors without a traceback."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from bot.config import Settings

_GET_A_TOKEN = (
    "TELEGRAM_BOT_TOKEN is not set. Run `pinnacolo setup`, which helps you to get a token from "
    "@BotFather. Or put TELEGRAM_BOT_TOKEN=... in the environment, or in a file named .env in "
    "this folder."
)
_NEEDS_A_SECRET = (
    "PINNACOLO_WEBHOOK_URL needs PINNACOLO_WEBHOOK_SECRET, or anybody could send moves as anybody: "
    "1 to 256 letters, digits, _ and -. `openssl rand -hex 32` makes one."
)


class SetupError(click.ClickException):
    """Something that the host must fix before the command can work."""

    exit_code = 2


def set_up(log_file: Path | None = None) -> "Settings":
    """Read the settings and start the log."""
    from bot.logs import start_logging

    # Even a crash while reading the settings must not print them.
    start_logging(file=log_file)
    from bot.config import SettingsError, load_settings

    try:
        settings = load_settings()
    except SettingsError as error:
        raise SetupError(str(error)) from None
    start_logging(settings.pinnacolo_log_level, log_file)
    return settings


def obstacles(settings: "Settings") -> Iterator[str]:
    """Why well-formed settings still cannot run the bot."""
    from bot.config import SettingsError
    from bot.config.proxy import proxy_for

    if settings.telegram_bot_token is None:
        yield _GET_A_TOKEN
    secret = settings.pinnacolo_webhook_secret
    usable = secret and re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret.get_secret_value())
    if settings.pinnacolo_webhook_url and not usable:
        yield _NEEDS_A_SECRET
    try:
        proxy_for(settings.telegram_api_url)
    except SettingsError as error:
        yield str(error)
