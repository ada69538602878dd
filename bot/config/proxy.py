"""The proxy that the environment names, read as python-telegram-bot's own client reads it."""

import os
from dataclasses import dataclass
from urllib.request import getproxies, proxy_bypass

from yarl import URL

from bot.config.envfile import bare, fault_in
from bot.config.settings import SettingsError

_USUAL_PORTS = {"http": 80, "https": 443, "socks5": 1080, "socks5h": 1080}


@dataclass(frozen=True, repr=False)
class Proxy:
    """As text it is safe to show. Its `url` may hold a password."""

    setting: str
    url: URL

    @property
    def is_socks(self) -> bool:
        return self.url.scheme.startswith("socks")

    @property
    def port(self) -> int:
        return self.url.port or _USUAL_PORTS[self.url.scheme]

    def __str__(self) -> str:
        address = f"{self.url.scheme}://{self.url.host_subcomponent}:{self.port}"
        return f"the proxy {address} ({self.setting})"


def proxy_for(address: str) -> Proxy | None:
    """Raises SettingsError if the setting that applies to this address can never work."""
    target, proxies = URL(address), getproxies()
    kind = target.scheme if target.scheme in proxies else "all"
    if not bare(proxies.get(kind, "")) or _is_exempt(target, proxies.get("no", "")):
        return None
    value = proxies[kind]
    names = (n for n, v in os.environ.items() if (n.lower(), v) == (f"{kind}_proxy", value))
    setting = next(names, "the system's proxy setting")
    url = bare(value) if "://" in value else f"http://{bare(value)}"
    if fault := fault_in(value) or _fault_in_address(url):
        raise SettingsError(f"{setting} {fault}.")
    return Proxy(setting, URL(url))


def _is_exempt(target: URL, no_proxy: str) -> bool:
    # httpx reads these forms too, which urllib does not.
    entries = {entry.strip().lower() for entry in no_proxy.split(",")}
    if entries & {"*", str(target.origin()), f"{target.scheme}://{target.host}"}:
        return True
    return bool(proxy_bypass(f"{target.host}:{target.port}"))


def _fault_in_address(value: str) -> str | None:
    try:
        url = URL(value)
        # A stray / ? or # would turn part of the password into a host, which errors then name.
        sound = url.host and " " not in url.host and url.port != 0
        sound = sound and "@" not in str(url.relative())
    except ValueError:
        sound = False
    if not sound:
        return (
            "must be like http://host:3128 or socks5://user:password@host:1080, with a port from "
            "1 to 65535. In a password, write / as %2F, ? as %3F and # as %23"
        )
    if url.scheme not in _USUAL_PORTS:
        return "must start with http://, https://, socks5:// or socks5h://"
    if url.scheme.startswith("socks") and not f"{url.user}{url.password}".isascii():
        return "needs a user name and password in ASCII, for a SOCKS proxy"
    return None
