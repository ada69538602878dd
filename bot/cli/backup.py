"""Copying the database: `pinnacolo backup`, `restore` and `transfer`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli.preparing import SetupError, set_up

if TYPE_CHECKING:
    from bot.storage.core.sqlite.copies import Copies

_FILE = click.Path(readable=False, path_type=Path)


@click.command()
@click.argument("file", type=_FILE)
@click.option("--force", is_flag=True, help="Overwrite FILE if it exists.")
def backup(file: Path, force: bool) -> None:
    """Copy the database to FILE. The bot may keep running."""
    from bot.storage.core.sqlite.backup import back_up

    with _database_files() as copies:
        back_up(copies.live, file, overwrite=force)
    click.echo(f"Copied {copies.live} to {file}.")


@click.command()
@click.argument("file", type=_FILE)
def restore(file: Path) -> None:
    """Replace the database with the backup in FILE. Stop the bot first."""
    from bot.cli.restoring import keep_decisions
    from bot.storage.core.sqlite import backup

    said: list[str] = []
    with _database_files() as copies:
        kept = backup.restore(
            file, copies.live, lambda draft: said.extend(keep_decisions(file, copies, draft))
        )
    click.echo(f"Restored {copies.live} from {file}.")
    if kept:
        said.append(f"The database that was there is now {kept}. The bot deletes it after a week.")
    click.echo("\n".join(said))


@click.command()
@click.argument("file", type=_FILE)
def transfer(file: Path) -> None:
    """Copy the SQLite database in FILE into PostgreSQL. Stop the bot first.

    DATABASE_URL names the PostgreSQL database, which must be empty. FILE is left as it is.
    """
    from bot.storage.core import transfer
    from bot.storage.core.database import is_sqlite

    settings = set_up()
    if is_sqlite(settings.database_url):
        raise SetupError("Set DATABASE_URL to the PostgreSQL database to copy into.")
    with _explained():
        copied = transfer.transfer(file, settings.database_url)
    click.echo(f"Copied {file} into PostgreSQL, and left it as it was. Rows:")
    for table, rows in copied.items():
        click.echo(f"{rows:>10} {table}")


@contextmanager
def _database_files() -> Iterator["Copies"]:
    from bot.storage.core.sqlite.copies import Copies

    settings = set_up()
    if (copies := Copies.of(settings.database_url, settings.pinnacolo_backups)) is None:
        raise SetupError("DATABASE_URL names PostgreSQL. Use its own pg_dump and pg_restore.")
    with _explained():
        yield copies


@contextmanager
def _explained() -> Iterator[None]:
    from bot.storage.core.errors import StorageUnavailableError, UnusableDatabaseError

    try:
        yield
    except UnusableDatabaseError as error:
        raise SetupError(str(error)) from None
    except StorageUnavailableError as error:
        raise click.ClickException(f"Nothing was copied: {error}.") from None
