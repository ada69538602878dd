"""`pinnacolo backup` and `pinnacolo restore`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from bot.cli.setup import ONLY_SQLITE, SetupError, set_up

_FILE = click.Path(readable=False, path_type=Path)


@click.command()
@click.argument("file", type=_FILE)
@click.option("--force", is_flag=True, help="Overwrite FILE if it exists.")
def backup(file: Path, force: bool) -> None:
    """Copy the database to FILE. The bot may keep running."""
    from bot.storage.sqlite.backup import back_up

    with _live_database() as live:
        back_up(live, file, overwrite=force)
    click.echo(f"Copied {live} to {file}.")


@click.command()
@click.argument("file", type=_FILE)
def restore(file: Path) -> None:
    """Replace the database with the backup in FILE. Stop the bot first."""
    from bot.storage.sqlite import backup

    with _live_database() as live:
        kept = backup.restore(file, live)
    click.echo(f"Restored {live} from {file}.")
    if kept:
        click.echo(f"The database that was there is now {kept}.")


@contextmanager
def _live_database() -> Iterator[Path]:
    from bot.storage.errors import StorageUnavailableError, UnusableDatabaseError
    from bot.storage.sqlite.files import path_of

    settings = set_up()
    if not settings.uses_sqlite:
        raise SetupError(ONLY_SQLITE)
    try:
        yield path_of(settings.database_url)
    except UnusableDatabaseError as error:
        raise SetupError(str(error)) from None
    except StorageUnavailableError as error:
        raise click.ClickException(f"Nothing was copied: {error}.") from None
