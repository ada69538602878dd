"""`pinnacolo run`, and the bare command, which without a token starts the playground."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

import click

from bot.cli.playground import playground
from bot.cli.preparing import SetupError, obstacles, set_up
from bot.cli.stopping import run_until_stopped, stop_at_once
from bot.clock import today

if TYPE_CHECKING:
    from bot.app import Started
    from bot.config import Settings


@click.command()
@click.option("--adopt", is_flag=True, help="Take over a database that belongs to another bot.")
def run(adopt: bool) -> None:
    """Run the bot against Telegram."""
    stop_at_once()
    settings = set_up()
    serve(settings, adopt=adopt, on_ready=partial(_greet, settings))


def serve(
    settings: "Settings",
    *,
    adopt: bool = False,
    on_ready: Callable[["Started"], None] | None = None,
) -> None:
    if faults := list(obstacles(settings)):
        raise SetupError("\n".join(faults))
    from bot.app import run_bot

    # Left alone, the collector spends a tenth of a busy bot's time walking the imported code.
    gc.freeze()
    # Young objects in small batches, for short pauses. A walk of every live match should be rare.
    gc.set_threshold(2000, 3, 1000)
    with explaining_failures(settings):
        run_until_stopped(partial(run_bot, settings, adopt=adopt, on_ready=on_ready))


@contextmanager
def explaining_failures(settings: "Settings") -> Iterator[None]:
    """What stops a running bot, and is for the host to fix, becomes a message."""
    from bot.chat.api.checkup import TOKEN_REJECTED
    from bot.chat.api.errors import TokenRejectedError
    from bot.storage.core.errors import DamagedDatabaseError, UnusableDatabaseError
    from bot.web.server import CannotListenError

    failure: click.ClickException | None = None
    try:
        yield
    except* DamagedDatabaseError as errors:
        failure = SetupError(f"{_first(errors)} {_way_back(settings)}")
    except* (UnusableDatabaseError, CannotListenError) as errors:
        failure = SetupError(str(_first(errors)))
    except* TokenRejectedError:
        failure = click.ClickException(TOKEN_REJECTED)
    # Raised out here, since Python before 3.11.4 would wrap it in a group.
    if failure:
        raise failure


def _greet(settings: "Settings", started: "Started") -> None:
    """Printed, and not logged, so that no log level hides it."""
    from bot.cli.terminal import Terminal

    admins = "some" if settings.pinnacolo_admins else "none"
    click.echo(f"\n{Terminal().text('run-ready', bot=started.username, admins=admins)}\n")


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


def _way_back(settings: "Settings") -> str:
    from bot.storage.core.sqlite.copies import Copies

    copies = Copies.of(settings.database_url, settings.pinnacolo_backups)
    if copies and (kept := copies.dailies(today())):
        return f"The newest daily backup is {kept[-1]}"
    return "There is no daily backup. Without one of your own, move the file away to start afresh."


def run_or_playground(context: click.Context) -> None:
    stop_at_once()
    if set_up().telegram_bot_token is not None:
        context.invoke(run)
    else:
        from bot.cli.terminal import Terminal

        click.echo(f"{Terminal().text('run-no-token')}\n")
        context.invoke(playground)
