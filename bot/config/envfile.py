"""Reading `.env` as people and their editors write it. Faults never quote the file."""

import io
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from dotenv import dotenv_values

from bot.config.comments import has_comment

_LARGEST = 2**20
_SMART_QUOTED = re.compile(r"""^([^=\n]*=[^\S\n]*)[“”„‘’«]([^“”‘’»\n]*)[“”‘’»"']""", re.MULTILINE)
_SHELL_WORD = re.compile(r"^[^\S\n]*(?:(?:export|set)[^\S\n]+|\$env:)", re.MULTILINE | re.I)
# Pasting from a chat or a web page brings these along.
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]")
_NAME = re.compile(r"[A-Za-z_][\w.-]*")
# One line, or as many as a quoted value spans. The library would not say which of them it refused.
_STATEMENT = re.compile(r"""(?s)(?=\S)(?:[^#=\n]*=[^\S\n]*(["'])(?:\\.|(?!\1)[^\\])*\1)?[^\n]*""")
_QUOTED = re.compile(r"""[^=]*=\s*["']""")
_VARIABLE = re.compile(r"\$\{([^}:]*)(?::-([^}]*))?\}")


class Entry(NamedTuple):
    name: str
    value: str
    place: str
    commented: bool
    """The value still has a comment in it."""


def read_env_file(path: Path, environment: Mapping[str, str]) -> tuple[list[Entry], list[str]]:
    """The entries, with names in upper case, and the faults. A missing file has neither."""
    try:
        if path.is_dir():
            return [], [f"{path} is a folder. Rename it, and put the settings in a file so named."]
        with path.open("rb") as file:
            data = file.read(_LARGEST + 1)
        if len(data) > _LARGEST:
            return [], [f"{path} is too large to hold settings. Start again from .env.example."]
    except FileNotFoundError:
        return [], []
    except OSError as error:
        return [], [f"{path} cannot be read: {error.strerror}. Check its owner and permissions."]
    # JSON's rule for telling the UTFs apart fits any text that starts with ASCII. Bytes of a
    # legacy code page are harmless in a comment, so they are refused only in a value.
    text = data.decode(json.detect_encoding(data), errors="replace")
    found = list(_entries(path, _tidied(text), environment))
    return [f for f in found if isinstance(f, Entry)], [f for f in found if isinstance(f, str)]


def bare(value: str) -> str:
    """Without spaces or quotes around it, which `docker run --env-file` leaves in."""
    value = _INVISIBLE.sub("", value).strip()
    quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "\"'"
    return value[1:-1].strip() if quoted else value


def _tidied(text: str) -> str:
    text = _INVISIBLE.sub("", re.sub(r"\r+\n|\r", "\n", text))
    return _SMART_QUOTED.sub(r'\1"\2"', _SHELL_WORD.sub("", text))


def _entries(path: Path, text: str, environment: Mapping[str, str]) -> Iterator[Entry | str]:
    known, line, counted = dict(environment), 1, 0
    for statement in _STATEMENT.finditer(text):
        line, counted = line + text.count("\n", counted, statement.start()), statement.start()
        if statement[0].startswith("#"):
            continue
        place = f"{path} line {line}"
        read = dotenv_values(stream=io.StringIO(statement[0]), interpolate=False)
        key, value = next(iter(read.items()), ("", None))
        if value is None or not _NAME.fullmatch(key):
            yield f"{place}: write NAME=value, closing any quotes, or start the line with #."
        elif "\ufffd" in value:
            yield f"{place}: this is not UTF-8 text. Save the file as UTF-8."
        elif any(v[1] not in known and v[2] is None for v in _VARIABLE.finditer(value)):
            yield f"{place}: the variable in ${{...}} is not set. Set it, or write the value."
        else:
            # The library takes a comment for part of the value unless a space comes before it.
            commented = not _QUOTED.match(statement[0]) and has_comment(value)
            value = _VARIABLE.sub(lambda variable: known.get(variable[1], variable[2]), value)
            known.setdefault(key, value)
            yield Entry(key.upper(), bare(value), place, commented)
