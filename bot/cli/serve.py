"""`pinnacolo run`, and the bare command, which without a token starts the playground."""

import gc
from functools import partial
from typing import TYPE_CHECKING

import click

from bot.cli.playground import playground
from bot.cli.setup import GET_A_TOKEN, SetupError, obstacles, set_up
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
    if faults := list(obstacles(settings)):
        raise SetupError("\n".join(faults))
    from bot.app import run_bot
    from bot.chat.api.checkup import TOKEN_REJECTED
    from bot.chat.api.errors import TokenRejectedError
    from bot.storage.core.errors import DamagedDatabaseError, UnusableDatabaseError
    from bot.web.server import CannotListenError

    # Left alone, the collector spends a tenth of a busy bot's time walking the imported code.
    gc.freeze()
    # Young objects in small batches, for short pauses. A walk of every live match should be rare.
    gc.set_threshold(2000, 3, 1000)
    failure: click.ClickException | None = None
    try:
        run_until_stopped(
            partial(run_bot, settings, adopt=adopt, on_ready=partial(_greet, settings))
        )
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
    admin = "Send /admin there for the host's page."
    if not settings.pinnacolo_admins:
        admin = "Send /admin there to learn your id, which PINNACOLO_ADMINS takes."
    click.echo(
        f"\nYour bot is ready: https://t.me/{started.username}\n"
        "Open that link, press Start, and send /challenge to invite someone.\n"
        f"{admin}\n"
        "It plays only while this program runs, so keep the computer on. Ctrl-C stops it.\n"
    )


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
        click.echo(f"{GET_A_TOKEN}\nMeanwhile, here is the playground.\n")
        context.invoke(playground)
