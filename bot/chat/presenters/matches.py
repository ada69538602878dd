"""Turning a notice into a screen, from the state of things at the moment of sending."""

from bot.chat.presenters.invitations import group_card, private_card
from bot.chat.presenters.pages import PAGES, Visit
from bot.screens import computer, endings, menus, sheets
from bot.screens.screen import Screen
from bot.screens.words import Words, words_for
from bot.storage import match_lists, matches, players, reviews, seats
from bot.storage.database import Transaction
from bot.storage.players import ERASED, TUTOR, Player
from bot.usecases import notices
from bot.usecases.player_match import PlayerMatch, sit
from bot.usecases.results import record_of
from engine.events import TrickWon
from engine.fingerprint import fingerprint, sealed_text
from engine.match import Match
from engine.players.review import decisions
from engine.rules import read_rules
from engine.sheet import sheet_of


async def draw(
    tx: Transaction, reader: Player | None, notice: notices.Notice, bot_username: str
) -> Screen | None:
    """Any screen but a table. A group has no `reader`, and nor has someone just erased."""
    match notice:
        case notices.Line(key, language):
            words = words_for(reader.language if reader else language)
            return Screen(words.html(key, bot=bot_username))
        case notices.GroupCard(code):
            return await group_card(tx, code, bot_username)
        case notices.GroupResult(match_id):
            return await _group_result(tx, match_id)
    if reader is None:
        return None
    words = words_for(reader.language)
    match notice:
        case notices.Page(name, number):
            return await PAGES[name](Visit(tx, words, reader, number))
        case notices.HouseRules(rules):
            return menus.rules(words, read_rules(rules))
        case notices.InvitationCard():
            return await private_card(tx, words, reader, notice, bot_username)
    sitting = await sit(tx, reader.id, notice.match_id)
    opponent = sitting.opponent.name
    match notice:
        case notices.ScoreSheet(deal=deal):
            return sheets.deal_sheet(words, _paper(sitting, deal), goes_on=not sitting.match.over)
        case notices.ReviewSheet(deal=deal):
            review = await reviews.find(tx, sitting.match_id, deal, sitting.me.seat)
            made = decisions(sitting.match, deal, sitting.me.seat)
            return review and computer.review(words, deal, opponent, made, review.verdicts)
        case notices.Result():
            return await _result(tx, words, sitting)
        case notices.ResignQuestion():
            return menus.resign_question(words, sitting.match_id, opponent)
        case notices.RecordFile():
            return menus.record_file(words, sitting.match_id, opponent, record_of(sitting))
    raise LookupError(f"no screen for {type(notice).__name__}")


def _paper(sitting: PlayerMatch, number: int) -> sheets.Paper:
    deal = sitting.match.deals[number]
    # The sealed text is the whole pack.
    assert deal.over or sitting.match.over
    sheet = sheet_of(sitting.match, number)
    seat, opponent = sitting.me.seat, sitting.opponent.name
    recounted = deal.over and sitting.me.preferences.auto_play
    tricks = [event for event in deal.events if recounted and isinstance(event, TrickWon)]
    return sheets.Paper(
        sitting.match_id, sheet, seat, opponent, fingerprint(deal), sealed_text(deal), tricks
    )


def _how(match: Match) -> endings.How:
    if match.called_off:
        return "called_off"
    if match.resigned is not None:
        return "resigned"
    return "played" if match.forfeited is None else "forfeited"


async def _result(tx: Transaction, words: Words, sitting: PlayerMatch) -> Screen:
    match, me, rival_id = sitting.match, sitting.me.player_id, sitting.opponent.player_id
    tallies = [t for t in await match_lists.tallies(tx, me) if t.opponent_id == rival_id]
    ending = endings.Ending(
        winner=match.winner,
        how=_how(match),
        record=None if rival_id in (TUTOR, ERASED) else tallies[0][2:],
        tutorial=sitting.is_tutorial,
        waiting_elsewhere=sum(m.my_turn for m in await match_lists.open_matches(tx, me)),
    )
    return endings.result(words, _paper(sitting, len(match.deals) - 1), ending)


async def _group_result(tx: Transaction, match_id: str) -> Screen | None:
    places = await seats.of_match(tx, match_id)
    if not places:
        return None
    match = await matches.load(tx, match_id, places[0].progress)
    host, guest = [await players.get(tx, place.player_id) for place in places]
    words = words_for(host.language or guest.language)
    names = host.name, guest.name
    return endings.group_result(words, names, match.totals, match.winner, _how(match))
