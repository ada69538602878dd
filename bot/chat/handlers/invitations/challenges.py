"""Making and opening challenges in the bot's own chat: by link, by name, or from the contacts."""

from telegram import Message

from bot.chat.api.sharing import request_id
from bot.chat.handlers.invitations.arguments import (
    START_PAYLOAD,
    ChallengeArguments,
    read_challenge,
)
from bot.chat.handlers.request import Request
from bot.chat.presenters import live
from bot.chat.presenters.invitations.message import InvitationMessage
from bot.chat.presenters.notices import Line
from bot.chat.presenters.people.pages import Page
from bot.model.invitations import ANYBODY, Addressee, State
from bot.storage.chat import chats
from bot.usecases.guard import check_member
from bot.usecases.invitations import answering, inviting, queries, tickets
from bot.usecases.invitations.inviting import Challenged
from bot.usecases.invitations.lifecycle import find
from bot.usecases.refusals import Refusal, refuse_if


async def open_link(request: Request, payload: str) -> None:
    tx, player = request.tx, request.player
    refuse_if(not START_PAYLOAD.fullmatch(payload), Refusal.UNKNOWN_INVITATION)
    code = await tickets.redeem(tx, payload)
    invitation = found.invitation if (found := await queries.summary(tx, code)) else None
    if not (invitation and invitation.host_id == player.id and invitation.state is State.OPEN):
        await answering.receive(tx, player, code)
    elif not invitation.posted_in:
        await request.reply(Line(f"refused-{Refusal.OWN_INVITATION}"))
    await request.show(InvitationMessage(code, "open"))


async def challenge_as_typed(
    request: Request, argument: str, message: Message | None = None, link: str | None = None
) -> None:
    """`link` is the invitation that the player was finding a guest for, if any."""
    check_member(request.tx, request.player)
    asked = read_challenge(argument, request.tx.hosting.bot_username, message)
    if not asked.rest:
        await challenge(request, asked, link)
        return
    met = await inviting.opponents_of(request.tx, request.player.id) if asked.to == ANYBODY else {}
    called = [id_ for id_, name in met.items() if name.casefold() == asked.rest.casefold()]
    if len(called) == 1:
        await challenge(request, asked._replace(to=Addressee(called[0])), link)
    elif called:
        await request.reply(Line("challenge-namesakes", quoted=asked.quoted))
        await challenge(request, asked, link, panel="opponents")
    else:
        key = "challenge-bad-length" if asked.rest_is_a_number else "challenge-misread"
        await request.reply(Line(key, quoted=asked.quoted))


async def picked_for(request: Request, picker_id: int) -> str | None:
    """The link for which the app opened that picker, if it is still one."""
    links = await queries.open_links(request.tx, request.player.id)
    return next((link.code for link in links if request_id(link.code) == picker_id), None)


async def challenge_contact(request: Request, contact: Addressee, link: str | None) -> None:
    if contact == ANYBODY:
        await request.reply(Line("contact-unknown"))
    await challenge(request, ChallengeArguments(contact), link)


async def challenge(
    request: Request, asked: ChallengeArguments, link: str | None, panel: str | None = None
) -> None:
    tx, host = request.tx, request.player
    if not link:
        made = await inviting.challenge(tx, host, asked.to, target=asked.target)
    else:
        if asked.target is not None:
            await inviting.change_length(tx, host, link, asked.target)
        made = Challenged(link)
        if asked.to != ANYBODY:
            made = await inviting.address(tx, host, link, asked.to)
    await show_host(request, made, link, panel)


async def show_host(
    request: Request, made: Challenged, link: str | None, panel: str | None = None
) -> None:
    if link and link != made.code and (await find(request.tx, link)).state is not State.OPEN:
        await live.take_away(request.tx, request.player.id, InvitationMessage, link)
    if made.held_back:
        await request.reply(Line("challenge-held-back"))
    await request.show(InvitationMessage(made.code, "open"), panel)


async def open_picker(request: Request, link: str | None) -> None:
    if link:
        await inviting.link_of(request.tx, request.player, link)
    await chats.change(request.tx, request.player.id, picker=link or "", picker_at=request.tx.now)
    await request.reply(Page("picker"))
