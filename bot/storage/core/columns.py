"""Checking that a row holds what its columns are for, which SQLite does not."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from sqlalchemy import JSON, Column, ColumnElement, Double, Table, Text, or_

from bot.model.terms import TARGETS, Terms
from bot.storage.core.errors import DamagedRowError
from engine.rules import read_rules, write_rules

_YEAR_3000 = 32_503_680_000


def among(column: ColumnElement[Any], values: Iterable[object]) -> ColumnElement[bool]:
    """As `in_`, whose list a statement for `Transaction.fetch` cannot expand."""
    return or_(*(column == value for value in values))


def is_time(value: object) -> bool:
    return isinstance(value, float) and -_YEAR_3000 < value < _YEAR_3000


def is_garbled(key: object) -> bool:
    """Stored bytes that are not UTF-8 are read as other text, which finds no row."""
    return isinstance(key, str) and "\N{REPLACEMENT CHARACTER}" in key


def check(table: Table, values: Mapping[Any, Any]) -> None:
    """Raises DamagedRowError. Only the columns that are given are checked."""
    checks = _checks(table)
    for name, value in values.items():
        if (fits := checks.get(name)) and not (fits[0] if value is None else fits[1](value)):
            raise unreadable(name)


def one_of(name: str, value: object, choices: Iterable[object]) -> None:
    if value is not None and value not in tuple(choices):
        raise unreadable(name)


def terms_of(row: Mapping[Any, Any]) -> Terms:
    """From its `rules` and `target`."""
    one_of("target", row["target"], TARGETS)
    try:
        return Terms(read_rules(row["rules"]), row["target"])
    except (ValueError, TypeError, AttributeError):
        raise unreadable("rules") from None


def of_terms(terms: Terms) -> dict[str, Any]:
    return {"rules": write_rules(terms.rules), "target": terms.target}


def unreadable(name: str) -> DamagedRowError:
    return DamagedRowError(f"its `{name}` cannot be read")


@cache
def _checks(table: Table) -> dict[str, tuple[bool | None, Callable[[object], bool]]]:
    """By column: whether it may be null, and a test for any other value."""
    return {column.name: (column.nullable, _check_for(column)) for column in table.columns}


def _check_for(column: Column[Any]) -> Callable[[object], bool]:
    match column.type:
        case Double():
            return is_time
        case JSON():
            return lambda value: isinstance(value, dict)
        case Text() if column.primary_key:
            return lambda value: isinstance(value, str) and not is_garbled(value)
        case Text():
            return lambda value: isinstance(value, str)
    return lambda value: isinstance(value, int)
