"""The messages around a match: its sheets, its reviews, its result and its record."""

from bot.chat.presenters.notices import Notice, Reader
from bot.chat.screens.matches import endings, questions, sheets
from bot.chat.screens.screen import Screen
from bot.chat.screens.solo import daily
from bot.model.match_kinds import Kind
from bot.model.matches import MatchResult
from bot.usecases.invitations import queries as invitation_queries
from bot.usecases.matches import queries
from bot.usecases.solo.queries import daily_result
from bot.wording import names


class ScoreSheet(Notice, kind="ScoreSheet"):
    match_id: str
    deal: int

    async def draw(self, reader: Reader) -> Screen | None:
        deal = await queries.deal_sheet(reader.tx, reader.player.id, self.match_id, self.deal)
        return deal and sheets.deal_sheet(reader.words, deal)


class Result(Notice, kind="Result"):
    match_id: str
    asked: bool = False

    async def draw(self, reader: Reader) -> Screen | None:
        ended = await queries.result(reader.tx, reader.player.id, self.match_id)
        if (screen := await self._draw(reader, ended)) is None or ended.unplayed:
            return screen
        key = "app-home" if ended.deal.sealed_until else "app-replay"
        row = 0 if reader.player.plays_in_app else 1
        return reader.with_app(screen, key, "match", self.match_id, row)

    async def _draw(self, reader: Reader, ended: MatchResult) -> Screen | None:
        tx, words, me = reader.tx, reader.words, reader.player
        match ended.kind, ended.how:
            case Kind.PRACTICE, how:
                # One that is called off was ended by a ban, or by an earlier release.
                practice = None if how == "called_off" else ended.practice
                return practice and endings.practice_result(words, ended, practice.decision)
            case Kind.TOURNAMENT, "called_off" if not self.asked:
                return None  # The tournament says why, and who wins by it.
            case Kind.DAILY, _:
                outcome = await daily_result(tx, me.id, self.match_id)
                return daily.result(words, ended.deal, outcome, reader.tx.hosting.bot_username)
        invited = ended.kind is Kind.TUTORIAL and bool(await invitation_queries.received(tx, me))
        return endings.result(words, ended, len(await queries.awaiting(tx, me.id)), invited=invited)


class ResignQuestion(Notice, kind="ResignQuestion"):
    match_id: str

    async def draw(self, reader: Reader) -> Screen:
        own = reader.tx, reader.player.id, self.match_id
        _, state = await queries.table(*own)
        return questions.resign_question(reader.words, await queries.listed(*own), state)


class ClaimQuestion(Notice, kind="ClaimQuestion"):
    match_id: str

    async def draw(self, reader: Reader) -> Screen:
        own = reader.tx, reader.player.id, self.match_id
        _, state = await queries.table(*own)
        refusal = await queries.claim_obstacle(*own)
        return questions.claim_question(reader.words, self.match_id, state.opponent, refusal)


class RecordFile(Notice, kind="RecordFile"):
    match_id: str

    async def draw(self, reader: Reader) -> Screen:
        words, own = reader.words, (reader.tx, reader.player.id, self.match_id)
        if until := (await queries.result(*own)).deal.sealed_until:
            return Screen(words.html("export-sealed", date=words.day_and_time(until)))
        return endings.record_file(words, await queries.listed(*own), await queries.record(*own))


class SetAside(Notice, kind="SetAside"):
    """A match cannot be read or, with `back`, can be again."""

    match_id: str
    back: bool = False

    async def draw(self, reader: Reader) -> Screen:
        _, opponent = await queries.opponent_of(reader.tx, reader.player.id, self.match_id)
        key = "match-back" if self.back else "match-set-aside"
        return Screen(reader.words.html(key, name=names.shown(opponent)))
