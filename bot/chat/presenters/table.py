"""A player's table, which is one live message and not a series."""

from functools import partial
from typing import Literal

from bot.chat.presenters.live import Face, Live
from bot.chat.presenters.notices import Reader
from bot.screens.screen import Screen
from bot.screens.table import table
from bot.screens.table_extras import MORE, TableExtras
from bot.storage import live_messages, match_lists
from bot.storage.live_messages import LiveMessage
from bot.usecases.player_match import PlayerMatch, match_of
from bot.usecases.results import may_call_off, may_claim
from engine.fingerprint import fingerprint
from engine.moves import parse_move


class Table(Live):
    """A player's table needs drawing.

    After a `move` it is edited, unless the turn has come and it is buried. After a `tap` it is
    always edited. For any other reason it is sent anew.
    """

    match_id: str
    why: Literal["move", "tap", "resume", "alert", "remind", "nudge"]

    STUB = "table-moved"

    @property
    def subject(self) -> str:
        return self.match_id

    async def face(self, reader: Reader, message: LiveMessage, whys: set[str]) -> Face:
        chat, (before, panel) = reader.chat, message
        seated = await match_of(reader.tx, reader.player.id, self.match_id)
        if seated.match.over:
            return Face(None)
        # An edit alerts nobody, so a call to move is a new table, unless a move has overtaken it.
        calls = whys & {"alert", "nudge", "remind"} if seated.view.my_turn else set()
        buried = before is not None and before.message_id < chat.newest_message_id
        if not (calls or "resume" in whys or (buried and seated.view.my_turn and "move" in whys)):
            return Face(await _draw(reader, seated, panel, calls))
        uncover = partial(live_messages.change, chat_id=chat.id, subject=self.match_id, panel=None)
        screen = await _draw(reader, seated, None, calls)
        return Face(screen, anew=True, alert=bool(calls - {"remind"}), on_shown=uncover)


async def _draw(reader: Reader, seated: PlayerMatch, panel: str | None, calls: set[str]) -> Screen:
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
        may_call_off=panel == MORE and may_call_off(seated),
        waiting_elsewhere=sum(listed.my_turn for listed in elsewhere),
        lesson=seated.lesson,
        against_computer=seated.against_computer,
        hint=parse_move(me.hint) if me.hint else None,
    )
    return table(reader.words, view, extras)
