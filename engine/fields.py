"""JSON as editors save it and people type it, read one typed field at a time."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import TypeVar

from engine.errors import NotationError

MAX_DEPTH = 32

# An unclosed string runs to the end, so that no text is scanned twice.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)
_T = TypeVar("_T")
_KINDS = {int: "a whole number", str: "text", list: "a list", bool: "true or false"}


@dataclass(frozen=True, slots=True, repr=False)
class _Object:
    """A JSON object with its repeated keys, of which a dict would silently keep the last."""

    pairs: list[tuple[str, object]]

    def __repr__(self) -> str:
        return "{...}"


def parse_json(data: bytes | str) -> object:
    """Read UTF-8, UTF-16 or UTF-32, with or without a BOM. Objects are opened with `fields`."""
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise NotationError(
            f"line {line} is not {error.encoding.upper()} text: save the file as UTF-8"
        ) from None
    text = text.lstrip("\ufeff")
    if not text.strip():
        raise NotationError("the record is empty")
    _check_depth(text)
    try:
        return json.loads(text, object_pairs_hook=_Object)
    except json.JSONDecodeError as error:
        raise NotationError(
            f"not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}"
        ) from None
    except ValueError:
        raise NotationError("the JSON holds too long a number") from None


def _check_depth(text: str) -> None:
    depth = 0
    for found in _STRING_OR_BRACKET.finditer(text):
        depth += (found[0] in "[{") - (found[0] in "]}")
        if depth > MAX_DEPTH:
            raise NotationError(f"the JSON nests too deep: the limit is {MAX_DEPTH} levels")
        if depth <= 0:  # The parser refuses anything after the first value.
            return


def fields(value: object, name: str, only: Collection[str] | None = None) -> dict[str, object]:
    """An object's fields, whatever the case of their keys. Those outside `only` are ignored."""
    if not isinstance(value, _Object):
        raise NotationError(f"{name} must be an object, not {_shown(value)}")
    found: dict[str, object] = {}
    for written, field in value.pairs:
        key = written.strip().lower()
        if key in found:
            raise NotationError(f"the key {key[:30]!r} appears twice in {name}: keep one")
        if only is None or key in only:
            found[key] = field
    return found


def expect(value: object, kind: type[_T], name: str) -> _T:
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        found = "and is missing" if value is None else f"not {_shown(value)}"
        raise NotationError(f"{name} must be {_KINDS[kind]}, {found}")
    return value


def _shown(value: object) -> str:
    if isinstance(value, list | _Object):
        return "a list" if isinstance(value, list) else "an object"
    return json.dumps(value)[:30]
