"""The host's page, its lists of people, and one person's message."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.screens import actions
from bot.chat.screens.actions import AdminPageName, OpenAdmin
from bot.chat.screens.labels import in_label, packed
from bot.chat.screens.screen import Button, Screen, paragraphs
from bot.chat.screens.words import Words
from bot.model.admin import Overview, Person
from bot.model.announcements import Announcement
from bot.model.hosting import Hosting
from bot.wording import names

PEOPLE_A_PAGE = 8


def home(
    words: Words,
    figures: Overview,
    hosting: Hosting,
    going_out: Sequence[Announcement],
    now: float,
) -> Screen:
    today, month, stalled = figures.today, figures.month, hosting.stalled()
    text = paragraphs(
        [words.html("admin", time=words.day_and_time(now))],
        [words.html("admin-today"), words.html("admin-activity", **today._asdict())],
        [words.html("admin-month"), words.html("admin-activity", **month._asdict())],
        [
            words.html("admin-open", count=figures.open_matches),
            words.html("admin-lag", seconds=round(figures.lag), count=figures.unsent),
            words.html("admin-errors", today=today.errors, month=month.errors),
            _backup(words, hosting),
        ],
        [
            words.html("admin-set-aside", count=figures.set_aside) if figures.set_aside else None,
            words.html("admin-stalled", parts=", ".join(stalled)) if stalled else None,
            *(words.html("admin-going-out", count=each.sent) for each in going_out[:1]),
        ],
    )
    asking = words.button("asking", OpenAdmin("asking"), "primary", count=figures.asking)
    banned = words.button("banned", OpenAdmin("banned"), count=figures.banned)
    announce = words.button("announce", actions.Announce())
    if going_out:
        announce = words.button("announcement", actions.OpenAnnouncement(going_out[0].id))
    keyboard = [
        *[[asking]] * bool(figures.asking),
        *packed([words.button("people", OpenAdmin("people")), *[banned] * bool(figures.banned)]),
        *packed([announce, words.button("refresh", OpenAdmin("home"))]),
    ]
    return Screen(text, keyboard)


def _backup(words: Words, hosting: Hosting) -> Markup:
    if made_at := hosting.backed_up_at():
        return words.html("admin-backup", time=words.day_and_time(made_at))
    return words.html("admin-no-backup", backups=hosting.backups)


def people(
    words: Words, which: AdminPageName, listed: Sequence[tuple[int, str | None]], page: int
) -> Screen:
    """`listed` holds one more than a page, if there is another page."""
    shown = listed[:PEOPLE_A_PAGE]
    called = names.apart({}, ((id_, name or str(id_)) for id_, name in shown))
    keyboard = [
        [Button(in_label(words, str, called[id_]), actions.OpenPerson(id_))] for id_, _ in shown
    ]
    turns = [words.button("previous", OpenAdmin(which, page - 1))] if page else []
    if len(listed) > PEOPLE_A_PAGE:
        turns.append(words.button("next", OpenAdmin(which, page + 1)))
    keyboard += [*packed(turns), [words.button("back", OpenAdmin("home"))]]
    return Screen(words.html(f"admin-{which}" if listed else "admin-nobody"), keyboard)


def person_message(words: Words, person: Person, *, confirming: bool) -> Screen:
    status, id_ = person.status, person.id
    who = [
        Markup("👤 <b>{}</b>").format(words.name(names.shown(person.name)))
        if person.name
        else None,
        f"@{person.username}" if person.username else None,
        words.html("person-id", id=str(id_)),
    ]
    if confirming and status not in ("admin", "banned"):
        keyboard = [
            [words.button("ban-yes", actions.Ban(id_), "danger")],
            [words.button("ban-no", actions.KeepPerson(id_))],
        ]
        question = words.html("ban-question", count=person.open_matches)
        return Screen(paragraphs(who, [question]), keyboard)
    buttons = []
    if status in ("guest", "asked", "refused"):
        buttons.append(words.button("let-in", actions.Admit(id_), "success"))
    if status in ("asked", "admitted"):
        buttons.append(words.button(f"turn-away-{status}", actions.TurnAway(id_)))
    if status == "banned":
        buttons.append(words.button("unban", actions.Unban(id_)))
    elif status != "admin":
        buttons.append(words.button("ban", actions.AskToBan(id_)))
    text = paragraphs(who, [words.html("person-status", status=status)])
    return Screen(text, [[button] for button in buttons])
