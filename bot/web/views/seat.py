"""Stored state, as one seat may see it in the app."""

from bot.chat.screens.matches import endings
from bot.extras import deal_sheet_of, extras_of
from bot.model.invitations import State
from bot.storage import dailies, invitations, match_lists, matches, tallies
from bot.usecases.matches import talking
from bot.usecases.matches.ending import how_ended
from bot.usecases.matches.player_match import PlayerMatch, match_of
from bot.usecases.solo import reviews
from bot.web.errors import RequestError
from bot.web.gate import Call
from bot.web.views import deal as deal_screen
from bot.web.views import reference, table
from bot.web.views.review import review as review_screen
from bot.web.views.text import Json, plain
from bot.wording import names
from bot.wording.words import Words
from engine.fingerprint import fingerprint
from engine.views.recap import is_disclosed, recap


async def open_matches(call: Call) -> Json:
    playing = await match_lists.open_matches(call.tx, call.player_id)
    opponents = {listed.opponent_id: listed.opponent for listed in playing}
    met = await tallies.opponents(call.tx, call.player_id)
    called = names.apart(met, opponents.items())
    return {
        "matches": [
            {
                "id": listed.match_id,
                "my_turn": bool(listed.my_turn),
                "name": call.words.plain("practice-name")
                if listed.practice
                else call.words.name(called[listed.opponent_id]),
                "mine": listed.mine,
                "theirs": listed.theirs,
                "target": listed.target,
            }
            for listed in playing
        ]
    }


async def view(call: Call, match_id: str) -> Json:
    return await view_of_seat(call, await match_of(call.tx, call.player_id, match_id))


async def view_of_seat(call: Call, seated: PlayerMatch) -> Json:
    nudged = await talking.is_nudged(call.tx, seated)
    shown = view_in_play(call.words, seated, call.tx.now, nudged=nudged)
    return shown | await _ending(call, seated) if seated.match.over else shown


def view_in_play(words: Words, seated: PlayerMatch, now: float, *, nudged: bool = False) -> Json:
    """All of the view, while the match goes on."""
    call = "nudge" if nudged else None
    extras = extras_of(seated, now, call=call, opponent_in_app=seated.opponent.in_app)
    return table.table(words, seated.view, extras)


async def rules(call: Call, match_id: str) -> Json:
    seated = await match_of(call.tx, call.player_id, match_id)
    return reference.rules(call.words, seated.view, fingerprint(seated.match.deals[-1]))


async def deal(call: Call, match_id: str, number: int) -> Json:
    """Needs a transaction for reports."""
    seated = await match_of(call.tx, call.player_id, match_id)
    match, opponent = seated.match, seated.opponent
    if not is_disclosed(match, number):
        raise RequestError("not_found")
    trump, scored = match.deals[number].trump, deal_sheet_of(seated, number, call.tx.now)
    if seated.is_sealed(call.tx.now):
        return deal_screen.sealed(call.words, scored, trump, seated.me.setup.sealed_until or 0)
    shown = deal_screen.deal(call.words, scored, trump, recap(match, number))
    on_record = number == len(match.deals) - 1 and seated.counts and not seated.is_daily
    if on_record and (tally := await tallies.find(call.tx, call.player_id, opponent.player_id)):
        shown["record"] = plain(endings.record(call.words, opponent.name, tally.record))
    return shown


async def review(call: Call, match_id: str, number: int) -> Json:
    if (report := await reviews.report(call.tx, call.player_id, match_id, number)) is None:
        raise RequestError("not_found")
    return review_screen(call.words, report.stage, report.mistakes, report.forecast)


async def _ending(call: Call, seated: PlayerMatch) -> Json:
    match, seat = seated.match, seated.me.seat
    outcome = endings.outcome_of(match.winner, seat)
    totals = match.totals[seat], match.totals[seated.opponent.seat]
    how = how_ended(match, seated.me.setup)
    title = endings.title(call.words, outcome, how, seated.opponent.name, totals)
    practice = await matches.practice_of(call.tx, seated.match_id) if seated.is_practice else None
    if practice:
        outcome = "practice"
        title = endings.practice_title(
            call.words, deal_sheet_of(seated, 0, call.tx.now), practice.margin
        )
    offer = await invitations.rematch_offer(call.tx, seated.match_id)
    started = offer is not None and offer.state is State.ACCEPTED
    rematch = None
    if offer and not started:
        rematch = "offered" if offer.host_id == call.player_id else "received"
    may_ask = not started and rematch != "offered" and seated.may_rematch
    return {
        "can": ["rematch"] if may_ask else [],
        "result": {
            "outcome": outcome,
            "title": plain(title),
            "note": call.words.plain("result-rank-in-chat")
            if await _is_ranked(call, seated)
            else None,
            "rematch": rematch,
            "decision": practice.decision if practice and match.deals[0].over else None,
            "next": offer.match_id if offer else None,
        },
    }


async def _is_ranked(call: Call, seated: PlayerMatch) -> bool:
    """A deal of the day that was given up, or finished too late, has no rank."""
    if not seated.is_daily:
        return False
    _, margin = await dailies.entry_of(call.tx, seated.match_id)
    return margin is not None
