"""`pinnacolo playground`: the fake Telegram, its page, and a bot to play against it."""

import socket
import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli.preparing import SetupError, set_up
from bot.cli.stopping import run_until_stopped, stop_at_once

if TYPE_CHECKING:
    from bot.config import Settings

DEFAULT_PORT = 8480
_LOOPBACK = "127.0.0.1"


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"0 is any free port.  [default: {DEFAULT_PORT}, or any if that is taken]",
)
def playground(port: int | None) -> None:
    """Play in a browser, against a local fake Telegram."""
    stop_at_once()
    run_until_stopped(partial(_run_playground, set_up(), port))


async def _run_playground(settings: "Settings", port: int | None) -> None:
    import asyncio
    from tempfile import TemporaryDirectory

    from bot.cli.bot_process import supervise
    from bot.pictures import draw_emblem
    from bot.playground import Restarts, Telegram, Timeline, serve

    clock = Timeline()
    telegram = Telegram(clock=clock)
    telegram.inline_feedback = True
    anna = telegram.add_phone("Anna", language="it", username="anna_rossi")
    anna.set_photo(draw_emblem())
    bruno = telegram.add_phone("Bruno", language="en", username="bruno_bianchi")
    group = telegram.add_group("Famiglia", [anna, bruno])
    group.chat.bot_spoke_last = True  # So that a newcomer's first command need not name the bot.
    restarts = Restarts(telegram.changes)
    serve_on = partial(serve, telegram, page=True, timeline=clock, restarts=restarts)
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="pinnacolo-")))
        try:
            url = await stack.enter_async_context(serve_on(DEFAULT_PORT if port is None else port))
        except OSError as error:
            if port is not None:
                raise SetupError(
                    f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
                ) from None
            click.echo(f"Port {DEFAULT_PORT} is taken, so the playground uses another.")
            url = await stack.enter_async_context(serve_on(0))
        # Said once the child exists, since Ctrl-C is ignored for the instant that it takes.
        ready = f"Open {url} in a browser. Ctrl-C stops the playground, and ends its matches."
        asyncio.get_running_loop().call_soon(click.echo, ready)
        app_port = stack.enter_context(_reserved_port())
        telegram.main_app = f"http://{_LOOPBACK}:{app_port}/"
        confined = _confined(settings, telegram.token, url, folder, anna.id, app_port)
        await supervise(confined, clock, telegram, restarts)


@contextmanager
def _reserved_port() -> Iterator[int]:
    """Yield a free port for the app, which must outlast each of the bot's processes."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind((_LOOPBACK, 0))
        port = holder.getsockname()[1]
        # Linux lets the bot listen beside this idle socket, and gives the port to nobody else.
        if sys.platform != "linux":
            holder.close()
        yield port


def _confined(
    settings: "Settings", token: str, url: str, folder: Path, admin_id: int, app_port: int
) -> "Settings":
    """Keep the host's pace and log level, but nothing that leads to a real bot or its data."""
    from pydantic import SecretStr

    own = {
        "telegram_bot_token": SecretStr(token),
        "telegram_api_url": url,
        "telegram_test_environment": False,
        "database_url": f"sqlite:///{folder / 'playground.db'}",
        "pinnacolo_allowed_users": frozenset(),
        "pinnacolo_admins": frozenset({admin_id}),
        "pinnacolo_backups": True,
        "pinnacolo_webhook_url": None,
        "pinnacolo_app_url": f"http://{_LOOPBACK}:{app_port}/",
        "pinnacolo_listen": _LOOPBACK,
        "port": app_port,
    }
    return settings.model_copy(update=own)
