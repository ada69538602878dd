"""A tournament's card, its result for the group, and its news for each player."""

from typing import Literal

from bot.chat.presenters.live import Face, Live
from bot.chat.presenters.notices import Notice, Reader
from bot.model.changes import News
from bot.model.tournament import UNFINISHED
from bot.screens import round_news, tournament_cards
from bot.screens.screen import Screen
from bot.screens.tournament_text import outcome_line
from bot.storage import circles, tournaments
from bot.storage.live_messages import LiveMessage
from bot.storage.match_lists import has_played
from bot.usecases.tournament_life import match_in_play


class TournamentCard(Live):
    """In private, its panel is an `actions.TournamentPanel`."""

    tournament_id: str
    why: Literal["redraw", "open"] = "redraw"
    reports = True

    @property
    def subject(self) -> str:
        return self.tournament_id

    async def face(self, reader: Reader, message: LiveMessage, whys: set[str]) -> Face | None:
        tx, asked, app_url = reader.tx, "open" in whys, reader.hosting.app_url
        if not (asked or message.shown):
            return None
        tournament = await tournaments.find(tx, self.tournament_id)
        language = tournament.language if tournament else None
        words, final = reader.words_or(language), True
        if tournament is None:
            screen = Screen(words.html("tournament-called_off"))
        elif reader.chat.is_group:
            screen = tournament_cards.in_group(words, tournament, app=bool(app_url))
            final = tournament.state not in UNFINISHED
        elif circle := (await circles.of_player(tx, reader.player.id)).get(
            tournament.venue.group_id
        ):
            me = reader.player.id
            member = tournament_cards.Member(me, circle.title, not await has_played(tx, me))
            screen = tournament_cards.in_private(words, tournament, member, message.panel, app_url)
            final = tournament.state not in UNFINISHED
        else:
            screen = Screen(words.html("refused-not_a_member"))
        return Face(screen, anew=asked, needed=asked, final=final, language=language)


class TournamentResult(Notice):
    tournament_id: str

    async def draw(self, reader: Reader) -> Screen | None:
        if (tournament := await tournaments.find(reader.tx, self.tournament_id)) is None:
            return None
        return Screen(outcome_line(reader.words_or(tournament.language), tournament))


class RoundNotice(Notice):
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
        return round_news.news(
            reader.words, tournament, title, round_news.Told(me, self.round, self.news, taken)
        )
