"""What is set, and `pinnacolo status`."""

import os

from bot.cli.preparing import SetupError
from bot.cli.service.control import Service
from bot.cli.setup.draft import TOKEN, Draft
from bot.cli.terminal import Terminal
from bot.config import Settings
from bot.config.settings import in_env_file, in_environment
from bot.storage.core.errors import StorageUnavailableError, UnusableDatabaseError
from bot.storage.core.sqlite.copies import Copies
from bot.storage.core.usage import Usage, usage_of


def is_elsewhere(service: Service) -> bool:
    """Whether the only bot in sight is the service's, in another folder."""
    folder, has_token = service.folder, TOKEN in in_env_file() | in_environment()
    return folder is not None and folder.is_dir() and not service.is_here and not has_token


def go_to(service: Service) -> None:
    assert service.folder is not None
    os.chdir(service.folder)


def find_service() -> Service:
    """Take on its folder and its settings, unless this folder has another bot."""
    if is_elsewhere(service := Service()):
        go_to(service)
    for name in in_environment() if service.is_here else ():
        os.environ.pop(name, None)
    return service


def usage(terminal: Terminal, settings: Settings) -> Usage:
    try:
        return usage_of(settings.database_url)
    except UnusableDatabaseError as error:
        raise SetupError(str(error)) from None
    except StorageUnavailableError as error:
        raise terminal.refusal("setup-no-database", cause=error) from None


def show_settings(terminal: Terminal, draft: Draft, service: Service) -> None:
    settings, text = draft.settings, terminal.text
    copies = Copies.of(settings.database_url, settings.pinnacolo_backups)
    starts = service.manager.starts_at() if service.is_here else "hand"
    terminal.table(
        {
            "status-admins": ", ".join(map(str, sorted(settings.pinnacolo_admins))) or "-",
            "status-players": text(
                "status-let-in" if settings.pinnacolo_allowed_users else "status-everybody"
            ),
            "status-app": settings.pinnacolo_app_url or text("status-no-app"),
            "status-starts": text("status-starts-at", when=starts),
            "status-settings": str(draft.path),
            "status-matches": str(copies.live) if copies else "PostgreSQL",
            "status-backups": str(copies.folder) if copies and copies.folder else "-",
            "status-log": str(service.log) if service.is_here else text("status-log-on-screen"),
        }
    )


def show_status(terminal: Terminal) -> bool:
    """True if the bot is running."""
    service = find_service()
    draft = Draft(terminal)
    if draft.settings.telegram_bot_token is None:
        terminal.say("status-not-set-up", path=draft.path.parent)
        return False
    if running := usage(terminal, draft.settings).running:
        terminal.say("status-running")
    elif not service.is_here:
        terminal.say("status-stopped")
    elif service.is_paused:
        terminal.say("setup-paused")
    else:
        terminal.say("status-waiting" if service.is_active else "status-failed")
        if line := service.last_words():
            terminal.say("status-last-words", line=line)
    show_settings(terminal, draft, service)
    return running
