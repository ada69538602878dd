"""`pinnacolo doctor`: check the settings, the database and Telegram."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import click

from bot.cli.setup import obstacles, set_up
from bot.findings import Finding, Verdict
from bot.logs import printable

if TYPE_CHECKING:
    from bot.config import Settings

_COLOURS = {Verdict.OK: "green", Verdict.NOTE: "yellow", Verdict.FIX: "red"}


@click.command()
def doctor() -> None:
    """Check the settings, the database and Telegram, and say what to fix.

    Changes nothing, so it is safe while the bot runs.
    """
    faults = 0
    for heading, findings in _sections(set_up()):
        click.secho(heading, bold=True)
        for verdict, text in findings:
            click.echo(f"  {click.style(verdict.ljust(4), _COLOURS[verdict])} {printable(text)}")
            faults += verdict is Verdict.FIX
    click.echo(f"To fix: {faults}." if faults else "Nothing to fix.")
    if faults:
        raise SystemExit(1)


def _sections(settings: "Settings") -> Iterator[tuple[str, Iterable[Finding]]]:
    import asyncio

    from bot.chat.api.checkup import check_telegram
    from bot.storage.health import check_database

    yield "Settings", _check_settings(settings)
    yield "Database", check_database(settings.database_url)
    if token := settings.telegram_bot_token:
        checks = check_telegram(
            token.get_secret_value(), settings.telegram_api_url, settings.pinnacolo_webhook_url
        )
        yield "Telegram", asyncio.run(checks)


def _check_settings(settings: "Settings") -> Iterator[Finding]:
    for obstacle in obstacles(settings):
        yield Finding(Verdict.FIX, obstacle)
    if allowed := settings.pinnacolo_allowed_users:
        yield Finding(Verdict.OK, f"Private to {', '.join(sorted(allowed))} and their guests.")
    else:
        yield Finding(Verdict.OK, "Open to anyone. PINNACOLO_ALLOWED_USERS makes it private.")
