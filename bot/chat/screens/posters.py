"""Messages with a picture that is meant to be forwarded."""

from dataclasses import replace

from bot.chat.screens.screen import Screen, fits_a_caption
from bot.chat.screens.words import Words
from bot.model.built_in import BuiltInName
from bot.model.matches import MatchResult
from bot.model.people import Preferences
from bot.pictures.names import first_name
from bot.pictures.posters.invitation import InvitationPoster
from bot.pictures.posters.poster import NAME_ROOM, Poster
from bot.pictures.posters.result import ResultPoster, Score
from engine.cards import other


def wanted(preferences: Preferences) -> bool:
    """A poster says nothing that its text does not, so a screen reader is spared it."""
    return preferences.pictures and not preferences.spoken


def with_poster(screen: Screen, poster: Poster) -> Screen:
    """Unless its text is too long for a caption."""
    if not fits_a_caption(screen.html):
        return screen
    return replace(screen, picture=poster, fallback=screen)


def invitation(words: Words, host: str) -> InvitationPoster:
    name = first_name(host, NAME_ROOM)
    above = words.plain("poster-invites", name=name) if name else words.plain("poster-invited")
    steps = tuple(words.plain("poster-steps").splitlines())
    return InvitationPoster(above, words.plain("poster-game"), steps)


def result(words: Words, ended: MatchResult, reader: str, bot_username: str) -> ResultPoster:
    deal, outcome = ended.deal, ended.outcome
    mine, theirs = first_name(reader, NAME_ROOM), first_name(deal.opponent, NAME_ROOM)
    you = words.plain("picture-you")
    if theirs.casefold() == you.casefold():
        theirs = ""
    if mine.casefold() in ("", theirs.casefold()):
        mine = you
    if outcome == "lost" and theirs:
        winner = BuiltInName(theirs) if isinstance(deal.opponent, BuiltInName) else theirs
        verdict = words.plain("poster-wins", name=winner)
    else:
        verdict = words.plain("verdict", outcome=outcome)
    my_total, their_total = (deal.sheet.columns[s].total for s in (deal.seat, other(deal.seat)))
    scores = (
        Score(mine, my_total, outcome == "won"),
        Score(theirs or words.plain("picture-opponent"), their_total, outcome == "lost"),
    )
    detail = words.plain("poster-how", how=ended.how)
    return ResultPoster(verdict, detail, scores, f"t.me/{bot_username}")
