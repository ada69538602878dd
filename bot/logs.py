"""Logs that are safe to paste into a bug report: no token, password or card, at any level."""

import logging
import re
import sys
import threading
import traceback
from collections.abc import Iterator
from logging.handlers import RotatingFileHandler
from pathlib import Path

_SECRETS = (
    # python-telegram-bot quotes a body that it cannot parse.
    (re.compile(r"\.? ?Parsing the server response .*", re.DOTALL), ""),
    (re.compile(r"[0-9]+(?::|%3A)[\w-]{20,}", re.IGNORECASE), "[token]"),
    (re.compile(r"(://[^\s:/@]*:)\S+@"), r"\1[password]@"),
    (re.compile(r"(password=)[^\s&]+", re.IGNORECASE), r"\1[password]"),
    (re.compile(r"(?:10|[AKQJT9])[♠♥♦♣]|\b[AKQJT9][SHDC][12]\b"), "[card]"),
)
# By name, so that setting up the log imports neither the database nor Telegram's library.
_SAFE_TO_QUOTE = (
    "StorageUnavailableError",
    "UnusableDatabaseError",
    "DamagedRowError",
    "ImportError",
)
_FILE_BYTES = 2 * 10**6

log = logging.getLogger(__name__)


def start_logging(level: str = "INFO", file: Path | None = None) -> None:
    """Log to standard error or a file, and send there whatever Python would print by itself."""
    handler: logging.Handler = logging.StreamHandler()
    if file:
        handler = RotatingFileHandler(file, maxBytes=_FILE_BYTES, backupCount=1, encoding="utf-8")
    handler.setFormatter(SafeFormatter())
    # Below WARNING, libraries log request bodies and SQL parameters.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("bot").setLevel(level)
    handler.setLevel(level)
    # They log a proxy's error page and a bad line of `.env`, which their callers explain better.
    for library in ("telegram.request", "dotenv"):
        logging.getLogger(library).setLevel(logging.CRITICAL)
    # When a worker is killed at a stop, two of asyncio's threads race to reap it, harmlessly.
    logging.getLogger("asyncio").addFilter(lambda record: "Unknown child" not in str(record.msg))
    logging.captureWarnings(True)
    # Otherwise a line that cannot be written is printed with its raw arguments.
    logging.raiseExceptions = False
    sys.excepthook = lambda _kind, error, _trace: _uncaught(error)
    sys.unraisablehook = lambda failure: _uncaught(failure.exc_value)
    threading.excepthook = lambda failure: _uncaught(failure.exc_value)


def printable(text: str) -> str:
    """One line, free of secrets, that cannot steer a terminal."""
    for pattern, replacement in _SECRETS:
        text = pattern.sub(replacement, text)
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


class SafeFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        lines = [f"{self.formatTime(record)} {record.levelname} {_message(record)}"]
        if record.exc_info and record.exc_info[1]:
            lines += _traceback(record.exc_info[1], set())
        return "\n".join(map(printable, lines))


def _uncaught(error: BaseException | None) -> None:
    log.critical("An unexpected error. Please report it with these lines.", exc_info=error)


def _message(record: logging.LogRecord) -> str:
    if record.name.partition(".")[0] != "bot":
        return f"{record.name} reports a problem at {record.filename}:{record.lineno}."
    if isinstance(record.args, tuple) and record.args:
        return str(record.msg) % tuple(map(_argument, record.args))
    return record.getMessage()


def _argument(value: object) -> object:
    if isinstance(value, BaseException) and type(value).__module__ != "telegram.error":
        return _summary(value)
    return value


def _summary(error: BaseException) -> str:
    """An exception's message may quote a hand or an update, so most give only their type."""
    kind = type(error)
    name = f"{kind.__module__}.{kind.__qualname__}".removeprefix("builtins.")
    if any(base.__name__ in _SAFE_TO_QUOTE for base in kind.__mro__):
        return f"{name}: {error}"
    if isinstance(error, OSError) and error.errno:
        return f"{name}: {error.strerror}"
    return name


def _traceback(error: BaseException, seen: set[int]) -> Iterator[str]:
    seen.add(id(error))
    earlier = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    if earlier and id(earlier) not in seen:
        yield from _traceback(earlier, seen)
        yield "That led to:"
    yield "Traceback (most recent call last):"
    for frame in traceback.extract_tb(error.__traceback__):
        yield f'  File "{frame.filename}", line {frame.lineno}, in {frame.name}'
        if frame.line:
            yield f"    {frame.line}"
    yield _summary(error)
    if isinstance(error, BaseExceptionGroup):
        for member in error.exceptions:
            yield from (f"  | {line}" for line in _traceback(member, seen))
