"""Turning a notice into a screen, from the state of things at the moment of sending."""

from bot.screens import invitations as invitation_screens
from bot.screens import menus, sheets
from bot.screens.screen import Screen
from bot.screens.taps import Terms
from bot.screens.words import Words, words_for
from bot.storage import invitations, players, standings
from bot.storage.database import Transaction
from bot.storage.invitations import State
from bot.storage.players import Player
from bot.tables import notices
from bot.tables.results import record_of
from bot.tables.sitting import Sitting, sit
from engine.sheet import sheet_of


async def draw(tx: Transaction, reader: Player, notice: notices.Notice, username: str) -> Screen:
    """Any screen but a table. `username` is the bot's."""
    words = words_for(reader.language_code)
    match notice:
        case notices.Line(key):
            return Screen(words.html(key))
        case notices.Page(name):
            return await _page(tx, words, reader, name)
        case notices.InvitationCard(code):
            return await _invitation(tx, words, reader, code, username)
    sitting = await sit(tx, reader.id, notice.match_id)
    opponent = sitting.opponent.name
    match notice:
        case notices.ScoreSheet(deal=deal):
            return sheets.deal_sheet(
                words, sheet_of(sitting.match, deal), sitting.me.seat, opponent
            )
        case notices.Result():
            return await _result(tx, words, sitting)
        case notices.ResignQuestion():
            return menus.resign_question(words, sitting.match_id, opponent)
        case notices.RecordFile():
            return menus.record_file(words, sitting.match_id, opponent, record_of(sitting))
    raise LookupError(f"no screen for {type(notice).__name__}")


async def _page(tx: Transaction, words: Words, reader: Player, name: str) -> Screen:
    match name:
        case "welcome":
            return menus.welcome(words, reader.name)
        case "rules":
            return menus.rules(words, reader.rules)
        case "games":
            return menus.games(words, await standings.open_matches(tx, reader.id))
        case "resign":
            return menus.resign_which(words, await standings.open_matches(tx, reader.id))
    raise LookupError(f"no page {name}")


async def _invitation(
    tx: Transaction, words: Words, reader: Player, code: str, username: str
) -> Screen:
    invitation = await invitations.find(tx, code)
    assert invitation is not None
    terms, is_open = Terms(invitation.rules, invitation.target), invitation.state is State.OPEN
    if reader.id == invitation.host_id:
        if invitation.guest_id is None:
            return invitation_screens.challenge(words, username, code, terms)
        guest = await players.get(tx, invitation.guest_id)
        state = "waiting" if is_open else invitation.state
        return invitation_screens.status(words, state, guest.name, host=True)
    host = await players.get(tx, invitation.host_id)
    if is_open:
        rematch = invitation.rematch_of is not None
        return invitation_screens.invitation(words, host.name, code, terms, rematch=rematch)
    if reader.id != invitation.guest_id:
        return Screen(words.html("refused-used_invitation"))
    return invitation_screens.status(words, invitation.state, host.name, host=False)


async def _result(tx: Transaction, words: Words, sitting: Sitting) -> Screen:
    match, me, opponent = sitting.match, sitting.me, sitting.opponent
    ending = sheets.Ending(
        "drawn" if match.winner is None else "won" if match.winner == me.seat else "lost",
        match.resigned is not None,
        *await standings.tally(tx, me.player_id, opponent.player_id),
    )
    sheet = sheet_of(match, len(match.deals) - 1)
    return sheets.result(words, sheet, me.seat, opponent.name, sitting.match_id, ending)
