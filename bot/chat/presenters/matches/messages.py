"""The messages around a match: its sheets, its reviews, its result and its record."""

from dataclasses import replace
from typing import Literal

from bot.chat.presenters.notices import Notice, Reader
from bot.chat.screens import posters
from bot.chat.screens.matches import endings, fair_deal, questions, sheets
from bot.chat.screens.screen import Screen
from bot.chat.screens.solo import daily
from bot.model.match_kinds import Kind
from bot.model.matches import MatchResult
from bot.usecases.invitations import queries as invitation_queries
from bot.usecases.matches import fair_deals, queries
from bot.usecases.solo.queries import daily_result
from bot.wording import names

# Each ends in its own way. Forwarded, a daily deal's score would tell what its pack is worth.
_WITHOUT_A_VERDICT = (Kind.DAILY, Kind.PRACTICE, Kind.TUTORIAL)


class ScoreSheet(Notice, kind="ScoreSheet"):
    match_id: str
    deal: int

    async def draw(self, reader: Reader) -> Screen | None:
        deal = await queries.deal_sheet(reader.tx, reader.player.id, self.match_id, self.deal)
        return deal and sheets.deal_sheet(reader.words, deal)


class Result(Notice, kind="Result"):
    """With `buttons`, only those of a result that is already there change."""

    match_id: str
    asked: bool = False
    buttons: Literal["first", "further"] | None = None

    async def draw(self, reader: Reader) -> Screen | None:
        ended = await queries.result(reader.tx, reader.player.id, self.match_id)
        if (screen := await self._draw(reader, ended)) is None:
            return None
        if self.buttons == "further":
            screen = replace(screen, keyboard=endings.further_rows(reader.words, ended))
        screen = self._with_app(reader, ended, replace(screen, buttons_only=bool(self.buttons)))
        if ended.how == "called_off" or ended.kind in _WITHOUT_A_VERDICT:
            return screen
        words, me, poster = reader.words, reader.player, None
        if posters.wanted(me.preferences):
            poster = posters.result(words, ended, me.name, reader.tx.hosting.bot_username)
        return endings.with_verdict(words, ended, screen, poster)

    def _with_app(self, reader: Reader, ended: MatchResult, screen: Screen) -> Screen:
        """Its button is first for whoever plays there, and otherwise with the further ones."""
        sealed, first = ended.deal.sealed_until, reader.player.plays_in_app
        has_further = not (sealed or ended.kind is Kind.PRACTICE)
        if ended.unplayed or (has_further and not first and self.buttons != "further"):
            return screen
        key = "app-home" if sealed else "app-replay"
        return reader.with_app(screen, key, "match", self.match_id, 0 if first else 1)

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


class FairDeal(Notice, kind="FairDeal"):
    """Always a new message, which nothing edits or takes away."""

    match_id: str
    deal: int

    async def draw(self, reader: Reader) -> Screen:
        proof = await fair_deals.proof(reader.tx, reader.player.id, self.match_id, self.deal)
        return fair_deal.fair_deal(reader.words, proof)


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
