"""A player's table, which is one live message and not a series."""

from typing import Literal

from bot.chat.presenters.live import Drawing, Live
from bot.chat.presenters.notices import Reader
from bot.chat.screens.matches.table import table
from bot.chat.screens.matches.table_extras import MORE
from bot.chat.screens.screen import Screen
from bot.extras import extras_of
from bot.storage import match_lists
from bot.storage.chat import live_messages
from bot.storage.chat.live_messages import LiveMessage
from bot.storage.core.database import Transaction
from bot.usecases.matches import claims
from bot.usecases.matches.alerts import is_watching
from bot.usecases.matches.player_match import PlayerMatch, match_of
from engine.fingerprint import fingerprint

_RINGING = {"alert", "nudge", "warn"}
_CALLS = _RINGING | {"remind"}


class Table(Live, kind="Table"):
    """A player's table needs drawing.

    After a `move` it is edited, unless it is buried and they are watching or to move.
    After a `tap` it is always edited. For any other reason it is sent anew.
    """

    match_id: str
    why: Literal["move", "tap", "resume", "alert", "remind", "nudge", "warn", "claim", "typed"]

    STUB = "table-moved"

    @property
    def subject(self) -> str:
        return self.match_id

    async def draw(self, reader: Reader, message: LiveMessage, reasons: set[str]) -> Drawing:
        chat, (before, panel) = reader.chat, message
        seated = await match_of(reader.tx, reader.player.id, self.match_id)
        if seated.match.over:
            return Drawing(None)
        # Once due anew it stays so, since a try whose reply was lost may have left a table below.
        buried = before is not None and before.message_id < chat.newest_message_id
        wanted_below = seated.view.my_turn or is_watching(seated.me, reader.tx.now)
        if not (reasons - {"move", "tap"} or (buried and wanted_below and "move" in reasons)):
            return Drawing(await _draw(reader, seated, panel, reasons))
        # A move may have overtaken a call to make it.
        reasons = reasons if seated.view.my_turn else reasons - _CALLS

        async def on_shown(tx: Transaction) -> None:
            await live_messages.change(tx, chat.id, self.match_id, panel=None)
            if seated.me.claim == "warning":
                await claims.note_warned(tx, chat.id, self.match_id)

        screen = await _draw(reader, seated, None, reasons)
        return Drawing(screen, anew=True, alert=bool(reasons & _RINGING), on_shown=on_shown)


async def _draw(
    reader: Reader, seated: PlayerMatch, panel: str | None, reasons: set[str]
) -> Screen:
    tx, view, me = reader.tx, seated.view, seated.me
    elsewhere = [] if view.my_turn else await match_lists.open_except_practice(tx, me.player_id)
    sealed = view.tricks == 0 or panel == MORE
    extras = extras_of(
        seated,
        tx.now,
        panel=panel,
        fingerprint=fingerprint(seated.match.deals[-1]) if sealed else None,
        first_table=seated.yet_to_play
        and panel is None
        and await match_lists.is_first(tx, me.player_id, me.match_id),
        call="nudge" if "nudge" in reasons else "remind" if "remind" in reasons else None,
        typed="typed" in reasons,
        waiting_elsewhere=sum(listed.my_turn for listed in elsewhere),
        app_url=reader.hosting.app_url,
    )
    return table(reader.words, view, extras)
