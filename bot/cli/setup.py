"""What the host's commands share: settings, the log, and errors without a traceback."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from bot.config import Settings

GET_A_TOKEN = (
    "TELEGRAM_BOT_TOKEN is not set. To get a token, send /newbot to @BotFather in Telegram; "
    "then put TELEGRAM_BOT_TOKEN=... in the environment, or in a file named .env in this folder."
)
ONLY_SQLITE = (
    "DATABASE_URL names PostgreSQL, but this release supports only SQLite. "
    "Remove it, or write sqlite:///path/to/pinnacolo.db."
)
_ONLY_POLLING = (
    "PINNACOLO_WEBHOOK_URL is set, but this release supports only long polling. Remove it."
)


class SetupError(click.ClickException):
    """Something that the host must fix before the command can work."""

    exit_code = 2


def set_up() -> "Settings":
    """Read the settings and start the log."""
    from bot.logs import start_logging

    # Even a crash while reading the settings must not print them.
    start_logging()
    from bot.config import SettingsError, load_settings

    try:
        settings = load_settings()
    except SettingsError as error:
        raise SetupError(str(error)) from None
    start_logging(settings.pinnacolo_log_level)
    return settings


def obstacles(settings: "Settings") -> Iterator[str]:
    """Why well-formed settings still cannot run the bot."""
    if settings.telegram_bot_token is None:
        yield GET_A_TOKEN
    if not settings.uses_sqlite:
        yield ONLY_SQLITE
    if settings.pinnacolo_webhook_url:
        yield _ONLY_POLLING
