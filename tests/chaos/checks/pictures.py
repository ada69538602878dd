"""Every picture is of the view that its buttons name, and the last is of the match as it stands."""

from bot import pictures
from bot.chat.screens.words import words_for
from bot.pictures.posters.poster import Poster
from engine.views.seat import view_of
from tests.chaos.scenes import digest_of

# Three failures running bring a text table, so a picture or two may rightly be missing.
_TABLES_SURE_TO_HOLD_A_PICTURE = 4


def wrong_pictures(phone, wants_pictures, sights, history, scenes):
    shown = [(sight, table) for sight in sights if (table := history.table_in(sight))]
    pictured = sum(sight.picture is not None for sight, _ in shown)
    drawn = (scenes.find(sight.picture) for sight in sights if sight.picture)
    if sum(not isinstance(each, Poster) for each in drawn) > pictured:
        yield "a picture came with no table of theirs"
    if pictured and not wants_pictures:
        yield "pictures came after they were turned off"
    if wants_pictures and not pictured and len(shown) >= _TABLES_SURE_TO_HOLD_A_PICTURE:
        yield f"none of {len(shown)} tables had a picture"
    for sight, (view, opponent) in shown:
        if sight.picture and scenes.find(sight.picture) not in _true_scenes(phone, view, opponent):
            yield f"the picture at version {view.version} is not of that view"


def wrong_last_picture(phone, match, digest):
    """Drawn again here, so that this does not rest on what the bot's process noted."""
    view = view_of(match.last, match.seats[phone.id])
    scenes = _true_scenes(phone, view, match.names[view.opponent])
    if digest not in (digest_of(pictures.draw(scene)) for scene in scenes):
        yield "the last picture is not of the match as it stands"


def _true_scenes(phone, view, opponent):
    say = words_for(phone.language).plain
    # Until their first card, a newcomer gets a tip.
    for tip in (False, True) if view.deal_number == view.tricks == 0 else (False,):
        yield pictures.scene_of(view, say, four_colours=False, opponent=opponent, tip=tip)
