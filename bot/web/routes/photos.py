"""A person's Telegram photo, relayed."""

from hashlib import sha256
from http import HTTPStatus

from aiohttp import web

from bot.clock import steady
from bot.usecases.people.photos import owner_for
from bot.web.gate import Caller
from bot.web.routes.request import Params

# Short, since a waiting request may hold one of the browser's few connections.
PATIENCE_SECONDS = 3
# The browser may keep it, but asks each time whether it may still show it.
_KEPT_PRIVATELY = {"Cache-Control": "private, no-cache"}


async def look(caller: Caller, params: Params) -> web.Response:
    """A refusal is answered just like a person who has no photo."""
    gate, deadline, owner_id = caller.gate, steady() + PATIENCE_SECONDS, None
    viewer = caller.signed_in(gate.database.clock())
    async with gate.photo_lane.turn(viewer.id, deadline) as in_time:
        if in_time:
            owner_id = await caller.reading(lambda call: owner_for(call.tx, viewer.id, params.id))
    photo = await gate.photos.of(owner_id, deadline - steady()) if owner_id else None
    if photo is None:
        return web.Response(status=HTTPStatus.NO_CONTENT)
    tag = sha256(photo).hexdigest()[:16]
    if any(each.value == tag for each in caller.request.if_none_match or ()):
        response = web.Response(status=HTTPStatus.NOT_MODIFIED, headers=_KEPT_PRIVATELY)
    else:
        response = web.Response(body=photo, content_type="image/jpeg", headers=_KEPT_PRIVATELY)
    response.etag = tag
    return response
