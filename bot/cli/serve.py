"""The commands that run the bot: against Telegram, or in the playground."""

import asyncio
import logging
import signal
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from bot.config import Settings

_GET_A_TOKEN = (
    "TELEGRAM_BOT_TOKEN is not set. To get a token, send /newbot to @BotFather in Telegram; "
    "then put TELEGRAM_BOT_TOKEN=... in the environment, or in a file named .env in this folder."
)


class SetupError(click.ClickException):
    """Something that the host must fix before the bot can start."""

    exit_code = 2


@click.command()
def run() -> None:
    """Run the bot against Telegram."""
    settings = _settings()
    if settings.telegram_bot_token is None:
        raise SetupError(_GET_A_TOKEN)
    from bot.app import run_bot

    _run_until_stopped(run_bot(settings))


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, any free port.")
def playground(port: int) -> None:
    """Play in a browser, against a local stand-in for Telegram."""
    with TemporaryDirectory(prefix="pinnacolo-") as folder:
        _run_until_stopped(_run_playground(_settings(), port, Path(folder)))


def run_or_playground(context: click.Context) -> None:
    if _settings().telegram_bot_token is not None:
        context.invoke(run)
    else:
        click.echo(f"{_GET_A_TOKEN}\nMeanwhile, here is the playground.\n")
        context.invoke(playground)


async def _run_playground(settings: "Settings", port: int, folder: Path) -> None:
    from pydantic import SecretStr

    from bot.app import run_bot
    from bot.playground import Telegram, serve

    telegram = Telegram()
    telegram.add_phone("Anna", language="it")
    telegram.add_phone("Bruno", language="en")
    async with AsyncExitStack() as stack:
        try:
            url = await stack.enter_async_context(serve(telegram, port=port, page=True))
        except OSError as error:
            message = f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
            raise SetupError(message) from None
        click.echo(f"Open {url} in a browser. Ctrl-C stops the playground.")
        own = {
            "telegram_bot_token": SecretStr(telegram.token),
            "telegram_api_url": url,
            "database_url": f"sqlite:///{folder / 'playground.db'}",
        }
        await run_bot(settings.model_copy(update=own))


def _settings() -> "Settings":
    from pydantic import ValidationError

    from bot.config import load_settings

    try:
        return load_settings()
    except ValidationError as error:
        faults = (f"{str(fault['loc'][0]).upper()}: {fault['msg']}" for fault in error.errors())
        raise SetupError("\n".join(faults)) from None


def _run_until_stopped(work: Coroutine[Any, Any, None]) -> None:
    from bot.chat.failures import TokenRejectedError

    async def stoppable() -> None:
        task = asyncio.ensure_future(work)
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which asyncio handles.
            for stop in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(stop, task.cancel)
        with suppress(asyncio.CancelledError):
            await task

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("bot").setLevel(logging.INFO)
    try:
        asyncio.run(stoppable())
    except* TokenRejectedError:
        message = "Telegram rejected TELEGRAM_BOT_TOKEN. Get the current token from @BotFather."
        raise click.ClickException(message) from None
