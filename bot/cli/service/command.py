"""`pinnacolo service`, which only the system's service manager runs."""

import logging
import math
import os
import time
from pathlib import Path

import click

from bot.cli.preparing import SetupError, set_up
from bot.cli.programs import wait_until
from bot.cli.serve import serve
from bot.cli.stopping import stop_at_once
from bot.logs import start_logging

# The manager starts it again at once, and what stopped it will rarely have passed by then.
_REST_SECONDS = 60

log = logging.getLogger(__name__)


@click.command(hidden=True)
@click.argument("state", type=click.Path(exists=True, file_okay=False, path_type=Path))
def service(state: Path) -> None:
    """Run the bot that `pinnacolo setup` installed, with its log in a file."""
    stop_at_once()
    from filelock import FileLock

    from bot.cli.service.control import Service

    installed = Service(state)
    start_logging(file=installed.log)
    wait_until(lambda: not installed.is_paused, math.inf)
    with FileLock(installed.lock, mode=0o600):
        try:
            _enter(installed.folder)
            serve(set_up(installed.log))
            return
        except click.ClickException as error:
            log.critical("%s", error.message)
    time.sleep(_REST_SECONDS)
    raise SystemExit(1)


def _enter(folder: Path | None) -> None:
    if folder is None:
        raise SetupError("The service has lost its folder. Run `pinnacolo setup` again.")
    try:
        os.chdir(folder)
    except OSError as error:
        raise SetupError(f"Cannot enter {folder}, which has .env: {error.strerror}.") from None
