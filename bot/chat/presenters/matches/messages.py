"""The messages around a match: its sheets, its reviews, its result and its record."""

from bot.chat.presenters.matches.games import received
from bot.chat.presenters.notices import Notice, Reader
from bot.chat.screens.matches import endings, sheets
from bot.chat.screens.people import menus
from bot.chat.screens.screen import Screen
from bot.chat.screens.solo import daily
from bot.extras import deal_sheet_of
from bot.model.built_in import TUTOR
from bot.storage import blocks, match_lists, matches, seats, tallies
from bot.usecases.matches.ending import how_ended, may_call_off
from bot.usecases.matches.player_match import finished_match_of, match_of
from bot.usecases.solo.daily import result_of
from bot.wording import names
from bot.wording.words import NAMELESS
from engine.record import Record, write_record


class ScoreSheet(Notice, kind="ScoreSheet"):
    match_id: str
    deal: int

    async def draw(self, reader: Reader) -> Screen:
        seated = await match_of(reader.tx, reader.player.id, self.match_id)
        deal = deal_sheet_of(seated, self.deal, reader.tx.now)
        return sheets.deal_sheet(reader.words, deal, goes_on=not seated.match.over)


class Result(Notice, kind="Result"):
    match_id: str
    asked: bool = False
    reports = True

    async def draw(self, reader: Reader) -> Screen | None:
        tx, me = reader.tx, reader.player.id
        seated = await match_of(tx, me, self.match_id)
        match, rival_id = seated.match, seated.opponent.player_id
        if seated.is_practice:
            # One that is called off was ended by a ban, or by an earlier release.
            practice = None if match.called_off else await matches.practice_of(tx, self.match_id)
            deal = deal_sheet_of(seated, 0, reader.tx.now)
            return practice and endings.practice_result(reader.words, deal, *practice)
        if seated.in_tournament and match.called_off and not self.asked:
            return None  # The tournament says why, and who wins by it.
        if seated.is_daily:
            outcome = await result_of(tx, seated, reader.hosting.zone)
            deal = deal_sheet_of(seated, 0, reader.tx.now)
            return daily.result(reader.words, deal, outcome, reader.bot_username)
        tally = await tallies.find(tx, me, rival_id)
        blocked = rival_id in await blocks.of_player(tx, me)
        # Nobody wants "Block Dad" under every evening's result.
        familiar = not match.cut_short and tally is not None and sum(tally.record) > 1
        ending = endings.Ending(
            winner=match.winner,
            how=how_ended(match, seated.me.setup),
            record=tally.record if tally and seated.counts else None,
            tutorial=rival_id == TUTOR,
            unplayed=match.called_off and not match.deals[0].tricks,
            invited=rival_id == TUTOR and bool(await received(tx, reader.player)),
            may_block=seated.between_people and not (blocked or familiar),
            may_rematch=seated.may_rematch,
            waiting_elsewhere=sum(
                m.my_turn for m in await match_lists.open_except_practice(tx, me)
            ),
        )
        return endings.result(
            reader.words, deal_sheet_of(seated, len(match.deals) - 1, reader.tx.now), ending
        )


class ResignQuestion(Notice, kind="ResignQuestion"):
    match_id: str

    async def draw(self, reader: Reader) -> Screen:
        seated = await match_of(reader.tx, reader.player.id, self.match_id)
        listed = await match_lists.one(reader.tx, reader.player.id, self.match_id)
        note = "resign-in-tournament" if seated.in_tournament else None
        return menus.resign_question(reader.words, listed, note, may_call_off=may_call_off(seated))


class ClaimQuestion(Notice, kind="ClaimQuestion"):
    match_id: str

    async def draw(self, reader: Reader) -> Screen:
        seated = await match_of(reader.tx, reader.player.id, self.match_id)
        return menus.claim_question(reader.words, self.match_id, seated.opponent.name)


class RecordFile(Notice, kind="RecordFile"):
    match_id: str

    async def draw(self, reader: Reader) -> Screen:
        # A record holds every card, so only a finished match has one.
        seated = await finished_match_of(reader.tx, reader.player.id, self.match_id)
        if seated.is_sealed(reader.tx.now):
            date = reader.words.day_and_time(seated.me.setup.sealed_until or 0)
            return Screen(reader.words.html("export-sealed", date=date))
        first, second = sorted((seated.me, seated.opponent), key=lambda row: row.seat)
        record = write_record(Record((first.name or "?", second.name or "?"), seated.match))
        listed = await match_lists.one(reader.tx, reader.player.id, self.match_id)
        return menus.record_file(reader.words, listed, record)


class SetAside(Notice, kind="SetAside"):
    """A match cannot be read or, with `back`, can be again."""

    match_id: str
    back: bool = False

    async def draw(self, reader: Reader) -> Screen:
        seated = await seats.names_in(reader.tx, self.match_id)
        opponent = next((name for id_, name in seated.items() if id_ != reader.player.id), NAMELESS)
        key = "match-back" if self.back else "match-set-aside"
        return Screen(reader.words.html(key, name=names.shown(opponent)))
