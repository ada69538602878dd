"""A statement compiled once and run on the driver, without SQLAlchemy's work at each call."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from sqlalchemy import ClauseElement, Dialect, SelectBase, create_engine
from sqlalchemy.sql.compiler import SQLCompiler

from bot.storage.core.sqlite.decoding import read_json

_DIALECT = create_engine("sqlite://", json_deserializer=read_json).dialect
_STATEMENTS_KEPT = 256


class Compiled:
    """It applies no column's `default`, and takes `columns.among` in place of `in_`."""

    def __init__(self, dialect: Dialect, statement: ClauseElement, names: tuple[str, ...]) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=list(names))
        assert isinstance(compiled, SQLCompiler)
        self._sql, self._constants = str(compiled), compiled.params
        self._encoders = [
            (name, compiled.binds[name].type.dialect_impl(dialect).bind_processor(dialect))
            for name in compiled.positiontup or ()
        ]
        selected = statement.selected_columns if isinstance(statement, SelectBase) else ()
        decoders = (c.type.dialect_impl(dialect).result_processor(dialect, None) for c in selected)
        self._decoders: list[tuple[int, Callable[[Any], Any]]] = [
            (at, decode) for at, decode in enumerate(decoders) if decode
        ]

    def run(self, raw: sqlite3.Connection, values: Mapping[str, Any]) -> sqlite3.Cursor:
        given = {**self._constants, **values}
        bound = [encode(given[name]) if encode else given[name] for name, encode in self._encoders]
        return raw.execute(self._sql, bound)

    def fetch(self, raw: sqlite3.Connection, values: Mapping[str, Any]) -> Sequence[Sequence[Any]]:
        rows = list(map(list, self.run(raw, values)))
        for row in rows:
            for at, decode in self._decoders:
                row[at] = decode(row[at])
        return rows


compiled = lru_cache(_STATEMENTS_KEPT)(partial(Compiled, _DIALECT))
