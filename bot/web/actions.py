"""What a player can do in the app. Each is a use case of the chat's, answered with the view."""

from pydantic import BaseModel, Field

from bot.chat.screens.matches import popups
from bot.model.matches import REMARKS
from bot.storage import players
from bot.usecases.invitations import answering
from bot.usecases.matches import claims, ending, play, presence, talking
from bot.usecases.matches.player_match import PlayerMatch, match_of
from bot.usecases.solo import computer, practice, reviews
from bot.web.errors import BrokenRuleError, RequestError
from bot.web.gate import Call
from bot.web.views import seat
from bot.web.views.text import Json
from bot.wording import names
from engine.errors import IllegalMoveError, NotationError
from engine.moves import Draw, parse_move
from engine.players.levels import Level


class Body(BaseModel, strict=True, hide_input_in_errors=True):
    """Unknown fields are ignored."""


class NewMatch(Body):
    level: Level


class Turn(Body):
    version: int
    move: str = Field(max_length=100)


class Remark(Body):
    remark: str


class Retry(Body):
    decision: int


async def look(call: Call, match_id: str, *, new_page: bool = False, again: bool = False) -> Json:
    """A page that looks `again` does so by itself, which is no sign that its player is there."""
    note = presence.renew if again else presence.enter
    seated = await note(call.tx, call.player_id, match_id, new_page=new_page)
    return await seat.view_of_seat(call, seated)


async def begin(call: Call, body: NewMatch) -> Json:
    if (player := await players.find(call.tx, call.player_id)) is None:
        raise RequestError("not_started")
    return await look(call, await computer.begin(call.tx, call.context, player, body.level))


async def review(call: Call, match_id: str, deal: int) -> Json:
    await reviews.request(call.tx, call.player_id, match_id, deal, with_forecast=True)
    return await seat.review(call, match_id, deal)


async def try_again(call: Call, match_id: str, deal: int, body: Retry) -> Json:
    again = call.context, call.player_id, match_id, deal, body.decision
    return await look(call, await practice.try_again(call.tx, *again))


async def move(call: Call, match_id: str, body: Turn) -> tuple[PlayerMatch, Json]:
    tx, me = call.tx, call.player_id
    try:
        made = parse_move(body.move)
        await play.take_turn(tx, call.context, me, match_id, body.version, made)
    except NotationError:
        raise RequestError("malformed", "move") from None
    except IllegalMoveError as error:
        seated = await match_of(tx, me, match_id)
        rule = popups.illegal(call.words, seated.view, error.reason, seated.me.preferences)
        raise BrokenRuleError(error.reason, rule.text) from None
    # To come to the table by passing would tell the opponent of a declaration passed over.
    seated = await (match_of if made == Draw() else presence.enter)(tx, me, match_id)
    return seated, await seat.view_of_seat(call, seated)


async def remark(call: Call, match_id: str, body: Remark) -> Json:
    await presence.enter(call.tx, call.player_id, match_id)
    if body.remark not in REMARKS:
        raise RequestError("malformed", "remark")
    await talking.remark(call.tx, call.player_id, match_id, body.remark)
    toast = call.words.plain("toast-remarked", remark=call.words.plain(f"remark-{body.remark}"))
    return await seat.view(call, match_id) | {"toast": toast}


async def plain_action(call: Call, match_id: str, action: str) -> Json:
    tx, me, toast = call.tx, call.player_id, None
    seated = await presence.enter(tx, me, match_id)
    match action:
        case "nudge":
            await talking.nudge(tx, me, match_id)
            toast = call.words.plain("toast-nudged", name=names.short(seated.opponent.name))
        case "hint":
            await computer.ask_for_hint(tx, me, match_id)
            toast = call.words.plain("toast-thinking")
        case "resign":
            await ending.resign(tx, me, match_id)
        case "call-off" if seated.opponent.claim != "open":
            await ending.call_off(tx, me, match_id)
        case "call-off" | "claim":
            await claims.stop_waiting(tx, me, match_id, claim=action == "claim")
        case "rematch":
            await answering.rematch(tx, call.context, me, match_id)
        case _:
            raise RequestError("not_found")
    return await seat.view(call, match_id) | ({"toast": toast} if toast else {})
