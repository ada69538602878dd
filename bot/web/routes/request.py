"""What a route's handler is given."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from bot.web.errors import RequestError
from engine.errors import NotationError
from engine.rules import Rules, read_rules

ID = "[A-Za-z0-9_-]{1,32}"
"""Of a match, an invitation or a tournament."""
NUMBER = "-?[0-9]{1,18}"
"""Of a person or a group."""


class Body(BaseModel, strict=True, hide_input_in_errors=True):
    """Unknown fields are ignored."""


class TermsBody(Body):
    target: int | None = None
    rules: dict[str, object] | None = None

    @property
    def house_rules(self) -> Rules | None:
        try:
            return None if self.rules is None else read_rules(self.rules)
        except NotationError:
            raise RequestError("malformed", "rules") from None


_Body = TypeVar("_Body", bound=Body)


class Params(NamedTuple):
    """`id` is that of whatever the path names, and `deal` counts from 0.

    A page that asks `again` does so by itself, and may be unattended.
    """

    id: str = ""
    deal: int = 0
    action: str = ""
    again: bool = False
    body: bytes = b""
    query: Mapping[str, str] = {}

    def read(self, shape: type[_Body], *, optional: bool = False) -> _Body:
        try:
            return shape.model_validate_json(self.body or b"{}" if optional else self.body)
        except ValidationError as error:
            raise RequestError("malformed", *map(str, error.errors()[0]["loc"][:1])) from None
