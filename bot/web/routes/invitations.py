"""Challenging somebody, and answering a challenge."""

from pydantic import Field

from bot.model.invitations import ANYBODY, Invitation
from bot.model.people import Player
from bot.usecases.invitations import answering, inviting, queries
from bot.usecases.invitations.lifecycle import find
from bot.usecases.meetings.queries import guests_return
from bot.usecases.people.queries import opponents
from bot.usecases.refusals import Refusal, refuse_if
from bot.web.answers import screens, table
from bot.web.gate import Call, Caller
from bot.web.routes import matches
from bot.web.routes.request import Body, Params, TermsBody
from bot.web.views import invitations, lists, meetings, reference, terms


class _Challenge(TermsBody):
    opponent: int | None = Field(None, gt=0, lt=2**63)


class _Acceptance(Body):
    version: int


async def to_challenge(call: Call, _: Params) -> screens.Opponents:
    tx, words, me = call.tx, call.words, await call.player()
    met, records = await opponents(tx, me.id), await queries.to_challenge(tx, me.id)
    return {
        **terms.editable(words, me.terms),
        "language": words.language,
        "opponents": lists.opponents(words, call.portrait, met, records),
    }


async def make(call: Call, params: Params) -> screens.Invitation:
    tx, host = call.tx, await call.reachable_player()
    asked = params.read(_Challenge, optional=True)
    to = await inviting.past_opponent(tx, host, asked.opponent) if asked.opponent else ANYBODY
    made = await inviting.challenge(tx, host, to, target=asked.target, rules=asked.house_rules)
    return await look(call, Params(made.code))


async def look(call: Call, params: Params) -> screens.Invitation:
    tx, me = call.tx, await call.player()
    found, side = await queries.for_reader(tx, me, params.id)
    if venue := found.invitation.posted_in:
        call.followed.add(venue.group_id)
    elif found.invitation.is_link:  # It does not know who is reading it.
        call.followed.add(found.invitation.host_id)
    met = await opponents(tx, me.id)
    answer = invitations.invitation(
        call.words, call.portrait, me.id, found, side, met, tx.hosting.bot_username
    )
    if "withdraw" in answer["can"] and (until := await guests_return(tx, found.invitation)):
        answer["notes"].append(meetings.guests_absence(call.words, found.guest or "", until))
    return answer


async def rules(call: Call, params: Params) -> table.Rules:
    found, _ = await queries.for_reader(call.tx, await call.player(), params.id)
    return reference.rules(call.words, found.invitation.terms.rules)


async def change(call: Call, params: Params) -> screens.Invitation:
    tx, host, code, asked = call.tx, await call.player(), params.id, params.read(_Challenge)
    wanted = (await inviting.hosted(tx, host, code)).terms.but(asked.house_rules, asked.target)
    if asked.target is not None or asked.rules is not None:
        await inviting.change_terms(tx, host, code, wanted)
    if asked.opponent:
        code = (await inviting.address_to_opponent(tx, host, code, asked.opponent)).code
    return await look(call, Params(code))


async def accept(call: Call, params: Params) -> table.View:
    tx, guest, shown = call.tx, await call.player(), params.read(_Acceptance).version
    offered = (await answering.open_to(tx, guest, params.id)).terms
    refuse_if(shown != offered.version, Refusal.TERMS_CHANGED)
    await answering.accept(tx, guest, params.id, offered)
    return await matches.look(call, Params(str((await find(tx, params.id)).match_id)))


async def end(call: Call, params: Params) -> screens.Invitation:
    ways = {"decline": answering.decline, "block": answering.block, "withdraw": inviting.withdraw}
    await ways[params.action](call.tx, await call.player(), params.id)
    return await look(call, params)


async def prepare(caller: Caller, params: Params) -> screens.Prepared:
    """Telegram is asked once the transaction has ended."""

    async def read(call: Call) -> tuple[Player, Invitation]:
        host = await call.player()
        check = inviting.link_of if params.action == "picker" else inviting.hosted
        return host, await check(call.tx, host, params.id)

    (host, it), sharing = await caller.reading(read), caller.gate.sharing
    if params.action == "picker":
        return {"id": await sharing.picker(host, it.code)}
    return {"id": await sharing.message(host, it.code, it.terms) if it.is_link else None}
