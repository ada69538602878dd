"""What a route's handler is given."""

from typing import NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from bot.web.errors import RequestError


class Body(BaseModel, strict=True, hide_input_in_errors=True):
    """Unknown fields are ignored."""


_Body = TypeVar("_Body", bound=Body)


class Params(NamedTuple):
    """`deal` counts from 0. A page that asks `again` does so by itself, and may be unattended."""

    match_id: str = ""
    deal: int = 0
    action: str = ""
    again: bool = False
    body: bytes = b""

    def read(self, shape: type[_Body]) -> _Body:
        try:
            return shape.model_validate_json(self.body)
        except ValidationError as error:
            raise RequestError("malformed", *map(str, error.errors()[0]["loc"][:1])) from None
