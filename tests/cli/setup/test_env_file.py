"""Editing `.env` keeps all the rest of it."""

import pytest

from bot.config import load_settings
from bot.config.envfile import edited
from bot.config.settings import in_env_file


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "PORT=1\n"),
        ("A=b", "A=b\nPORT=1\n"),
        ("#PORT=2\nSUPPORT=3\n", "#PORT=2\nSUPPORT=3\nPORT=1\n"),
        ("PORT=\r\nA=b\r\n", "PORT=1\r\nA=b\r\n"),
        ("export port = '2'  # mine\nA=b", "export port =1  # mine\nA=b"),
        ("PORT=2, 3 # both\n", "PORT=1 # both\n"),
        ("PORT= # none yet\n", "PORT=1 # none yet\n"),
        ("PORT=#here\n", "PORT=1\n"),
        ("PORT=2\nPORT=2\n", "PORT=1\nPORT=1\n"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_only_the_value_changes(before, after, encoding):
    top = "# Perché\n"
    assert edited((top + before).encode(encoding), {"PORT": "1"}) == (top + after).encode(encoding)


def test_a_removed_value_stays_as_a_comment():
    assert edited(b"PORT=2\nA=b\n", {"PORT": "", "TZ": ""}) == b"#PORT=2\nA=b\n"


@pytest.mark.parametrize("path", [r"C:\new\O'Brien #2\p.db", '/a b/"c"/p.db', "/Zoë/p.db"])
def test_what_is_written_reads_back(tmp_path, monkeypatch, path):
    monkeypatch.chdir(tmp_path)
    changes = {"DATABASE_URL": f"sqlite:///{path}"}
    (tmp_path / ".env").write_bytes(edited(b"", changes))
    assert in_env_file() == changes
    assert load_settings() == load_settings(changes)
