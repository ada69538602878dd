"""What the chat and the app both show of a player's match, beside their view of the deal."""

from typing import Any

from bot.chat.screens.matches.table_extras import TableExtras
from bot.model.built_in import TUTOR
from bot.model.matches import DealSheet
from bot.usecases.matches import claims
from bot.usecases.matches.ending import may_call_off
from bot.usecases.matches.player_match import PlayerMatch
from engine.events import TrickWon
from engine.fingerprint import fingerprint, sealed_text
from engine.moves import parse_move
from engine.sheet import sheet_of


def extras_of(seated: PlayerMatch, now: float, **own: Any) -> TableExtras:
    """`own` is what only one front end shows."""
    me, opponent = seated.me, seated.opponent
    return TableExtras(
        seated.match_id,
        opponent.name,
        me.preferences,
        remark=me.remark,
        claim="warned" if me.claim == "warning" else me.claim,
        claim_at=claims.opens_at(me, now),
        may_claim=opponent.claim == "open",
        may_call_off=may_call_off(seated),
        lesson=None if seated.match.over else seated.lesson,
        against_computer=seated.against_computer,
        against_tutor=opponent.player_id == TUTOR,
        hints=seated.may_have_hints,
        practice=seated.is_practice,
        daily=seated.is_daily,
        hint=parse_move(me.hint) if me.hint else None,
        **own,
    )


def deal_sheet_of(seated: PlayerMatch, number: int, now: float) -> DealSheet:
    deal = seated.match.deals[number]
    # The sealed text is the whole pack.
    assert deal.over or seated.match.over
    pack = None if seated.is_sealed(now) else sealed_text(deal)
    recounted = deal.over and seated.me.preferences.auto_play
    tricks = [event for event in deal.events if recounted and isinstance(event, TrickWon)]
    sheet, seat = sheet_of(seated.match, number), seated.me.seat
    return DealSheet(
        seated.match_id, sheet, seat, seated.opponent.name, fingerprint(deal), pack, tricks
    )
