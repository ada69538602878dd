"""A player's table, which is one live message and not a series."""

from typing import Literal

from bot.chat.presenters.notices import Queued, Reader
from bot.screens.screen import Screen
from bot.screens.table import table
from bot.screens.table_extras import MORE, TableExtras
from bot.storage import match_lists
from bot.usecases.player_match import PlayerMatch
from bot.usecases.results import may_claim
from engine.fingerprint import fingerprint
from engine.moves import parse_move


class Table(Queued):
    """A player's table needs drawing.

    After a `move` it is edited, unless the turn has come and it is buried. After a `tap` it is
    always edited. For any other reason it is sent anew.
    """

    match_id: str
    why: Literal["move", "tap", "resume", "alert", "remind", "nudge"]


class OldTable(Queued):
    """A table message to take away, unless it turns out to be the live one."""

    match_id: str
    message_id: int
    language: str | None = None


async def draw_table(
    reader: Reader, seated: PlayerMatch, panel: str | None, calls: set[str]
) -> Screen:
    view, me = seated.view, seated.me
    elsewhere = [] if view.my_turn else await match_lists.open_matches(reader.tx, me.player_id)
    sealed = view.tricks == 0 or panel == MORE
    extras = TableExtras(
        seated.match_id,
        seated.opponent.name,
        me.preferences,
        panel=panel,
        fingerprint=fingerprint(seated.match.deals[-1]) if sealed else None,
        remark=me.remark,
        call="nudge" if "nudge" in calls else "remind" if "remind" in calls else None,
        may_claim=may_claim(seated, reader.tx.now),
        waiting_elsewhere=sum(listed.my_turn for listed in elsewhere),
        lesson=seated.lesson,
        against_computer=seated.against_computer,
        hint=parse_move(me.hint) if me.hint else None,
    )
    return table(reader.words, view, extras)
