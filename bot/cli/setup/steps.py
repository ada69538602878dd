"""`pinnacolo setup`, from the token to a challenge. Each step is saved whole, or not at all."""

import asyncio
import ctypes
import sys

import click

from bot.chat.setup import account
from bot.chat.setup.account import Account
from bot.chat.setup.host import Opener, first_challenge
from bot.chat.trial.tries import try_chat
from bot.cli.service.control import Service
from bot.cli.setup import app, keeping, people, token
from bot.cli.setup.draft import Draft
from bot.cli.setup.overview import go_to, is_elsewhere, show_settings, usage
from bot.cli.setup.wizard import Wizard
from bot.cli.terminal import Terminal
from bot.findings import Finding, Verdict
from bot.logs import printable


def set_everything_up(terminal: Terminal) -> bool:
    """True if the host wants the bot to run in this window now."""
    wizard = _begin(terminal)
    found, adopt = _find_bot(wizard)
    opener = people.meet_admin(wizard, found.username)
    people.choose_players(wizard)
    wizard.save()
    if adopt:
        wizard.beside_the_bot(wizard.settings, lambda _: asyncio.sleep(0), adopt=True)
    terminal.heading("setup-checks")
    terminal.say("setup-saved", path=wizard.draft.path)
    _complete_profile(wizard, found)
    _try_messages(wizard, opener)
    app.offer_app(wizard)
    return _finish(wizard, found, opener)


def _begin(terminal: Terminal) -> Wizard:
    # What it makes there would belong to the administrators, and be closed to the service.
    if sys.platform == "win32" and ctypes.windll.shell32.IsUserAnAdmin():
        terminal.say("setup-elevated")
        if not (terminal.unattended or terminal.confirm("setup-ask-go-on")):
            raise terminal.refusal("setup-stopped")
    if is_elsewhere(service := Service()) and not terminal.unattended:
        terminal.say("setup-service-elsewhere", path=service.folder)
        if terminal.confirm("setup-ask-go-there", default=True):
            go_to(service)
    draft = Draft(terminal, mending=True)
    draft.check_writable()
    if service.is_here:
        draft.check_environment()
    if draft.settings.telegram_bot_token:
        terminal.say("setup-again")
        show_settings(terminal, draft, service)
    else:
        terminal.say("setup-welcome")
    return Wizard(terminal, draft, service, first_time=not draft.settings.pinnacolo_admins)


def _find_bot(wizard: Wizard) -> tuple[Account, bool]:
    """Its account, and whether it is to take over another bot's database."""
    terminal, service = wizard.terminal, wizard.service
    used, bot_before = usage(terminal, wizard.settings), wizard.settings.bot_id
    if used.running and not service.is_active:
        raise terminal.refusal("setup-running")
    if used.running and not service.is_here:
        raise terminal.refusal("setup-running-as-service", path=service.folder)
    found = token.take_token(wizard)
    if adopt := used.bot_id not in (None, wizard.settings.bot_id):
        terminal.say("setup-other-bot")
        if not terminal.confirm("setup-ask-adopt"):
            raise terminal.refusal("setup-not-adopted")
    is_another = adopt or wizard.settings.bot_id != bot_before
    if is_another or not (service.is_here and service.is_active):
        token.check_free(wizard, found)
    wizard.first_time |= is_another
    return found, adopt


def _finish(wizard: Wizard, found: Account, opener: Opener | None) -> bool:
    terminal, as_service, link = wizard.terminal, keeping.wants_service(wizard), None
    if opener:
        link = wizard.beside_the_bot(
            wizard.settings, lambda bot: first_challenge(bot.database, opener)
        )
    if as_service:
        keeping.start_service(wizard)
    terminal.heading("setup-done")
    if link:
        terminal.say("setup-challenge", link=link)
    else:
        terminal.say("setup-how-to-challenge", bot=found.username)
    if as_service:
        terminal.say("setup-later")
        return False
    terminal.say("setup-by-hand", path=wizard.draft.path.parent)
    return terminal.confirm("setup-ask-run", default=True)


def _complete_profile(wizard: Wizard, found: Account) -> None:
    """Once a bot has run, here or elsewhere, what it lacks may be what its host chose."""
    terminal, settings = wizard.terminal, wizard.settings
    unused = wizard.first_time and not found.has_run
    if not found.inline and (unused or terminal.confirm("setup-ask-inline")):
        done = asyncio.run(account.turn_inline_on(settings))
        terminal.say("setup-inline-on" if done else "setup-inline-by-hand")
    if not found.pictured and (unused or terminal.confirm("setup-ask-picture")):
        done = asyncio.run(account.give_picture(settings))
        terminal.say("setup-picture-on" if done else "setup-picture-by-hand")


def _try_messages(wizard: Wizard, opener: Opener | None) -> None:
    """The bot copes with most refusals, so they are reported and setup goes on."""
    terminal, findings = wizard.terminal, []
    if not (opener or terminal.confirm("setup-ask-trial")):
        return
    chat_id = opener.person.id if opener else min(wizard.settings.pinnacolo_admins)

    def note(finding: Finding) -> None:
        findings.append(finding)
        click.echo(".", nl=False)

    terminal.say("setup-trial")
    try:
        asyncio.run(try_chat(wizard.settings, chat_id, note))
    finally:
        click.echo()
        if faults := [text for verdict, text in findings if verdict is not Verdict.OK]:
            terminal.say("setup-trial-faults", id=chat_id)
            click.echo("\n".join(f"  {printable(text)}" for text in faults))
    if not faults:
        terminal.say("setup-trial-good")
