"""`pinnacolo doctor`: check the settings, the database, Telegram and the app's address."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from bot.cli.preparing import obstacles, set_up
from bot.cli.stopping import stop_after_clearing_up
from bot.findings import Finding, Verdict
from bot.logs import printable

if TYPE_CHECKING:
    from bot.config import Settings

_COLOURS = {Verdict.OK: "green", Verdict.NOTE: "yellow", Verdict.FIX: "red"}


class _Report:
    """Prints each finding as it comes, and counts the faults."""

    def __init__(self) -> None:
        self.faults = 0

    def section(self, heading: str, findings: Iterable[Finding]) -> None:
        click.secho(heading, bold=True)
        for finding in findings:
            self.add(finding)

    def add(self, finding: Finding) -> None:
        verdict, text = finding
        click.echo(f"  {click.style(verdict.ljust(4), _COLOURS[verdict])} {printable(text)}")
        self.faults += verdict is Verdict.FIX


def _person(_context: click.Context, _option: click.Parameter, value: str | None) -> int | None:
    if value is None:
        return None
    if re.fullmatch("[1-9][0-9]{0,17}", value.strip()):
        return int(value)
    mistake = "a group or a channel" if value.startswith("-") else "a username or a phone number"
    raise click.BadParameter(
        f"it must be a person's id, such as 123456789, not {mistake}. "
        "To find yours, send /admin to the running bot, which answers with it."
    )


@click.command()
@click.option(
    "--chat",
    metavar="ID",
    callback=_person,
    help="Also send this person one of each kind of message, silently, and delete them again. "
    "The bot answers /admin with your id.",
)
def doctor(chat: int | None) -> None:
    """Check the settings, the database, Telegram and the app's address, and say what to fix.

    Changes nothing, so it is safe while the bot runs.
    """
    settings, report = set_up(), _Report()
    from bot.chat.presenters.stored import is_notice
    from bot.storage.doctor.checkup import check_backups, check_database

    report.section("Settings", _check_settings(settings, name_people=chat is None))
    report.section("Database", check_database(settings.database_url, is_notice, settings.bot_id))
    report.section("Backups", check_backups(settings.database_url, settings.pinnacolo_backups))
    if findings := _check_telegram(settings):
        report.section("Telegram", findings)
    if settings.pinnacolo_app_url and settings.telegram_bot_token:
        report.section("App", _check_app(settings))
    if chat is not None:
        report.section("Chat", [_versions()])
        if any(finding.verdict is Verdict.OK for finding in findings):
            _try_chat(settings, chat, report)
        else:
            report.add(Finding(Verdict.NOTE, "Not tried, until Telegram accepts the token."))
    click.echo(f"To fix: {report.faults}." if report.faults else "Nothing to fix.")
    if report.faults:
        raise SystemExit(1)


def _check_settings(settings: "Settings", *, name_people: bool) -> Iterator[Finding]:
    from bot.config import SettingsError
    from bot.config.proxy import proxy_for

    for obstacle in obstacles(settings):
        yield Finding(Verdict.FIX, obstacle)
    if allowed := settings.pinnacolo_allowed_users:
        people = ", ".join(sorted(allowed)) if name_people else f"those listed ({len(allowed)})"
        yield Finding(Verdict.OK, f"Private to {people} and their guests.")
    else:
        yield Finding(Verdict.OK, "Open to anyone. PINNACOLO_ALLOWED_USERS makes it private.")
    if admins := settings.pinnacolo_admins:
        yield Finding(Verdict.OK, f"Admins: {len(admins)}.")
    else:
        yield Finding(Verdict.NOTE, "Nobody has /admin, or hears of faults. Run `pinnacolo setup`.")
    # A proxy that cannot work is among the obstacles.
    with suppress(SettingsError):
        if proxy := proxy_for(settings.telegram_api_url):
            yield Finding(Verdict.OK, f"Calls to Telegram go through {proxy}.")


def _check_telegram(settings: "Settings") -> list[Finding]:
    """Nothing, if an obstacle keeps it from asking."""
    import asyncio

    from bot.chat.api.checkup import check_telegram
    from bot.config import SettingsError

    if settings.telegram_bot_token:
        with suppress(SettingsError):
            return asyncio.run(check_telegram(settings))
    return []


def _check_app(settings: "Settings") -> list[Finding]:
    import asyncio

    from bot.cli.app_checkup import check_app

    return asyncio.run(check_app(settings))


def _versions() -> Finding:
    import platform
    from importlib.metadata import version

    return Finding(
        Verdict.OK,
        f"Pinnacolo {version('pinnacolo')}, Python {platform.python_version()}, "
        f"python-telegram-bot {version('python-telegram-bot')}, on {platform.system()}.",
    )


def _try_chat(settings: "Settings", chat_id: int, report: _Report) -> None:
    import asyncio

    from bot.chat.trial.tries import try_chat

    stop_after_clearing_up()
    asyncio.run(try_chat(settings, chat_id, report.add))
