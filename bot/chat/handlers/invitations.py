"""What the buttons of an invitation do, for its host and for its guest."""

from typing import assert_never

from bot.chat.handlers.request import Request
from bot.chat.presenters.invitations import InvitationCard
from bot.chat.presenters.notices import Line
from bot.chat.presenters.pages import Page
from bot.screens import actions
from bot.usecases import answering, inviting, people


async def handle(request: Request, action: actions.InvitationAction) -> None:
    tx, player, code = request.tx, request.player, action.code
    match action:
        case actions.Accept(terms=terms):
            # The card is redrawn even for a refusal, which may be over terms that have changed.
            await answering.open_to(tx, player, code)
            await request.replace(InvitationCard(code))
            await answering.accept(tx, request.context, player, code, terms)
        case actions.Decline():
            await answering.decline(tx, player, code)
            await request.replace(Line("declined"))
        case actions.Block():
            await answering.block(tx, player, code)
            await request.replace(Line("declined-blocked"))
        case actions.EditTerms(code="", terms=terms):
            await people.prefer_terms(tx, player, terms)
            await request.replace(Page("terms"))
        case actions.SetTerms(terms=terms) | actions.EditTerms(terms=terms):
            await inviting.change_terms(tx, player, code, terms)
            editing = isinstance(action, actions.EditTerms)
            await request.replace(InvitationCard(code, "terms" if editing else ""))
        case actions.ShowChallenge() | actions.ShowOpponents():
            await inviting.hosted(tx, player, code)
            listing = isinstance(action, actions.ShowOpponents)
            await request.replace(InvitationCard(code, "opponents" if listing else ""))
        case actions.Address(player_id=opponent_id):
            await inviting.address(tx, player, code, opponent_id)
            await request.replace(InvitationCard(code))
        case actions.Withdraw():
            await inviting.withdraw(tx, player, code)
        case _:
            assert_never(action)
