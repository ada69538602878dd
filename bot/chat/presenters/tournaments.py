"""A tournament's message, its result for the group, and its news for each player."""

from typing import Literal

from bot.chat.presenters.live import Drawing, Live
from bot.chat.presenters.notices import Notice, Reader
from bot.chat.screens.screen import Screen
from bot.chat.screens.tournaments import messages, round_news
from bot.chat.screens.tournaments.text import outcome_line
from bot.model.changes import News
from bot.model.tournaments import UNFINISHED, Tournament
from bot.storage import circles, tournaments
from bot.storage.chat.live_messages import LiveMessage
from bot.storage.match_lists import has_played
from bot.usecases.refusals import RefusedError
from bot.usecases.tournaments.joining import check_may_follow
from bot.usecases.tournaments.lifecycle import match_in_play


class TournamentMessage(Live, kind="TournamentCard"):
    """In private, its panel is an `actions.TournamentPanel`, or says that its terms `changed`."""

    tournament_id: str
    why: Literal["redraw", "open", "changed"] = "redraw"
    reports = True

    @property
    def subject(self) -> str:
        return self.tournament_id

    async def draw(self, reader: Reader, message: LiveMessage, reasons: set[str]) -> Drawing | None:
        tx, asked, app_url = reader.tx, bool(reasons - {"redraw"}), reader.hosting.app_url
        if not (asked or message.shown):
            return None
        tournament = await tournaments.find(tx, self.tournament_id)
        language = tournament.language if tournament else None
        words, final = reader.words_or(language), True
        if tournament is None:
            screen = Screen(words.html("tournament-called_off"))
        elif reader.chat.is_group:
            screen = messages.in_group(words, tournament, app=bool(app_url))
            final = tournament.state not in UNFINISHED
        else:
            try:
                screen = await _in_private(reader, tournament, message.panel)
                final = tournament.state not in UNFINISHED
            except RefusedError as error:
                screen = Screen(words.html(f"refused-{error.refusal}"))
        alert = "changed" in reasons
        return Drawing(
            screen, anew=asked, alert=alert, needed=asked, final=final, language=language
        )


async def _in_private(reader: Reader, tournament: Tournament, panel: str | None) -> Screen:
    tx, me, app_url = reader.tx, reader.player.id, reader.hosting.app_url
    await check_may_follow(tx, me, tournament)
    title = await circles.title_of(tx, tournament.venue.group_id)
    member = messages.Member(me, title, not await has_played(tx, me))
    return messages.in_private(reader.words, tournament, member, panel, app_url)


class TournamentResult(Notice, kind="TournamentResult"):
    tournament_id: str

    async def draw(self, reader: Reader) -> Screen | None:
        if (tournament := await tournaments.find(reader.tx, self.tournament_id)) is None:
            return None
        return Screen(outcome_line(reader.words_or(tournament.language), tournament))


class RoundNotice(Notice, kind="RoundNotice"):
    tournament_id: str
    round: int
    news: News

    async def draw(self, reader: Reader) -> Screen | None:
        tx, me = reader.tx, reader.player.id
        tournament = await tournaments.find(tx, self.tournament_id)
        if tournament is None:
            return None
        taken = None
        if seated := await match_in_play(tx, tournament, me):
            taken = seated.me.time_taken(tx.now), seated.opponent.time_taken(tx.now)
        title = await circles.title_of(tx, tournament.venue.group_id)
        told = round_news.Told(me, self.round, self.news, taken, not seated or seated.has_come)
        return round_news.news(reader.words, tournament, title, told)
