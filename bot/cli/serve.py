"""`pinnacolo run`, and the bare command, which without a token starts the playground."""

import gc
from functools import partial

import click

from bot.cli.playground import playground
from bot.cli.setup import GET_A_TOKEN, SetupError, obstacles, set_up
from bot.cli.stopping import run_until_stopped, stop_at_once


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


def run_or_playground(context: click.Context) -> None:
    stop_at_once()
    if set_up().telegram_bot_token is not None:
        context.invoke(run)
    else:
        click.echo(f"{GET_A_TOKEN}\nMeanwhile, here is the playground.\n")
        context.invoke(playground)
