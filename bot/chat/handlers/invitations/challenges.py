"""Making and opening challenges in the bot's own chat: by link, by name, or from the contacts."""

from telegram import Message

from bot.chat.handlers.invitations.arguments import START_PAYLOAD, Wish, read_wish
from bot.chat.handlers.request import Request
from bot.chat.presenters import live
from bot.chat.presenters.invitations.message import InvitationCard
from bot.chat.presenters.matches.games import Games
from bot.chat.presenters.notices import Line
from bot.chat.presenters.people.pages import Page
from bot.storage import invitations
from bot.storage.chat import chats
from bot.storage.invitations import ANYBODY, Addressee, State
from bot.usecases.invitations import answering, inviting, tickets
from bot.usecases.invitations.inviting import Challenged
from bot.usecases.refusals import Refusal, refuse_if


async def open_link(request: Request, payload: str) -> None:
    tx, player = request.tx, request.player
    refuse_if(not START_PAYLOAD.fullmatch(payload), Refusal.UNKNOWN_INVITATION)
    code = await tickets.redeem(tx, payload)
    invitation = await invitations.find(tx, code)
    if not (invitation and invitation.host_id == player.id and invitation.state is State.OPEN):
        await answering.open_to(tx, player, code)
    elif not invitation.posted_in:
        await request.reply(Line(f"refused-{Refusal.OWN_INVITATION}"))
    await request.show(InvitationCard(code, "open"))
    await live.redraw(tx, player.id, Games())


async def challenge_as_typed(
    request: Request, argument: str, message: Message | None = None, link: str | None = None
) -> None:
    """`link` is the invitation that the player was finding a guest for, if any."""
    request.context.check_member(request.player)
    wish = read_wish(argument, request.context.bot_username, message)
    if not wish.rest:
        await challenge(request, wish, link)
        return
    met = await inviting.opponents_of(request.tx, request.player.id) if wish.to == ANYBODY else {}
    called = [id_ for id_, name in met.items() if name.casefold() == wish.rest.casefold()]
    if len(called) == 1:
        await challenge(request, wish._replace(to=Addressee(called[0])), link)
    elif called:
        await request.reply(Line("challenge-namesakes", quoted=wish.quoted))
        await challenge(request, wish, link, panel="opponents")
    else:
        key = "challenge-bad-length" if wish.rest_is_a_number else "challenge-misread"
        await request.reply(Line(key, quoted=wish.quoted))


async def challenge_contact(request: Request, contact: Addressee, link: str | None) -> None:
    if contact == ANYBODY:
        await request.reply(Line("contact-unknown"))
    await challenge(request, Wish(contact), link)


async def challenge(
    request: Request, wish: Wish, link: str | None, panel: str | None = None
) -> None:
    tx, host = request.tx, request.player
    if not link:
        made = await inviting.challenge(tx, request.context, host, wish.to, target=wish.target)
    else:
        if wish.target is not None:
            await inviting.change_length(tx, host, link, wish.target)
        made = Challenged(link)
        if wish.to != ANYBODY:
            made = await inviting.address(tx, host, link, wish.to)
    await show_host(request, made, link, panel)


async def show_host(
    request: Request, made: Challenged, link: str | None, panel: str | None = None
) -> None:
    if link and link != made.code:
        await live.take_away(request.tx, request.player.id, InvitationCard, link)
    if made.held_back:
        await request.reply(Line("challenge-held-back"))
    await request.show(InvitationCard(made.code, "open"), panel)


async def open_picker(request: Request, link: str | None) -> None:
    if link:
        await inviting.link_of(request.tx, request.player, link)
    await chats.change(request.tx, request.player.id, picker=link or "", picker_at=request.tx.now)
    await request.reply(Page("picker"))
