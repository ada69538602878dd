"""Setup's step for the app: an address from Tailscale Funnel, kept only once it is seen to work."""

import socket
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self

from yarl import URL

from bot.cli.app_checkup import check_app
from bot.cli.programs import ProgramError
from bot.cli.setup.draft import Draft
from bot.cli.setup.tailscale import Tailscale
from bot.cli.setup.wizard import Wizard
from bot.cli.terminal import Terminal
from bot.config import Settings
from bot.findings import Verdict

_URL = "PINNACOLO_APP_URL"
# Whatever listens on the port is public, so it should not be one that other programs favour.
_RARE_PORT = 8483
_NOTE = Path(".pinnacolo-funnel")


class Funnel(NamedTuple):
    """One that setup has opened. It is noted beforehand, so that it can always be found again."""

    address: URL
    port: int

    @classmethod
    def noted(cls) -> Self | None:
        match _NOTE.read_text("utf-8", "replace").split() if _NOTE.exists() else []:
            case [address, port] if port.isdecimal():
                return cls(URL(address), int(port))
        return None

    def note(self) -> None:
        _NOTE.write_text(f"{self.address} {self.port}\n", "utf-8")

    def serves(self, settings: Settings) -> bool:
        return (settings.pinnacolo_app_url, settings.port) == (str(self.address), self.port)


def offer_app(wizard: Wizard) -> None:
    """The chat needs none of this, so nothing that Tailscale refuses ends setup."""
    terminal, funnel = wizard.terminal, Funnel.noted()
    if terminal.unattended or (wizard.settings.pinnacolo_app_url and not funnel):
        return
    terminal.heading("setup-app")
    if funnel:
        if not _is_stale(funnel, wizard.settings):
            terminal.say("setup-app-is", link=funnel.address)
            if terminal.confirm("setup-ask-app-off"):
                wizard.pause()
                withdraw(terminal, wizard.draft, funnel)
            return
        terminal.say("setup-funnel-stale", link=funnel.address)
        wizard.pause()
        if not withdraw(terminal, wizard.draft, funnel) or wizard.settings.pinnacolo_app_url:
            return
    if (tailscale := Tailscale.installed()) is None:
        terminal.say("setup-no-tailscale")
    elif (name := tailscale.name()) is None:
        terminal.say("setup-tailscale-stopped")
    else:
        try:
            _offer_funnel(wizard, tailscale, name)
        except ProgramError as error:
            terminal.say("setup-funnel-failed", cause=error)


def withdraw(terminal: Terminal, draft: Draft, funnel: Funnel) -> bool:
    """Take it out of the settings, and close it. False if it may still be open."""
    if draft.settings.pinnacolo_app_url == str(funnel.address):
        draft.change({_URL: ""})
        draft.save()
    try:
        if (tailscale := Tailscale.installed()) and tailscale.publishes(*funnel):
            tailscale.turn_off(funnel.address)
    except ProgramError as error:
        terminal.say(
            "setup-funnel-left", link=funnel.address, https=funnel.address.port, cause=error
        )
        return False
    _NOTE.unlink()
    terminal.say("setup-funnel-off", link=funnel.address)
    return True


def _is_stale(funnel: Funnel, settings: Settings) -> bool:
    """While Tailscale is stopped, it is taken to be as it was left."""
    if not funnel.serves(settings) or (tailscale := Tailscale.installed()) is None:
        return True
    name = tailscale.name()
    return name is not None and not (name == funnel.address.host and tailscale.publishes(*funnel))


def _offer_funnel(wizard: Wizard, tailscale: Tailscale, name: str) -> None:
    terminal, port = wizard.terminal, _port_for(wizard.settings)
    if (address := tailscale.address_for(name, port)) is None:
        terminal.say("setup-funnel-full")
        return
    terminal.say("setup-funnel", link=address, port=port)
    if not terminal.confirm("setup-ask-funnel"):
        return
    funnel, changes = Funnel(address, port), {_URL: str(address), "PORT": str(port)}
    wanted = wizard.draft.preview(changes)
    wizard.pause()
    if not _is_free(port):
        terminal.say("setup-port-taken", port=port)
        return
    try:
        # One that the host opened, perhaps for a webhook, is not for setup to close.
        if not tailscale.publishes(*funnel):
            funnel.note()
            tailscale.turn_on(*funnel)
        if _proves_good(wizard, wanted):
            wizard.draft.change(changes)
            wizard.save()
            terminal.say("setup-app-on")
    finally:
        if Funnel.noted() and not funnel.serves(wizard.settings):
            withdraw(terminal, wizard.draft, funnel)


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
    if "port" in settings.model_fields_set or settings.pinnacolo_webhook_url:
        return settings.port
    return next(filter(_is_free, count(_RARE_PORT)))


def _is_free(port: int) -> bool:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True
