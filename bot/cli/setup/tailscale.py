"""Tailscale Funnel, through Tailscale's own command."""

import json
import os
import shutil
from contextlib import suppress
from typing import Any, Self

from yarl import URL

from bot.cli.programs import ProgramError, call

# The Mac app leaves its command off the path.
_IN_THE_MAC_APP = "/Applications/Tailscale.app/Contents/MacOS/Tailscale"
_FUNNEL_PORTS = (443, 8443, 10000)


class Tailscale:
    """An address is a URL such as `https://pc.tail1234.ts.net/`, and a port is the bot's own."""

    def __init__(self, program: str) -> None:
        self._program = program
        # Or the Mac app may open its window instead.
        os.environ["TAILSCALE_BE_CLI"] = "1"

    @classmethod
    def installed(cls) -> Self | None:
        program = shutil.which("tailscale") or shutil.which(_IN_THE_MAC_APP)
        return cls(program) if program else None

    def name(self) -> str | None:
        """This computer's, unless Tailscale is stopped or signed out."""
        with suppress(ProgramError):
            match self._json("status"):
                case {"BackendState": "Running", "Self": {"DNSName": str(name)}}:
                    return name.removesuffix(".") or None
        return None

    def address_for(self, name: str, port: int) -> URL | None:
        """One that serves nothing else, since Funnel publishes all that shares an https port."""
        config = self._json("funnel", "status")
        in_use = [config, *(config.get("Foreground") or {}).values()]
        taken = {int(number) for each in in_use for number in each.get("TCP") or ()}
        addresses = [URL.build(scheme="https", host=name, port=n, path="/") for n in _FUNNEL_PORTS]
        ours = [address for address in addresses if _leads_to(config, address, port)]
        return next(iter(ours + [each for each in addresses if each.port not in taken]), None)

    def publishes(self, address: URL, port: int) -> bool:
        config = self._json("funnel", "status")
        public = (config.get("AllowFunnel") or {}).get(_host_and_port(address))
        return bool(public) and _leads_to(config, address, port)

    def turn_on(self, address: URL, port: int) -> None:
        """The first time, Tailscale prints a link at which to allow Funnel, and waits."""
        call(self._program, "funnel", "--bg", f"--https={address.port}", _target(port), shown=True)
        # Where only the network's owner may allow it, Tailscale says so and exits with 0.
        if not self.publishes(address, port):
            raise ProgramError("tailscale funnel status: Funnel is off")

    def turn_off(self, address: URL) -> None:
        call(self._program, "funnel", f"--https={address.port}", "off")

    def _json(self, *arguments: str) -> dict[str, Any]:
        try:
            return dict(json.loads(call(self._program, *arguments, "--json")) or {})
        except (ValueError, TypeError):
            raise ProgramError(f"tailscale {' '.join(arguments)} --json: not JSON") from None


def _leads_to(config: dict[str, Any], address: URL, port: int) -> bool:
    served = (config.get("Web") or {}).get(_host_and_port(address)) or {}
    return bool(served.get("Handlers") == {"/": {"Proxy": _target(port)}})


def _host_and_port(address: URL) -> str:
    return f"{address.host}:{address.port}"


def _target(port: int) -> str:
    return f"http://127.0.0.1:{port}"
