"""Chat commands, under their names in every language."""

from telegram import Message

from bot.chat.handlers.admin import buttons as admin
from bot.chat.handlers.circles import buttons as circles
from bot.chat.handlers.circles import group_links
from bot.chat.handlers.command_names import CommandName, Typed, read_command
from bot.chat.handlers.invitations import arguments, challenges
from bot.chat.handlers.matches.buttons import play_daily
from bot.chat.handlers.matches.table import resume
from bot.chat.handlers.request import Request
from bot.chat.handlers.talk import typed as talk
from bot.chat.handlers.tournaments import buttons as tournaments
from bot.chat.presenters.circles import OwnStandings
from bot.chat.presenters.invitations.contacts import close_picker
from bot.chat.presenters.matches.games import Games
from bot.chat.presenters.matches.messages import ResignQuestion
from bot.chat.presenters.matches.table import Table
from bot.chat.presenters.notices import Line, post_once
from bot.chat.presenters.people.pages import Page
from bot.chat.screens import actions
from bot.chat.screens.invitations.host import cancels_picker
from bot.model import links
from bot.storage.chat.chats import Chat
from bot.usecases.admin import announcing
from bot.usecases.circles import membership
from bot.usecases.guard import check_member, is_let_in
from bot.usecases.invitations import queries as invitation_queries
from bot.usecases.matches import queries
from bot.usecases.refusals import Refusal, RefusedError, refuse_if
from bot.usecases.solo import computer
from bot.wording import daily

# After this, a command is a new challenge, and leaves alone a link that may have been shared.
_STILL_PICKING_SECONDS = 600


async def handle_message(request: Request, message: Message, chat: Chat) -> None:
    """Run a command, or challenge a contact. Anything else may be meant for an opponent.

    Whatever it is, it closes the contact picker, whose invitation goes to the guest that it names.
    """
    text, contact = message.text or "", arguments.picked(message)
    typed, cancels, link = read_command(text), cancels_picker(text), chat.picker
    picking = link is not None and request.tx.now - chat.picker_at <= _STILL_PICKING_SECONDS
    a_name = picking and text and not (typed or cancels)
    if a_name or (link is not None and arguments.names_a_user(text)):
        typed = Typed("challenge", None, text)
    elif typed and not picking:
        link = None
    named = typed is not None and typed.command == "challenge" and bool(typed.argument)
    # Earlier releases left their keyboards open, and kept no note of it.
    from_app = message.users_shared is not None and message.users_shared.request_id < 0
    if chat.picker is not None or cancels or (message.users_shared and not from_app):
        chosen = contact is not None
        await close_picker(request.tx, request.player.id, request.player.language, chosen=chosen)
    if typed:
        await announcing.stop_asking(request.tx, request.player)
    try:
        if await request.is_banned() and not (typed and typed.command in ("privacy", "forget")):
            await post_once(request.tx, request.player.id, Line(f"refused-{Refusal.BANNED}"))
        elif not (contact or read_command(text) or cancels) and talk.answered_in(message):
            await talk.handle(request, message)
        elif contact is not None:
            if message.users_shared and from_app:
                link = await challenges.picked_for(request, message.users_shared.request_id)
            await challenges.challenge_contact(request, contact, link)
        elif typed and named:
            await challenges.challenge_as_typed(request, typed.argument, message, link)
        elif typed:
            await run_command(request, typed.command, typed.argument)
        elif text.strip() and not cancels and await admin.awaits_text(request):
            await admin.announce(request, text.strip())
        elif not cancels:
            await talk.handle(request, message)
    except RefusedError as error:
        # Or the reason would be all that a newcomer ever saw of the bot.
        newcomer = not chat.newest_message_id and is_let_in(request.tx, request.player)
        if newcomer and error.refusal is not Refusal.NOT_ADMIN:
            await request.reply(Page("welcome", refusal=error.refusal))
        else:
            await request.refuse(error.refusal)


async def run_command(request: Request, command: CommandName, argument: str = "") -> None:
    tx, player = request.tx, request.player
    match command:
        case "start" if argument and not links.only_opens(argument):
            await _follow_link(request, argument)
        case "daily":
            await play_daily(request)
        case "standings":
            await request.reply(OwnStandings())
        case "tournament":
            await tournaments.show_own(request)
        case "start" | "computer":
            # Their buttons would only be refused.
            check_member(tx, player)
            await request.reply(Page("welcome" if command == "start" else "levels"))
        case "challenge":
            await challenges.challenge_as_typed(request, argument)
        case "tutorial":
            await request.reply(Table(await computer.begin_tutorial(tx, player), "resume"))
        case "resign":
            playing = await queries.open_matches(tx, player.id)
            refuse_if(not playing, Refusal.NO_OPEN_MATCH)
            await request.reply(
                Page("resign") if playing[1:] else ResignQuestion(playing[0].match_id)
            )
        case "games" if await _has_invitations(request):
            await request.show(Games("open"))
        case "games":
            playing = await queries.open_matches(tx, player.id)
            if len(playing) == 1:
                await resume(request, playing[0].match_id)
            else:
                await request.reply(Page(command))
        case "rules" | "help" | "privacy" | "stats" | "history" | "settings" | "export" | "forget":
            await request.reply(Page(command))
        case "admin":
            await admin.run_command(request, argument)


async def _has_invitations(request: Request) -> bool:
    tx, me = request.tx, request.player
    return bool(
        await invitation_queries.sent(tx, me.id) or await invitation_queries.received(tx, me)
    )


async def _follow_link(request: Request, payload: str) -> None:
    tx, me = request.tx, request.player.id
    if payload == daily.START_PAYLOAD:
        await play_daily(request)
    elif carried := group_links.read(request.tx.hosting.secret, tx.now, me, payload):
        group_id, action = carried
        await membership.note_link_followed(tx, group_id, me)
        if isinstance(action, actions.TournamentAction):
            await tournaments.handle(request, action)
        else:
            await circles.handle(request, action)
    else:
        await challenges.open_link(request, payload)
