from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.pictures import draw
from bot.pictures.felt import HEIGHT, RAIL, WIDTH, felt
from bot.pictures.lettering import stencil
from bot.pictures.scene import NoStock
from bot.pictures.table import paint
from engine.cards import FACES, Suit
from tests.pictures.scenes import crowded, reply_awaited, scene
from tests.support.positions import CLASSIC, DEFAULT, face, playout, start

LIMIT = 100_000


@pytest.mark.parametrize(
    ("seed", "rules", "language"), [(0, DEFAULT, "it"), (1, CLASSIC, "en"), (2, DEFAULT, "en")]
)
def test_every_position_of_a_deal_is_a_small_wide_photo(seed, rules, language):
    for match in playout(seed, rules):
        picture = draw(scene(match, seed % 2, language, four_colours=seed == 2))
        photo = Image.open(BytesIO(picture))
        assert len(picture) <= LIMIT
        assert photo.format == "JPEG"
        # Telegram's limits are 10,000 for the two sides together, and 20 for their ratio.
        assert photo.width + photo.height <= 10_000
        assert 16 / 9 <= photo.width / photo.height <= 20


@pytest.mark.parametrize("four_colours", [False, True])
def test_the_busiest_table_is_small_too(four_colours):
    assert len(draw(crowded(four_colours=four_colours))) <= LIMIT


@pytest.mark.parametrize("count", range(1, 13))
def test_a_row_of_face_up_cards_stays_inside_the_frame(count):
    drawn = ImageChops.difference(paint(crowded(count)), felt(False))
    left, top, right, bottom = drawn.getbbox()
    assert 0 < left < right < WIDTH
    assert 0 < top < bottom < HEIGHT


def test_each_card_of_a_full_row_shows():
    full = crowded()
    strips = set()
    for index in range(12):
        faces = list(full.me.face_up)
        faces[index] = face("9S")
        image = paint(replace(full, me=replace(full.me, face_up=tuple(faces))))
        strips.add(image.crop((0, HEIGHT - RAIL, WIDTH, HEIGHT)).tobytes())
    assert len(strips) == 12


def test_whatever_is_in_a_scene_shows_in_its_picture():
    base = scene(reply_awaited(), 1)
    changes = {
        "me": [{"score": 1}, {"label": "Io"}, {"face_up": FACES[:1]}, {"placeholder": ""}],
        "opponent": [{"score": 1}, {"face_up": FACES[:2]}, {"played": face("KS")}],
        "stock": [{"count": 20}, {"count": 1}, {"upcard": face("9H")}],
        "previous": [{"won": True}, {"points": 7}, {"mine": face("9D")}, {"theirs": face("AD")}],
    }
    scenes = [
        base,
        replace(base, target=500),
        replace(base, target=0),
        replace(base, trump=Suit.DIAMONDS),
        replace(base, previous=None),
        replace(base, me=replace(base.me, to_move=False)),
        replace(base, stock=NoStock("Obbligo di seme", "Presa 13/24")),
        replace(base, stock=NoStock("Obbligo di seme", "Presa 14/24")),
        scene(reply_awaited(), 1, "en"),
        *(
            replace(base, **{part: replace(getattr(base, part), **change)})
            for part in changes
            for change in changes[part]
        ),
    ]
    assert len(set(map(draw, scenes))) == len(scenes)


@pytest.mark.parametrize(("suit", "differs"), list(zip("SHDC", [0, 0, 1, 1], strict=True)))
def test_four_colours_recolour_diamonds_and_clubs(suit, differs):
    match = start(upcard=f"J{suit}")
    assert (draw(scene(match)) != draw(scene(match, four_colours=True))) == differs


def test_a_long_label_is_set_smaller_to_fit():
    assert (
        stencil("Gegenspielerinnen", 36, 200).width <= 200 < stencil("Gegenspielerinnen", 36).width
    )


def test_threads_draw_what_one_thread_draws():
    scenes = [scene(match) for match in playout(9)][::4]
    stencil.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw, scenes)) == list(map(draw, scenes))
