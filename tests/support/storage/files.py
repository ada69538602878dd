"""Damaging a SQLite file as a failing disk would."""

import subprocess
import sys

# In another process, since closing a file drops all the locks that this one holds on it.
_ZERO = """
import sqlite3, sys
path, table = sys.argv[1:]
database = sqlite3.connect(path, timeout=10)
database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
[(size,)] = database.execute("PRAGMA page_size")
[(page,)] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])
database.close()
with open(path, "r+b") as file:
    file.seek((page - 1) * size)
    file.write(bytes(size))
"""


def zero_a_page(path, table):
    """The first page of a table or an index."""
    subprocess.run([sys.executable, "-c", _ZERO, path, table], check=True)
