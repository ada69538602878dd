"""Setup's step for the app: an address from Tailscale Funnel, kept only once it is seen to work."""

import socket
from itertools import count

from yarl import URL

from bot.cli.app_checkup import check_app
from bot.cli.programs import ProgramError
from bot.cli.setup.draft import Draft
from bot.cli.setup.tailscale import Tailscale
from bot.cli.setup.wizard import Wizard
from bot.config import Settings
from bot.findings import Verdict

_URL = "PINNACOLO_APP_URL"
# Whatever listens on the port is public, so it should not be one that other programs favour.
_RARE_PORT = 8483


def has_funnel_address(settings: Settings) -> bool:
    return (URL(settings.pinnacolo_app_url or "").host or "").endswith(".ts.net")


def offer_app(wizard: Wizard) -> None:
    """The chat needs none of this, so nothing that fails here ends setup."""
    terminal, settings = wizard.terminal, wizard.settings
    if terminal.unattended or (settings.pinnacolo_app_url and not has_funnel_address(settings)):
        return
    terminal.heading("setup-app")
    if (tailscale := Tailscale.installed()) is None:
        terminal.say("setup-no-tailscale")
    else:
        try:
            _offer_funnel(wizard, tailscale)
        except ProgramError as error:
            terminal.say("setup-funnel-failed", cause=error)
    # An address that has stopped working must not stay on the tables.
    if (old := settings.pinnacolo_app_url) and wizard.settings.pinnacolo_app_url == old:
        terminal.say("setup-app-is", link=old)
        if terminal.confirm("setup-ask-app-off"):
            wizard.pause()
            withdraw(wizard.draft)
            terminal.say("setup-app-off")


def withdraw(draft: Draft) -> None:
    """Turn the app off, and its Funnel too if that leads to the bot alone."""
    address, port = URL(draft.settings.pinnacolo_app_url or ""), draft.settings.port
    draft.change({_URL: ""})
    if (tailscale := Tailscale.installed()) and tailscale.publishes(address, port):
        tailscale.turn_off(address)
    draft.save()


def _offer_funnel(wizard: Wizard, tailscale: Tailscale) -> None:
    terminal, settings = wizard.terminal, wizard.settings
    if (name := tailscale.name()) is None:
        terminal.say("setup-tailscale-stopped")
        return
    current = URL(settings.pinnacolo_app_url or "")
    if current.host == name and tailscale.publishes(current, settings.port):
        return
    port = _port_for(settings)
    if (address := tailscale.address_for(name, port)) is None:
        terminal.say("setup-funnel-full")
        return
    terminal.say("setup-funnel", link=address, port=port)
    if not terminal.confirm("setup-ask-funnel"):
        return
    changes = {_URL: str(address), "PORT": str(port)}
    wanted = wizard.draft.preview(changes)
    wizard.pause()
    if not _is_free(port):
        terminal.say("setup-port-taken", port=port)
        return
    try:
        tailscale.turn_on(address, port)
        if _proves_good(wizard, wanted):
            wizard.draft.change(changes)
            wizard.draft.save()
    finally:
        kept = wizard.settings.pinnacolo_app_url == wanted.pinnacolo_app_url
        if not kept and tailscale.publishes(address, port):
            tailscale.turn_off(address)
    terminal.say("setup-app-on" if kept else "setup-app-off", link=address)


def _proves_good(wizard: Wizard, settings: Settings) -> bool:
    terminal = wizard.terminal
    while True:
        terminal.say("setup-proving")
        findings = wizard.beside_the_bot(settings, lambda _: check_app(settings))
        if not (faults := [text for verdict, text in findings if verdict is not Verdict.OK]):
            return True
        terminal.say("setup-not-proved", cause=" ".join(faults))
        if not terminal.confirm("setup-ask-again", default=True):
            return False


def _port_for(settings: Settings) -> int:
    chosen = "port" in settings.model_fields_set
    if chosen or settings.pinnacolo_webhook_url or settings.pinnacolo_app_url:
        return settings.port
    return next(filter(_is_free, count(_RARE_PORT)))


def _is_free(port: int) -> bool:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True
