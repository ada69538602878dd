"""SQLite keeps whatever it is given. A value that cannot be decoded must not fail a whole query."""

import json
import sqlite3
from functools import partial
from typing import Any

from sqlalchemy import Engine, StaticPool, create_engine


class Connection(sqlite3.Connection):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.text_factory = partial(bytes.decode, errors="replace")


def read_json(stored: str | bytes) -> object:
    """What is not JSON comes back as it is, for its row's reader to refuse."""
    try:
        return json.loads(stored)
    except (ValueError, RecursionError):
        return stored


def engine_over(raw: sqlite3.Connection) -> Engine:
    return create_engine(
        "sqlite://",
        creator=lambda: raw,
        poolclass=StaticPool,
        hide_parameters=True,
        json_deserializer=read_json,
    )
