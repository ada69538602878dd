"""The proof that a pack was not changed in play."""

from bot.model.changes import ProofWanted
from bot.model.matches import DealProof
from bot.storage.core.database import Transaction
from bot.usecases.guard import check_not_banned, use_case
from bot.usecases.matches.player_match import match_of
from bot.usecases.refusals import Refusal, RefusedError
from engine.fingerprint import fingerprint, sealed_text
from engine.views.recap import is_disclosed


async def proof(tx: Transaction, player_id: int, match_id: str, deal: int) -> DealProof:
    """Refused for a deal that has not begun, or has no fingerprint."""
    seated = await match_of(tx, player_id, match_id)
    match, sealed = seated.match, seated.is_sealed(tx.now)
    if not (0 <= deal < len(match.deals) and (digest := fingerprint(match.deals[deal]))):
        raise RefusedError(Refusal.UNKNOWN_BUTTON)
    opened = is_disclosed(match, deal) and not sealed
    return DealProof(
        match_id,
        seated.opponent.name,
        deal,
        deals=len(match.deals),
        goes_on=not match.over,
        fingerprint=digest,
        sealed_text=sealed_text(match.deals[deal]) if opened else None,
        sealed_until=seated.me.setup.sealed_until if sealed else None,
    )


@use_case
async def keep_in_chat(tx: Transaction, player_id: int, match_id: str) -> None:
    """The app's page is drawn afresh each time, so only a message can serve as proof."""
    await check_not_banned(tx, player_id)
    deal = len((await match_of(tx, player_id, match_id)).match.deals) - 1
    await proof(tx, player_id, match_id, deal)
    await tx.record(ProofWanted(match_id, player_id, deal))
