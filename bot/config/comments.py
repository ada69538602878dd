"""Telling a comment from a value's own #. Docker and systemd pass a comment on with the value."""

import re

_QUOTED = re.compile(r"""(["']).*\1""", re.DOTALL)
_AFTER_QUOTES = re.compile(r"""(["']).*\1\s*#""", re.DOTALL)
_COMMENT = re.compile(r"(?:^|\s)#|#\s[^/]*$")
_CREDENTIALS = re.compile(r"://[^/@]*@")
# As in `club #2/games.db` and `games #2.db`, but not `games.db #old/new`.
_IN_A_NAME = re.compile(r"(/[^\s/.][^/.]*(?<!\s)) #(?=\S*(?:/|\.(?:db|sqlite3?)$))")


def has_comment(value: str) -> bool:
    """Inside quotes, any # is the value's own."""
    value = value.strip()
    if _AFTER_QUOTES.match(value):
        return True
    if _QUOTED.fullmatch(value):
        return False
    return bool(_COMMENT.search(_IN_A_NAME.sub(r"\1", _CREDENTIALS.sub("://", value))))


def comment_advice(name: str) -> str:
    return (
        f"{name} has a comment in its value. Move the comment to a line of its own or, "
        "if the # is part of the value, put the whole value in quotes."
    )
