"""Fair deal: a deal's fingerprint and, once it is over, its pack.

The player keeps this message as proof, so none of its buttons may lead to an edit of it.
"""

from bot.chat.screens import actions
from bot.chat.screens.labels import packed
from bot.chat.screens.screen import Button, Screen, folded, paragraphs
from bot.chat.screens.words import Words
from bot.model.matches import DealProof
from bot.wording import names

_DEALS_A_ROW = 4


def entry(words: Words, match_id: str, deal: int) -> Button:
    return words.button("fair-deal", actions.ShowFairDeal(match_id, deal))


def fair_deal(words: Words, proof: DealProof) -> Screen:
    title = words.html("fair-title", deal=proof.deal + 1, name=names.shown(proof.opponent))
    if proof.sealed_text:
        how = folded(words.html("fair-command", text=proof.sealed_text))
        closing = [words.html("fair-opened"), how]
    elif proof.sealed_until:
        closing = [words.html("fair-sealed", date=words.day_and_time(proof.sealed_until))]
    else:
        closing = [words.html("fair-keep")]
    others = [
        words.button("fair-deal-of", actions.ShowFairDeal(proof.match_id, deal), deal=deal + 1)
        for deal in range(proof.deals)
        if deal != proof.deal
    ]
    text = paragraphs(
        [title, words.html("fair-about")],
        [words.html("fair-fingerprint", fingerprint=proof.fingerprint)],
        closing,
        [words.html("fair-others")] if others else [],
    )
    back = words.button("back-to-table", actions.BackToTable(proof.match_id), "primary")
    return Screen(text, packed(others, _DEALS_A_ROW) + [[back]] * proof.goes_on)
