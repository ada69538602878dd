"""Setup's first step: a token that Telegram accepts, for a bot that nothing else is running."""

import asyncio
import sys
from urllib.parse import urlsplit

from bot.chat.setup import account
from bot.chat.setup.account import Account, AccountError
from bot.cli.preparing import SetupError, obstacles
from bot.cli.setup.draft import TOKEN
from bot.cli.setup.wizard import Wizard
from bot.config import values
from bot.config.envfile import bare

_TRIES = 3


class _WrongTokenError(SetupError):
    """Worth asking for again."""


def take_token(wizard: Wizard) -> Account:
    terminal = wizard.terminal
    terminal.heading("setup-token")
    if wizard.settings.telegram_bot_token is None:
        terminal.say("setup-botfather")
    if sys.platform == "win32":
        terminal.say("setup-right-click")
    for _ in range(_TRIES - 1 if terminal.can_ask_again else 0):
        try:
            return _try_token(wizard)
        except _WrongTokenError as error:
            terminal.write(error.message)
    return _try_token(wizard)


def _try_token(wizard: Wizard) -> Account:
    terminal, has_one = wizard.terminal, wizard.settings.telegram_bot_token is not None
    typed = terminal.secret("setup-ask-new-token" if has_one else "setup-ask-token")
    try:
        changes = {} if has_one and not typed else {TOKEN: values.token(bare(typed))}
    except ValueError:
        raise _WrongTokenError(terminal.text("setup-not-a-token")) from None
    settings = wizard.draft.preview(changes)
    if faults := list(obstacles(settings)):
        raise SetupError("\n".join(faults))
    try:
        found = asyncio.run(account.look_up(settings))
    except AccountError as error:
        kind = _WrongTokenError if error.reason == "rejected" else SetupError
        raise kind(terminal.text(f"setup-{error.reason}", cause=error.cause)) from None
    wizard.draft.change(changes)
    terminal.say("setup-token-good", bot=found.username)
    return found


def check_free(wizard: Wizard, found: Account) -> None:
    """The same token may be at work on another computer."""
    if not found.webhook:
        wizard.ask_telegram(account.check_nobody_polls(wizard.settings))
    elif found.webhook != wizard.settings.pinnacolo_webhook_url:
        # Only the host, since a webhook's path is often a secret.
        wizard.terminal.say("setup-webhook", host=urlsplit(found.webhook).hostname)
        if not wizard.terminal.confirm("setup-ask-take-over"):
            raise wizard.terminal.refusal("setup-in-use")
        wizard.ask_telegram(account.drop_webhook(wizard.settings))
        wizard.terminal.say("setup-taken-over")
