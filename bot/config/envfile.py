"""Reading and editing `.env`. What could be misread is refused, without quoting a value."""

import io
import json
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from dotenv import dotenv_values

_LARGEST = 2**20
_QUOTES = ('"', "'")
_ANY_QUOTE = tuple("\"'“”„‘’«»`")
_UNSET = "uses a ${VARIABLE} that is not set to one clear value. Set it above, or write the value"
# Up to the end of the value, so that a comment after it is kept.
_ASSIGNMENT = re.compile(
    r"""(?P<start>\s*(?:export\s+)?'?(?P<name>\w+)'?\s*=)"""
    r"""(?:[ \t]*(?:"[^"]*"|'[^']*')|\S*(?:[ \t]+[^\s#]\S*)*)"""
)


class Entry(NamedTuple):
    name: str
    value: str
    place: str
    fault: str | None
    """It matters only if the name is one of ours."""


def read_env_file(path: Path, faults: list[str]) -> list[Entry]:
    """Names come in upper case. What cannot be read is added to `faults`."""
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST + 1)
    except FileNotFoundError:
        return []
    except OSError as error:
        faults.append(f"{path} cannot be read: {error.strerror}. It must be a file, and readable.")
        return []
    if len(data) > _LARGEST:
        faults.append(f"{path} is over 1 MiB. Start again from .env.example.")
        return []
    # A byte of another encoding is harmless in a comment, so it is refused only in a value.
    return list(_entries(path, data.decode(json.detect_encoding(data), "replace"), faults))


def edited(data: bytes, changes: Mapping[str, str]) -> bytes:
    """The same file with these values. An empty one turns its line into a comment."""
    encoding = json.detect_encoding(data)
    # Whatever is not text in a comment goes back as it came.
    errors = "surrogateescape" if encoding.startswith("utf-8") else "surrogatepass"
    text = data.decode(encoding, errors)
    lines, missing = text.splitlines(keepends=True), dict(changes)
    for index, line in enumerate(lines):
        if (found := _ASSIGNMENT.match(line)) and (name := found["name"].upper()) in changes:
            missing.pop(name, None)
            with_value = found["start"] + _written(changes[name]) + line[found.end() :]
            lines[index] = with_value if changes[name] else f"#{line}"
    ending = "\r\n" if "\r\n" in text else "\n"
    added = [f"{name}={_written(value)}{ending}" for name, value in missing.items() if value]
    if added and text and not text.endswith(("\n", "\r")):
        lines.append(ending)
    return "".join(lines + added).encode(encoding, errors)


def _written(value: str) -> str:
    if re.fullmatch(r"[\w@:/.,~+=%*-]*", value):
        return value
    return "'{}'".format(value.replace("\\", "\\\\").replace("'", "\\'"))


def bare(value: str) -> str:
    """Without the spaces or the pair of quotes around it, which `docker run --env-file` keeps."""
    value = value.strip()
    quoted = value.startswith(_QUOTES) and value.find(value[0], 1) == len(value) - 1
    return value[1:-1].strip() if quoted else value


def fault_in(value: str, *, quoted: bool = False) -> str | None:
    """What has come along with a value, and would be taken for part of it."""
    quoted = quoted or bare(value) != value.strip()
    spaced = " ".join(["", *value.split()])
    if not quoted and any(mark in spaced for mark in (" #", "# ", '"#', "'#")):
        return (
            "has a comment in its value. Move the comment to a line of its own. "
            "To keep the #, put the whole value in quotes or, in a password, write %23"
        )
    opened = any(part.startswith(_ANY_QUOTE) for part in value.split("/"))
    if not quoted and (opened or value.endswith(_ANY_QUOTE)):
        return "has curly or unpaired quotes. Remove them, or put straight ones around it all"
    if "\ufffd" in value:
        return "is not UTF-8 text. Save the file as UTF-8"
    if not bare(value).isprintable():
        return "holds a tab or an invisible character. Type it again, with / for \\ in a path"
    return None


def _entries(path: Path, text: str, faults: list[str]) -> Iterator[Entry]:
    earlier: dict[str, str | None] = {}
    # Given a whole file, the library skips bad lines and keeps only a name's last value.
    for number, line in enumerate(text.splitlines(), 1):
        if line.lstrip("\ufeff").strip()[:1] in ("", "#"):
            continue
        place = f"{path} line {number}"
        read = dotenv_values(stream=io.StringIO(line), interpolate=False)
        name, written = next(iter(read.items()), ("", None))
        spelling = name.replace("-", "_").replace(".", "_")
        if not name.isprintable():
            faults.append(f"{place}: the name holds an invisible character. Type the line again.")
        elif written is None or not (name.isascii() and spelling.isidentifier()):
            faults.append(f"{place}: write NAME=value, closing any quotes on the same line.")
        elif written:
            value = _expanded(written, earlier)
            quoted = line.partition("=")[2].lstrip().startswith(_QUOTES)
            fault = _UNSET if value is None else fault_in(written, quoted=quoted)
            earlier[name] = None if fault or earlier.get(name, value) != value else value
            yield Entry(name.upper(), bare(value or ""), place, fault)


def _expanded(value: str, earlier: Mapping[str, str | None]) -> str | None:
    """None if a variable has no value, which the library would read as empty."""
    text, *parts = value.split("${")
    for part in parts:
        variable, closed, rest = part.partition("}")
        name, has_default, default = variable.partition(":-")
        found = os.environ.get(name) or earlier.get(name, default if has_default else None)
        if found is None or not closed:
            return None
        text += found + rest
    return text
