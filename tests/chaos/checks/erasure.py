"""Whoever sent /forget is gone, was told so, and lost the match that they walked out of."""

import re

from tests.chaos.reading import has_goodbye


def contents_of(database):
    """Its tables and its files, by name. The database is asked, so a new table is not missed."""
    found = {name: repr(database.rows(f'SELECT * FROM "{name}"')) for name in database.tables()}
    return found, {path.name: path.read_bytes() for path in database.files()}


def erasure_faults(phone, contents):
    tables, files = contents
    marks = re.compile(rf"(?<!\d){phone.id}(?!\d)|{phone.name}", re.IGNORECASE)
    for name, rows in tables.items():
        if marks.search(rows):
            yield f"their id or name is still in the table {name}"
    for name, content in files.items():
        if phone.name.encode() in content:
            yield f"their name is still in the file {name}"
    if not has_goodbye(phone):
        yield "no goodbye arrived"


def wrong_ending(match, leaver):
    """`leaver` is the id of whoever was erased or withdrew, or None."""
    resigned = None if match.states[-1].over else match.seats.get(leaver)
    if match.resigned != resigned:
        yield f"the seat that resigned is {match.resigned}, and should be {resigned}"
