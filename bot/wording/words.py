"""The Fluent catalogues, and the escaping of whatever goes into them."""

import re
import secrets
from collections.abc import Iterable, Mapping
from copy import copy
from datetime import UTC, date, datetime, tzinfo
from functools import cache, lru_cache
from importlib.resources import files

from babel.dates import format_date, format_timedelta
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Message
from markupsafe import Markup, escape

from bot.chat.screens.actions import Command, RunCommand
from bot.chat.screens.screen import Button, Style, Target
from bot.model.built_in import LEVELS, NAMES, TUTOR

_LOCALES = files("bot") / "locales"
LANGUAGES = tuple(sorted(folder.name for folder in _LOCALES.iterdir() if folder.is_dir()))
DEFAULT_LANGUAGE = "en"
_LINES_KEPT = 8000
# Random, so that no other argument can hold it.
_SOMEBODY = secrets.token_hex(8)
NAMELESS = "👤"
_NO_NAMES: dict[object, str] = {"": "erased-name", NAMELESS: "blank-name"}
_NOT_PEOPLE: dict[object, str] = {NAMES[TUTOR]: "tutor"} | {
    NAMES[id_]: "computer" for id_ in LEVELS
}

_TIME = Markup('<tg-time unix="{unix}" format="{shape}">{shown}</tg-time>')
# Many zones have no letters, only an offset such as +04.
_BARE_OFFSET = re.compile(r"(?<=[ (])(?=[+-]\d)")

Argument = str | int | bool


class Words:
    """One language's messages. A missing key or argument raises LookupError.

    An empty `name` or `guest` is someone who has been erased, and `NAMELESS` someone whose name
    shows nothing. Each is worded as such. With a `name` comes `who`, which is "person", "computer"
    or "tutor", for the sake of articles.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        self._zone: tzinfo | None = None
        # Names are isolated one by one, where they need it: see `names`.
        self._bundle = FluentBundle([language], use_isolating=False)
        self.keys: list[str] = []
        for catalogue in (_LOCALES / language).iterdir():
            resource = FluentResource(catalogue.read_text(encoding="utf-8"))
            self._bundle.add_resource(resource)
            self.keys += [entry.id.name for entry in resource.body if isinstance(entry, Message)]
        # Most of a table reads as it did a move ago.
        self._resolved = lru_cache(_LINES_KEPT)(self._resolve)

    def plain(self, key: str, /, **arguments: Argument) -> str:
        """For labels and toasts, which Telegram shows as they are."""
        return self._format(key, arguments)

    def html(self, key: str, /, **arguments: Argument) -> Markup:
        """For messages. The catalogue's own tags stay; the arguments are escaped."""
        escaped = {k: escape(v) if isinstance(v, str) else v for k, v in arguments.items()}
        return Markup(self._format(key, escaped))

    def button(
        self, key: str, action: Target, style: Style = None, /, **arguments: Argument
    ) -> Button:
        return Button(self.plain(f"button-{key}", **arguments), action, style)

    def command(self, name: Command) -> Button:
        return self.button(name, RunCommand(name))

    def name(self, name: str) -> str:
        """As a message would word it."""
        key = _NO_NAMES.get(name)
        return self.plain(key) if key else name

    def either(self, items: Iterable[str]) -> str:
        return format_list(list(items), "or", locale=self.language)

    def all_of(self, people: Iterable[str]) -> str:
        return format_list(list(map(self.name, people)), locale=self.language)

    def in_zone(self, zone: tzinfo | None) -> "Words":
        """The same, with dates in this zone. None is the system's."""
        words = copy(self)
        words._zone = zone
        return words

    def day(self, moment: float) -> Markup:
        """For a message's text, where Telegram shows it in the reader's own zone."""
        return self._moment(moment, "D", "(%Z)")

    def day_and_time(self, moment: float) -> Markup:
        return self._moment(moment, "Dt", "%H:%M %Z")

    def _moment(self, moment: float, shape: str, after_the_day: str) -> Markup:
        """What older clients and the app show instead names its zone."""
        local = datetime.fromtimestamp(moment, UTC).astimezone(self._zone)
        shown = f"{self.date(local)} {local.strftime(after_the_day)}"
        shown = _BARE_OFFSET.sub("UTC", shown)
        return _TIME.format(unix=int(moment), shape=shape, shown=shown)

    def date(self, day: date) -> str:
        return format_date(day, "d MMM", locale=self.language)

    def duration(self, seconds: float) -> str:
        """In hours for the first few days, since whole days would hide who is the slower."""
        least = 2 if seconds < 86400 else 5
        return format_timedelta(round(seconds), "minute", threshold=least, locale=self.language)

    def _format(self, key: str, arguments: Mapping[str, Argument]) -> str:
        values = {name: _selectable(value) for name, value in arguments.items()}
        if (name := values.get("name")) is None or name in _NOT_PEOPLE or name in _NO_NAMES:
            return self._resolved(key, **values)
        # A line is kept without its name, so that it serves every match.
        return self._resolved(key, **values | {"name": _SOMEBODY}).replace(_SOMEBODY, str(name))

    def _resolve(self, key: str, /, **values: str | int) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        values["who"] = _NOT_PEOPLE.get(values.get("name"), "person")
        for person in values.keys() & {"name", "guest"}:
            values[person] = self.name(str(values[person]))
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"{self.language}/{key}: {errors[0]}")
        return str(text)


def _selectable(value: Argument) -> str | int:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value


def words_for(language_code: str | None) -> Words:
    """The catalogue for one of Telegram's language tags, English where we have none."""
    language = (language_code or "").lower().partition("-")[0]
    return _load(language if language in LANGUAGES else DEFAULT_LANGUAGE)


_load = cache(Words)
