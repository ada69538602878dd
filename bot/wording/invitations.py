"""How an invitation ended, in words."""

from typing import Literal

from bot.model.built_in import ERASED
from bot.model.invitations import Invitation, State
from bot.wording import names
from bot.wording.words import Phrase, phrase

Role = Literal["host", "guest", "other"]


def closed(invitation: Invitation, role: Role, host: str, guest: str | None) -> Phrase:
    """`host` and `guest` are names."""
    why: str = invitation.state
    if invitation.state is State.ABANDONED:
        why = "host-left" if invitation.host_id == ERASED else "guest-left"
    elif invitation.state is State.EXPIRED and invitation.lapses_at:
        why = "lapsed"
    name = guest if role == "host" else host
    if name is None and why == "declined":
        return phrase("link-declined")
    return phrase(f"invitation-{why}", role=role, name=names.shown(name or ""))


def learning(invitation: Invitation, guest: str | None) -> Phrase:
    """For its host, while a guest takes the lesson."""
    if invitation.addressed and guest:
        return phrase("guest-learning", name=names.shown(guest))
    return phrase("someone-learning")
