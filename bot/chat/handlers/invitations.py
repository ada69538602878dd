"""What the buttons of an invitation's card do, for its host and for a guest."""

from typing import assert_never

from bot.chat.handlers import challenges
from bot.chat.handlers.request import Request
from bot.chat.presenters import live
from bot.chat.presenters.games import Games
from bot.chat.presenters.invitations import InvitationCard, Panel
from bot.chat.presenters.pages import Page
from bot.chat.presenters.table import Table
from bot.screens import actions
from bot.storage import invitations, live_messages
from bot.usecases import answering, computer, inviting, people
from bot.usecases.refusals import Refusal, RefusedError, refuse_if

_IRREVERSIBLE = (
    actions.Accept | actions.Decline | actions.Block | actions.Withdraw | actions.Address
)


async def handle(request: Request, action: actions.InvitationAction) -> None:
    tx, player, code = request.tx, request.player, action.code
    if isinstance(action, actions.EditTerms) and not code:
        await people.prefer_terms(tx, player, action.terms)
        await request.replace(Page("terms"))
        return
    invitation = await invitations.find(tx, code)
    editing = await _is_on_the_editor(request, code)
    # Even for a refusal, which shows that the card was out of date.
    here = await request.redraw_tapped(InvitationCard(code))
    refuse_if(isinstance(action, _IRREVERSIBLE) and request.too_soon, Refusal.DOUBLE_TAP)

    async def turn_to(panel: Panel) -> None:
        await request.show(InvitationCard(code, "redraw" if here else "open"), panel)
        await request.arm_guard()

    match action:
        case actions.Accept(terms=terms):
            try:
                await answering.accept(tx, request.context, player, code, terms)
            except RefusedError as error:
                if error.refusal is Refusal.TERMS_CHANGED:
                    await turn_to(None)
                raise
        case actions.Decline():
            await answering.decline(tx, player, code)
            await turn_to("declined")
            await live.redraw(tx, player.id, Games())
        case actions.Block():
            await answering.block(tx, player, code)
            await turn_to("blocked")
        case actions.ReadRules():
            await answering.open_to(tx, player, code)
            await turn_to("rules")
        case actions.Learn():
            match_id = await computer.begin_tutorial(tx, request.context, player, code)
            await live.register(tx, player.id, InvitationCard(code), "learning")
            await request.reply(Table(match_id, "resume"))
        case actions.ShowChallenge():
            mine = invitation is not None and invitation.host_id == player.id
            await (inviting.hosted if mine else answering.open_to)(tx, player, code)
            await turn_to(None)
        case actions.SetTerms(terms=terms):
            await inviting.change_length(tx, player, code, terms.target)
            await turn_to(None)
        case actions.EditTerms(terms=terms):
            # Its buttons hold all the terms, so those of an older keyboard would undo a change.
            if editing:
                await inviting.change_terms(tx, player, code, terms)
            current = await inviting.hosted(tx, player, code)
            refuse_if(current.rematch_of, Refusal.NOT_YOUR_INVITATION)
            await turn_to("terms")
            refuse_if(terms != current.terms, Refusal.STALE_CARD)
        case actions.ShowOpponents():
            await inviting.link_of(tx, player, code)
            await turn_to("opponents")
        case actions.PickContact():
            await challenges.open_picker(request, code)
        case actions.Address(player_id=opponent_id):
            made = await inviting.address_to_opponent(tx, player, code, opponent_id)
            await turn_to(None)
            if made.code != code:
                await challenges.show_host(request, made, code)
        case actions.Withdraw():
            await inviting.withdraw(tx, player, code)
        case _:
            assert_never(action)


async def _is_on_the_editor(request: Request, code: str) -> bool:
    card = await live_messages.find(request.tx, request.player.id, code)
    if card is None or card.shown is None or card.panel != "terms":
        return False
    return request.on_message and card.shown.message_id == request.message_id
