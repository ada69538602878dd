"""`pinnacolo setup --undo`."""

from bot.cli.setup import app
from bot.cli.setup.draft import Draft
from bot.cli.setup.overview import find_service, show_settings, usage
from bot.cli.terminal import Terminal


def undo(terminal: Terminal) -> None:
    service = find_service()
    # First, since it needs nothing of the settings, which may be what is wrong.
    if (folder := service.folder) is None:
        terminal.say("undo-no-service")
    elif service.is_here or not folder.is_dir():
        service.remove()
        terminal.say("undo-service")
    else:
        terminal.say("setup-service-elsewhere", path=folder)
    draft = Draft(terminal)
    closed = (funnel := app.Funnel.noted()) is None or app.withdraw(terminal, draft, funnel)
    if draft.settings.telegram_bot_token:
        if folder is None and usage(terminal, draft.settings).running:
            terminal.say("undo-still-running")
        terminal.say("undo-kept")
        show_settings(terminal, draft, service)
    if not closed:
        raise SystemExit(2)
