"""`pinnacolo setup` and `pinnacolo status`: hosting at home, with no file to edit."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from bot.cli.serve import run
from bot.cli.stopping import stop_after_clearing_up

if TYPE_CHECKING:
    from bot.cli.terminal import Terminal

_INTERRUPTED = 130


@click.command()
@click.option(
    "--yes",
    is_flag=True,
    help="Ask only for the token. Publishes nothing, and installs no service.",
)
@click.option(
    "--undo",
    is_flag=True,
    help="Stop the service and remove it, and the app's Tailscale address. Matches and .env stay.",
)
@click.pass_context
def setup(context: click.Context, yes: bool, undo: bool) -> None:
    """Put your own bot on Telegram, or change how it is set up."""
    with _talking(unattended=yes) as terminal:
        from bot.cli.setup import steps, undoing

        if undo:
            undoing.undo(terminal)
            return
        run_here = steps.set_everything_up(terminal)
    if run_here:
        context.invoke(run)


@click.command()
def status() -> None:
    """Say whether the bot is running, and where its settings, data and log are."""
    with _talking() as terminal:
        from bot.cli.setup.overview import show_status

        if not show_status(terminal):
            raise SystemExit(1)


@contextmanager
def _talking(*, unattended: bool = False) -> Iterator["Terminal"]:
    """Whatever ends the command is said in a sentence."""
    from bot.cli.programs import ProgramError
    from bot.cli.terminal import Terminal
    from bot.logs import start_logging

    # The bot runs for a moment inside setup, whose own words say all that matters.
    start_logging("ERROR")
    terminal = Terminal(unattended=unattended)
    stop_after_clearing_up()
    try:
        yield terminal
    except (KeyboardInterrupt, EOFError):
        said, code = terminal.text("setup-stopped"), _INTERRUPTED
    except click.ClickException as error:
        said, code = error.message, 2
    except ProgramError as error:
        said, code = terminal.text("setup-failed", cause=error), 2
    except BrokenPipeError:
        raise  # Click ends quietly.
    except OSError as error:
        said, code = terminal.text("setup-failed", cause=error), 2
    else:
        return
    terminal.write(f"\n{said}", err=True)
    raise SystemExit(code)
