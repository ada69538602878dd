"""A player's own: Home, lists of matches, statistics, settings and the rules."""

import re

from pydantic import ConfigDict

from bot.usecases.circles.member_checks import MembershipUnknownError
from bot.usecases.invitations import blocking
from bot.usecases.matches import queries as matches
from bot.usecases.people import accounts, own_circles, queries
from bot.usecases.people.home import home as home_of
from bot.web.answers import screens, table
from bot.web.errors import RequestError
from bot.web.gate import Call, Caller
from bot.web.routes.request import ID, Params, TermsBody
from bot.web.views import home, lists, people, reference

HISTORY_PAGE = 20


class _Settings(TermsBody):
    """The use case checks the preferences."""

    model_config = ConfigDict(extra="allow")


async def token(caller: Caller, _: Params) -> screens.Token:
    async def sign(call: Call) -> screens.Token:
        return {"authorization": caller.gate.longer_token(caller.signed_in(call.tx.now))}

    return await caller.reading(sign)


async def labels(call: Call, _: Params) -> screens.Words:
    return reference.labels(call.words)


async def look_at_home(call: Call, params: Params) -> screens.Home:
    """A `quick` one goes without the circles, if Telegram would have to be asked about them."""
    player, circles = await call.player(), None
    try:
        circles = await own_circles.each(call.tx, player)
        call.followed.update(each.standings.circle.id for each in circles)
    except MembershipUnknownError:
        if "quick" not in params.query:
            raise
    return home.home(call.words, call.portrait, await home_of(call.tx, player), circles)


async def note_shortcut_offered(call: Call, _: Params) -> screens.Done:
    await accounts.note_shortcut_offered(call.tx, call.player_id)
    return {"toast": ""}


async def open_matches(call: Call, _: Params) -> screens.Matches:
    own = call.tx, call.player_id
    met, playing = await queries.opponents(*own), await matches.open_matches(*own)
    return {"matches": lists.playing(call.words, met, playing)}


async def history(call: Call, params: Params) -> screens.History:
    own, before = (call.tx, call.player_id), params.query.get("before")
    if not (before is None or re.fullmatch(ID, before)):
        raise RequestError("malformed", "before")
    past = await matches.latest(*own, HISTORY_PAGE + 1, before)
    return {
        "language": call.words.language,
        "matches": lists.past(
            call.words, call.portrait, await queries.opponents(*own), past[:HISTORY_PAGE]
        ),
        "next": past[HISTORY_PAGE - 1].match_id if past[HISTORY_PAGE:] else None,
    }


async def stats(call: Call, _: Params) -> screens.Stats:
    own = call.tx, call.player_id
    total, form = await queries.stats(*own), await queries.form(*own)
    return people.stats(
        call.words, call.portrait, call.player_id, await queries.opponents(*own), total, form
    )


async def rules(call: Call, _: Params) -> table.Rules:
    return reference.rules(call.words, (await call.player()).terms.rules)


async def settings(call: Call, _: Params) -> screens.Settings:
    own, player = (call.tx, call.player_id), await call.player()
    return people.settings(
        call.words, player, await queries.opponents(*own), await queries.blocked(*own)
    )


async def change_settings(caller: Caller, params: Params) -> screens.Settings:
    """The answer is read afresh, since the language may have changed."""

    async def change(call: Call) -> None:
        asked, player = params.read(_Settings), await call.player()
        if (wanted := player.terms.but(asked.house_rules, asked.target)) != player.terms:
            await accounts.prefer_terms(call.tx, player, wanted)
        await accounts.prefer(call.tx, player, asked.model_extra or {})

    await caller.writing(change)
    return await caller.reading(lambda call: settings(call, params))


async def unblock(call: Call, params: Params) -> screens.Settings:
    await blocking.unblock(call.tx, await call.player(), int(params.id))
    return await settings(call, params)
