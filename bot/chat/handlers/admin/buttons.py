"""/admin and its buttons."""

import re
from typing import assert_never

from bot.chat.handlers.request import Request
from bot.chat.presenters.admin.access import PersonMessage
from bot.chat.presenters.admin.announcements import AnnouncementMessage
from bot.chat.presenters.admin.pages import AdminPage
from bot.chat.presenters.notices import Line
from bot.chat.screens import actions
from bot.storage import bans, players
from bot.usecases.admin import access, announcing
from bot.usecases.refusals import Refusal, RefusedError, refuse_if

_ANNOUNCE = re.compile(r"(?:announce|annuncia)(?:\s+(.*))?", re.IGNORECASE | re.DOTALL)
_PERSON = re.compile(r"(?:(ban|unban)\s+)?(?:([0-9]{1,18})|@(\w{1,32}))", re.IGNORECASE | re.ASCII)
_LAST_PAGE = 100_000


async def run_command(request: Request, argument: str) -> None:
    tx, context, admin = request.tx, request.context, request.player
    context.check_admin(admin)
    if not argument:
        await request.reply(AdminPage())
    elif announcement := _ANNOUNCE.fullmatch(argument):
        await announce(request, announcement[1])
    elif named := _PERSON.fullmatch(argument):
        verb, person_id = (named[1] or "").lower(), await _person_id(request, *named.groups()[1:])
        if verb == "unban":
            await access.unban(tx, context, admin, person_id)
        await request.show(PersonMessage(person_id, "open"), "ban" if verb == "ban" else None)
    else:
        await request.reply(Line("admin-usage"))


async def awaits_text(request: Request) -> bool:
    return await announcing.awaits_text(request.tx, request.context, request.player)


async def announce(request: Request, text: str | None) -> None:
    made = await announcing.draft(request.tx, request.context, request.player, text)
    await request.show(AnnouncementMessage(made, "open"))


async def handle(request: Request, action: actions.AdminAction) -> None:
    request.context.check_admin(request.player)
    if isinstance(action, actions.OpenAdmin):
        refuse_if(action.number not in range(_LAST_PAGE), Refusal.UNKNOWN_BUTTON)
        await request.replace(AdminPage(action.name, action.number))
    elif isinstance(action, actions.Announce):
        await announce(request, None)
    elif isinstance(action, actions.PersonAction):
        await _decide(request, action)
    else:
        await _steer_announcement(request, action)


async def _decide(request: Request, action: actions.PersonAction) -> None:
    access.check_person_id(action.person_id)
    about = request.tx, request.context, request.player, action.person_id
    opening = isinstance(action, actions.OpenPerson)
    here = not opening and await request.redraw_tapped(PersonMessage(action.person_id))
    # The list may be from before their erasure, and still have their name.
    if opening and request.on_message and not await players.find(request.tx, action.person_id):
        banned = await bans.has(request.tx, action.person_id)
        await request.replace(AdminPage("banned" if banned else "people"))
    match action:
        case actions.OpenPerson() | actions.KeepPerson() | actions.AskToBan():
            pass
        case actions.Admit():
            await access.decide(*about, "admitted")
        case actions.TurnAway():
            await access.decide(*about, "refused")
        case actions.Ban():
            await access.ban(*about)
        case actions.Unban():
            await access.unban(*about)
        case _:
            assert_never(action)
    panel = "ban" if isinstance(action, actions.AskToBan) else None
    await request.show(PersonMessage(action.person_id, "redraw" if here else "open"), panel)


async def _steer_announcement(request: Request, action: actions.AnnouncementAction) -> None:
    about = request.tx, request.context, request.player, action.announcement_id
    if isinstance(action, actions.OpenAnnouncement):
        await request.show(AnnouncementMessage(action.announcement_id, "open"))
        return
    # Even for a refusal, which shows that the message was out of date.
    await request.redraw_tapped(AnnouncementMessage(action.announcement_id))
    match action:
        case actions.SendAnnouncement():
            await announcing.send(*about)
        case actions.DiscardAnnouncement():
            await announcing.discard(*about)
        case actions.StopAnnouncement():
            await announcing.stop(*about)
        case _:
            assert_never(action)


async def _person_id(request: Request, digits: str | None, username: str | None) -> int:
    if digits:
        access.check_person_id(int(digits))
        return int(digits)
    if (known := await players.by_username(request.tx, str(username).lower())) is None:
        raise RefusedError(Refusal.UNKNOWN_PERSON)
    return known.id
