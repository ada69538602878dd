"""What the buttons of an invitation's message do, for its host and for a guest."""

from bot.chat.handlers.invitations import challenges
from bot.chat.handlers.request import Request
from bot.chat.presenters import live
from bot.chat.presenters.invitations.message import InvitationMessage, Panel
from bot.chat.presenters.matches.table import Table
from bot.chat.presenters.people.pages import Page
from bot.chat.screens import actions
from bot.model.terms import Terms
from bot.storage.chat import live_messages
from bot.usecases.invitations import answering, inviting, queries
from bot.usecases.people import accounts
from bot.usecases.refusals import Refusal, RefusedError, refuse_if
from bot.usecases.solo import computer


async def handle(request: Request, action: actions.InvitationAction) -> None:
    tx, player, code = request.tx, request.player, action.code
    if isinstance(action, actions.EditTerms | actions.EditPart) and not code:
        await accounts.prefer_terms(tx, player, _edited(player.terms, action))
        await request.replace(Page("terms"))
        return
    was_live = await live_messages.subject_of(tx, player.id, request.message_id) == code
    # Even for a refusal, which shows that the message was out of date.
    here = await request.redraw_tapped(InvitationMessage(code))

    async def turn_to(panel: Panel) -> None:
        await request.show(InvitationMessage(code, "redraw" if here else "open"), panel)

    match action:
        case actions.Accept(terms=terms):
            try:
                await answering.accept(tx, player, code, terms)
            except RefusedError as error:
                if error.refusal is Refusal.TERMS_CHANGED:
                    await turn_to(None)
                raise
        case actions.Decline():
            await answering.decline(tx, player, code)
            await turn_to(None)
        case actions.Block():
            await answering.block(tx, player, code)
            await turn_to(None)
        case actions.ReadRules():
            await answering.receive(tx, player, code)
            await turn_to("rules")
        case actions.Learn():
            match_id = await computer.begin_tutorial(tx, player, code)
            await live.register(tx, player.id, InvitationMessage(code), "learning")
            await request.reply(Table(match_id, "resume"))
        case actions.ShowChallenge():
            found = await queries.summary(tx, code)
            mine = found is not None and found.invitation.host_id == player.id
            await (inviting.hosted if mine else answering.receive)(tx, player, code)
            await turn_to(None)
        case actions.SetTerms(terms=terms):
            await inviting.change_length(tx, player, code, terms.target)
            await turn_to(None)
        case actions.EditTerms() | actions.EditPart():
            current = await inviting.hosted(tx, player, code)
            refuse_if(current.rematch_of, Refusal.NOT_YOUR_INVITATION)
            await turn_to("terms")
            if (edited := _edited(current.terms, action)) != current.terms:
                # All the terms of an older message would undo the changes made since.
                fresh = isinstance(action, actions.EditPart) or (was_live and request.on_message)
                refuse_if(not fresh, Refusal.STALE_CARD)
                await inviting.change_terms(tx, player, code, edited)
        case actions.ShowOpponents():
            await inviting.link_of(tx, player, code)
            await turn_to("opponents")
        case actions.ShowOptions():
            await inviting.link_of(tx, player, code)
            await turn_to("options")
        case actions.ShowLengths():
            current = await inviting.hosted(tx, player, code)
            refuse_if(current.rematch_of, Refusal.NOT_YOUR_INVITATION)
            await turn_to("lengths")
        case actions.PickContact():
            await challenges.open_picker(request, code)
        case actions.Address(player_id=opponent_id):
            made = await inviting.address_to_opponent(tx, player, code, opponent_id)
            await turn_to(None)
            if made.code != code:
                await challenges.show_host(request, made, code)
        case actions.Withdraw():
            await inviting.withdraw(tx, player, code)


def _edited(terms: Terms, action: actions.EditTerms | actions.EditPart) -> Terms:
    return (
        action.terms
        if isinstance(action, actions.EditTerms)
        else terms.taking(action.part, action.terms)
    )
