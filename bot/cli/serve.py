"""The commands that run the bot: against Telegram, or in the playground."""

import gc
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli.setup import GET_A_TOKEN, SetupError, obstacles, set_up
from bot.cli.stopping import run_until_stopped, stop_at_once

if TYPE_CHECKING:
    from bot.config import Settings


@click.command()
def run() -> None:
    """Run the bot against Telegram."""
    stop_at_once()
    settings = set_up()
    if faults := list(obstacles(settings)):
        raise SetupError("\n".join(faults))
    from bot.app import run_bot
    from bot.chat.api.checkup import TOKEN_REJECTED
    from bot.chat.api.errors import TokenRejectedError
    from bot.storage.errors import UnusableDatabaseError
    from bot.web.server import CannotListenError

    # Left alone, the collector spends a tenth of a busy bot's time walking the imported code.
    gc.freeze()
    gc.set_threshold(20_000)
    failure: click.ClickException | None = None
    try:
        run_until_stopped(partial(run_bot, settings))
    except* (UnusableDatabaseError, CannotListenError) as errors:
        failure = SetupError(str(errors.exceptions[0]))
    except* TokenRejectedError:
        failure = click.ClickException(TOKEN_REJECTED)
    # Raised out here, since Python before 3.11.4 would wrap it in a group.
    if failure:
        raise failure


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, any free port.")
def playground(port: int) -> None:
    """Play in a browser, against a local stand-in for Telegram."""
    stop_at_once()
    run_until_stopped(partial(_run_playground, set_up(), port))


def run_or_playground(context: click.Context) -> None:
    stop_at_once()
    if set_up().telegram_bot_token is not None:
        context.invoke(run)
    else:
        click.echo(f"{GET_A_TOKEN}\nMeanwhile, here is the playground.\n")
        context.invoke(playground)


async def _run_playground(settings: "Settings", port: int) -> None:
    from tempfile import TemporaryDirectory

    from pydantic import SecretStr

    from bot.app import run_bot
    from bot.playground import Telegram, Timeline, serve

    clock = Timeline()
    telegram = Telegram(clock=clock)
    telegram.inline_feedback = True
    anna = telegram.add_phone("Anna", language="it", username="anna_rossi")
    bruno = telegram.add_phone("Bruno", language="en", username="bruno_bianchi")
    telegram.add_group("Famiglia", [anna, bruno])
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="pinnacolo-")))
        try:
            url = await stack.enter_async_context(serve(telegram, port, page=True, timeline=clock))
        except OSError as error:
            message = f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
            raise SetupError(message) from None
        click.echo(f"Open {url} in a browser. Ctrl-C stops the playground.")
        own = {
            "telegram_bot_token": SecretStr(telegram.token),
            "telegram_api_url": url,
            "database_url": f"sqlite:///{folder / 'playground.db'}",
            "pinnacolo_allowed_users": frozenset(),
            "pinnacolo_webhook_url": None,
        }
        await run_bot(settings.model_copy(update=own), clock=clock)
