"""The buttons for talking: on a table, and under an opponent's message."""

from bot.chat.handlers.request import Request
from bot.chat.presenters.matches.table import Table
from bot.chat.presenters.people.pages import Page
from bot.chat.screens import actions
from bot.chat.screens.matches.table_state import TALK
from bot.chat.screens.screen import Toast
from bot.usecases.matches import alerts, presence
from bot.usecases.matches.player_match import PlayerMatch
from bot.usecases.matches.talk import drafts, queries, sending
from bot.usecases.people import accounts
from bot.usecases.refusals import Refusal, refuse_if
from bot.wording import names


async def handle(request: Request, seated: PlayerMatch, action: actions.TalkAction) -> Toast | None:
    tx, me, match_id = request.tx, request.player.id, action.match_id
    refuse_if(not seated.between_people, Refusal.NOBODY_TO_WRITE_TO)
    match action:
        case actions.SendDraft(draft_id=draft_id):
            await drafts.send(tx, me, match_id, draft_id)
            await request.show(Table(match_id, "sent"))
            return Toast(request.words.plain("talk-sent", name=names.short(seated.opponent.name)))
        case actions.DropDraft():
            await drafts.discard(tx, me)
            await request.show(Table(match_id, "tap"))
            return None
        case actions.Mute(on=on):
            await accounts.prefer(tx, request.player, {"remarks": not on})
        case actions.Agree(on=on):
            await sending.agree(tx, me, match_id, bool(on))
        case actions.ShowTalk():
            pass
    await request.show(Table(match_id, "tap"), TALK)
    return None


async def answer(request: Request, match_id: str) -> Toast | None:
    """With no match left against its sender, there is only muting to offer."""
    tx, me = request.tx, request.player.id
    if open_id := await queries.going_on(tx, me, match_id):
        await presence.leave(tx, me, open_id)
        await alerts.note_presence(tx, me, open_id)
        await request.show(Table(open_id, "talk"), TALK)
        return None
    await request.reply(Page("settings"))
    return Toast(request.words.plain("talk-only-muting"))
