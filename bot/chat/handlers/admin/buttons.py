"""/admin and its buttons."""

import re

from bot.chat.handlers.request import Request
from bot.chat.presenters.admin import AdminPage, AnnouncementMessage, PersonMessage
from bot.chat.presenters.notices import Line
from bot.chat.screens import actions
from bot.model.announcements import State
from bot.usecases.admin import access, announcing, queries
from bot.usecases.guard import check_admin
from bot.usecases.refusals import Refusal, refuse_if

_ANNOUNCE = re.compile(r"(?:announce|annuncia)(?:\s+(.*))?", re.IGNORECASE | re.DOTALL)
_PERSON = re.compile(r"(?:(ban|unban)\s+)?(?:([0-9]{1,18})|@(\w{1,32}))", re.IGNORECASE | re.ASCII)
_LAST_PAGE = 100_000
_STEERS_TO = {
    actions.SendAnnouncement: State.SENDING,
    actions.DiscardAnnouncement: State.DISCARDED,
    actions.StopAnnouncement: State.STOPPED,
}


async def run_command(request: Request, argument: str) -> None:
    tx, admin = request.tx, request.player
    check_admin(tx, admin)
    if not argument:
        await request.reply(AdminPage())
    elif announcement := _ANNOUNCE.fullmatch(argument):
        await announce(request, announcement[1])
    elif named := _PERSON.fullmatch(argument):
        verb, who = (named[1] or "").lower(), named[3] or int(named[2])
        person_id = (await queries.person(tx, admin, who)).id
        if verb == "unban":
            await access.unban(tx, admin, person_id)
        await request.show(PersonMessage(person_id, "open"), "ban" if verb == "ban" else None)
    else:
        await request.reply(Line("admin-usage"))


async def awaits_text(request: Request) -> bool:
    return await announcing.awaits_text(request.tx, request.player)


async def announce(request: Request, text: str | None) -> None:
    made = await announcing.draft(request.tx, request.player, text)
    await request.show(AnnouncementMessage(made, "open"))


async def handle(request: Request, action: actions.AdminAction) -> None:
    check_admin(request.tx, request.player)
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
    about = request.tx, request.player, action.person_id
    person = await queries.person(*about)
    opening = isinstance(action, actions.OpenPerson)
    here = not opening and await request.redraw_tapped(PersonMessage(action.person_id))
    # The list may be from before their erasure, and still have their name.
    if opening and request.on_message and person.name is None:
        await request.replace(AdminPage("banned" if person.status == "banned" else "people"))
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
    panel = "ban" if isinstance(action, actions.AskToBan) else None
    await request.show(PersonMessage(action.person_id, "redraw" if here else "open"), panel)


async def _steer_announcement(request: Request, action: actions.AnnouncementAction) -> None:
    about = request.tx, request.player, action.announcement_id
    if isinstance(action, actions.OpenAnnouncement):
        await request.show(AnnouncementMessage(action.announcement_id, "open"))
        return
    # Even for a refusal, which shows that the message was out of date.
    await request.redraw_tapped(AnnouncementMessage(action.announcement_id))
    await announcing.steer(*about, _STEERS_TO[type(action)])
