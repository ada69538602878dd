"""Settings, from the environment or from `.env` in the working folder."""

import os
import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, SecretStr, ValidationError

from bot.config import values
from bot.config.envfile import Entry, bare, fault_in, read_env_file

ENV_FILE = Path(".env")

_Address = Annotated[str, BeforeValidator(values.web_address)]
_Amount = Annotated[float, Field(ge=0, allow_inf_nan=False), BeforeValidator(values.number)]
_People = Annotated[frozenset[str], BeforeValidator(values.people)]
_Level = Literal["DEBUG", "INFO", "WARN", "WARNING", "ERROR", "CRITICAL"]


class SettingsError(Exception):
    """What is wrong with the settings and how to fix it, one fault a line."""


class Settings(BaseModel):
    """`.env.example` explains each of these."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    telegram_bot_token: Annotated[SecretStr, BeforeValidator(values.token)] | None = None
    telegram_api_url: Annotated[str, BeforeValidator(values.api_root)] = "https://api.telegram.org"
    telegram_test_environment: bool = False
    database_url: Annotated[str, BeforeValidator(values.database_url)] = Field(
        default_factory=lambda: f"sqlite:///{user_data_path('pinnacolo') / 'pinnacolo.db'}",
        repr=False,
    )
    pinnacolo_chat_rate: _Amount = 1
    pinnacolo_global_rate: _Amount = 30
    pinnacolo_tap_guard_ms: _Amount = 500
    pinnacolo_pictures: bool = True
    pinnacolo_allowed_users: _People = frozenset()
    pinnacolo_admins: Annotated[frozenset[int], BeforeValidator(values.user_ids)] = frozenset()
    pinnacolo_backups: Annotated[Path | bool, BeforeValidator(values.folder_or_switch)] = True
    pinnacolo_log_level: Annotated[_Level, BeforeValidator(str.upper)] = "INFO"
    pinnacolo_webhook_url: _Address | None = Field(default=None, repr=False)
    pinnacolo_webhook_secret: SecretStr | None = None
    pinnacolo_app_url: Annotated[str, BeforeValidator(values.app_address)] | None = None
    pinnacolo_listen: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535), BeforeValidator(values.number)] = 8080
    tz: Annotated[ZoneInfo | None, BeforeValidator(values.zone)] = None

    @property
    def token(self) -> str:
        """For code that runs only once there is one."""
        assert self.telegram_bot_token is not None
        return self.telegram_bot_token.get_secret_value()

    @property
    def bot_id(self) -> int | None:
        """A token begins with it."""
        return int(self.token.partition(":")[0]) if self.telegram_bot_token else None


_NAMES = [name.upper() for name in Settings.model_fields]
_SHORT_NAMES = ("PORT", "TZ")
# Libraries read these from the environment, in either case.
_PROXIES = ("HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY")
_FOR_LIBRARIES = (*_PROXIES, "SSL_CERT_FILE", "SSL_CERT_DIR")
# Without their prefix, these may well be another program's.
_COMMON_WORDS = ("PINNACOLO_LISTEN", "PINNACOLO_ADMINS", "PINNACOLO_BACKUPS")
# What other bots call the same things.
_OTHER_NAMES = {
    **dict.fromkeys(("TOKEN", "BOT_TOKEN", "TELEGRAM_TOKEN"), "TELEGRAM_BOT_TOKEN"),
    **dict.fromkeys(("DB_URL", "DATABASE"), "DATABASE_URL"),
    **{name.removeprefix("PINNACOLO_"): name for name in _NAMES if name not in _COMMON_WORDS},
}


def load_settings(changes: Mapping[str, str] = {}) -> Settings:
    """Raises SettingsError, with every fault at once. A proxy goes into the environment.

    `changes` are read as if `.env` had them already.
    """
    faults: list[str] = []
    written = [entry for entry in read_env_file(ENV_FILE, faults) if entry.name not in changes]
    written += [Entry(name, value, str(ENV_FILE), None) for name, value in changes.items()]
    inherited = _inherited()
    chosen = _chosen(written, [*_NAMES, *_FOR_LIBRARIES], faults)
    chosen |= _chosen(inherited, _NAMES, faults)
    if _zone_is_the_systems():
        chosen.pop("TZ", None)
    faults += _misspelt(written, inherited, set(chosen))
    try:
        settings = Settings.model_validate({name.lower(): e.value for name, e in chosen.items()})
    except ValidationError as error:
        for fault in error.errors():
            entry = chosen[str(fault["loc"][0]).upper()]
            advice = fault["msg"].removeprefix("Value error, ").replace("Input should", "must")
            faults.append(f"{entry.place}: {entry.name} {advice}.")
    if faults:
        raise SettingsError("\n".join(faults))
    for name in (chosen.keys() & _FOR_LIBRARIES) - {e.name for e in inherited if e.value}:
        os.environ.pop(name.lower(), None)  # An empty one would cancel it.
        os.environ[name] = chosen[name].value
    return settings


def in_environment() -> dict[str, str]:
    """The settings that the environment gives, as they are written there."""
    chosen = _chosen(_inherited(), [*_NAMES, *_FOR_LIBRARIES], [])
    if _zone_is_the_systems():
        chosen.pop("TZ", None)
    return {name: entry.value for name, entry in chosen.items()}


def in_env_file() -> dict[str, str]:
    chosen = _chosen(read_env_file(ENV_FILE, []), [*_NAMES, *_FOR_LIBRARIES], [])
    return {name: entry.value for name, entry in chosen.items()}


def _inherited() -> list[Entry]:
    return [
        Entry(name.upper(), bare(value), "The environment", fault_in(value))
        for name, value in os.environ.items()
        # A lower-case `port` is some script's own variable.
        if name.isupper() or name.upper() not in _SHORT_NAMES
    ]


def _zone_is_the_systems() -> bool:
    """A file, or a rule such as CET-1CEST, is for the system to read, and so is its zone."""
    return bool(re.search("^:?/|[0-9]", os.environ.get("TZ", "")))


def _chosen(entries: list[Entry], names: list[str], faults: list[str]) -> dict[str, Entry]:
    """The settings that have a value. One with a fault or two values is added to `faults`."""
    chosen: dict[str, Entry] = {}
    for entry in (entry for entry in entries if entry.name in names):
        name, value, place, fault = entry
        if fault:
            faults.append(f"{place}: {name} {fault}.")
        elif value and (first := chosen.setdefault(name, entry)).value != value:
            faults.append(f"{place}: {name} has two values (also: {first.place}). Keep one.")
    return chosen


def _misspelt(written: list[Entry], inherited: list[Entry], given: set[str]) -> Iterator[str]:
    """Other programs share `.env` and the environment, so only names meant for us are refused."""
    for name, _, place, _ in (entry for entry in written if entry.name not in _NAMES):
        meant = _OTHER_NAMES.get(name) or _nearest(name, 0.85)
        if meant and (meant not in given or name.startswith("PINNACOLO")):
            yield f"{place}: {name} is not a setting. Did you mean {meant}?"
        elif name.startswith("PINNACOLO"):
            yield f"{place}: {name} is not a setting. Remove it; .env.example lists them all."
    for name, value, place, _ in inherited:
        ours = value and name.startswith("PIN") and name not in _NAMES
        if ours and (meant := _nearest(name, 0.9)):
            yield f"{place}: {name} is not a setting. Did you mean {meant}?"


def _nearest(name: str, likeness: float) -> str | None:
    # A short name resembles many an unrelated one.
    names = [known for known in _NAMES if known not in _SHORT_NAMES]
    return next(iter(get_close_matches(name, names, 1, likeness)), None)
