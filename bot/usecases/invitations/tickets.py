"""Inline invitations, which are not stored until they prove to have been sent.

Telegram asks for one at every keystroke. So each answer is a ticket: the invitation's code, then
its host, time and terms. The code is the host's signature of the rest.
"""

import hmac
import re
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from struct import Struct

from bot.model.changes import InvitationChanged
from bot.model.invitations import LIFETIME_SECONDS
from bot.model.people import Player
from bot.model.terms import Terms
from bot.storage import invitations, players
from bot.storage.core.database import Transaction
from bot.usecases import limits
from bot.usecases.guard import check_member, check_not_banned, use_case
from bot.usecases.refusals import Refusal, refuse_if

# The host, the time, and a few random bytes to tell apart the tickets of one second.
_ORIGIN = Struct(">qI3s")
_TICKET = re.compile(r"([\w-]{22})([\w-]{20})(\d+-\d+)", re.ASCII)


@use_case
async def issue(tx: Transaction, host: Player) -> str:
    """A ticket on the host's usual terms. It fits the 64 characters of a start link."""
    check_member(tx, host)
    await check_not_banned(tx, host.id)
    await limits.check_can_invite(tx, host.id)
    key = await players.signing_key(tx, host.id) or await players.add_signing_key(tx, host.id)
    origin = urlsafe_b64encode(_ORIGIN.pack(host.id, int(tx.now), secrets.token_bytes(3)))
    signed = f"{origin.decode()}{host.terms}"
    return _signature(key, signed) + signed


@use_case
async def redeem(tx: Transaction, payload: str) -> str:
    """The code that a start link leads to. A ticket's invitation is stored the first time."""
    ticket = _TICKET.fullmatch(payload)
    if ticket is None:
        return payload
    code, origin, terms = ticket.groups()
    if await invitations.find(tx, code):
        return code
    host_id, made_at, _ = _ORIGIN.unpack(urlsafe_b64decode(origin))
    key = await players.signing_key(tx, host_id) if await players.find(tx, host_id) else None
    genuine = key and hmac.compare_digest(code, _signature(key, origin + terms))
    refuse_if(not genuine, Refusal.UNKNOWN_INVITATION)
    # Its row is kept for longer than this, so a used ticket can never make a second one.
    refuse_if(made_at < tx.now - LIFETIME_SECONDS, Refusal.EXPIRED_INVITATION)
    await limits.check_invitations(tx, host_id, Refusal.HOST_HAS_TOO_MANY_INVITATIONS)
    await invitations.add(tx, host_id, Terms.parse(terms), code=code, created_at=made_at)
    await tx.record(InvitationChanged(code, "made"))
    return code


def _signature(key: str, text: str) -> str:
    digest = hmac.digest(key.encode(), text.encode(), "sha256")
    return urlsafe_b64encode(digest).decode()[:22]
