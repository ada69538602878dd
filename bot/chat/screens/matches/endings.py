"""The end of a match, for each of its players."""

from dataclasses import replace

from markupsafe import Markup

from bot.chat.screens import actions
from bot.chat.screens.labels import on_button, packed
from bot.chat.screens.matches import fair_deal
from bot.chat.screens.matches.menu import next_match_rows
from bot.chat.screens.matches.sheets import review_buttons, sheet_text
from bot.chat.screens.screen import Attachment, Button, Screen, fits_a_caption, lines, paragraphs
from bot.chat.screens.words import Words
from bot.model.match_kinds import Kind
from bot.model.matches import DealSheet, ListedMatch, MatchResult
from bot.pictures.posters.poster import Poster
from bot.wording import names
from bot.wording.endings import record, title

_SHEETS_A_ROW = 4


def result(words: Words, ended: MatchResult, waiting_elsewhere: int, *, invited: bool) -> Screen:
    """The reader is `invited` if a challenge waits for the end of their tutorial."""
    deal, closing, keyboard = ended.deal, None, []
    if ended.record:
        closing = words.html(record(deal.opponent, ended.record))
        rematch = words.button("rematch", actions.Rematch(deal.match_id), "primary")
        tomorrow = words.button("meet-tomorrow", actions.ProposeTomorrow(deal.match_id))
        keyboard += [[rematch]] * ended.may_rematch + [[tomorrow]] * ended.may_meet
    elif invited:
        closing = words.html("result-tutorial-invited")
    elif ended.kind is Kind.TUTORIAL:
        closing = words.html("result-tutorial")
        keyboard.append([words.command("challenge")._replace(style="primary")])
    keyboard += [*looking_back(words, deal), *next_match_rows(words, waiting_elsewhere)]
    deals = deal.sheet.deal_number + 1
    score = [] if ended.unplayed else [sheet_text(words, deal)]
    if deals > 1:
        score.insert(0, words.html("sheet-last-deal", deal=deals))
    return Screen(paragraphs([words.html(title(ended))], score, [closing]), keyboard)


def with_verdict(words: Words, ended: MatchResult, screen: Screen, poster: Poster | None) -> Screen:
    """Who won goes right by the buttons, since the sheet pushes the first line out of sight."""
    verdict = Markup("<b>{}</b>").format(words.html("verdict", outcome=ended.outcome))
    in_text = replace(screen, html=lines(screen.html, verdict))
    if poster is None or not fits_a_caption(screen.html):
        return in_text
    return replace(screen, picture=poster, caption_above=True, fallback=in_text)


def looking_back(words: Words, deal: DealSheet) -> list[list[Button]]:
    """While the pack is sealed, there is nothing to see but its fingerprint."""
    fair = [fair_deal.entry(words, deal.match_id, deal.sheet.deal_number)] * bool(deal.fingerprint)
    if deal.sealed_until:
        return packed(fair)
    more = words.button("result-more", actions.TurnResult(deal.match_id, more=1))
    return packed([*review_buttons(words, deal), *fair, more])


def further_rows(words: Words, ended: MatchResult) -> list[list[Button]]:
    """Block is never in the last two rows, where a second tap on More would land."""
    deal = ended.deal
    block = on_button(
        words, "block-opponent", actions.BlockOpponent(deal.match_id), names.short(deal.opponent)
    )
    return [
        *[[block]] * ended.may_block,
        *packed(_earlier_sheets(words, deal), _SHEETS_A_ROW),
        [words.button("export", actions.Export(deal.match_id))],
        [words.button("back", actions.TurnResult(deal.match_id, more=0))],
    ]


def practice_result(words: Words, ended: MatchResult, decision: int) -> Screen:
    """Only a practice that was played out can be tried again from here."""
    text = paragraphs([words.html(title(ended))], [words.html("table-practice")])
    again = words.button("try-again", actions.TryAgain(ended.deal.match_id, 0, decision), "primary")
    reviewing = review_buttons(words, ended.deal)
    return Screen(text, [[again], reviewing] if reviewing else [])


def _earlier_sheets(words: Words, deal: DealSheet) -> list[Button]:
    return [
        words.button("sheet", actions.ShowSheet(deal.match_id, number), deal=number + 1)
        for number in range(deal.sheet.deal_number)
    ]


def record_file(words: Words, match: ListedMatch, record: str) -> Screen:
    attachment = Attachment(f"pinnacolo-{match.match_id}.json", record.encode())
    date = words.day_and_time(match.finished_at or 0)
    name, score = names.short(match.opponent), {"mine": match.mine, "theirs": match.theirs}
    return Screen(words.html("export", date=date, name=name, **score), attachment=attachment)
