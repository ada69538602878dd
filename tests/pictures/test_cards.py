import weakref
from importlib.resources import files
from io import BytesIO
from typing import get_args

import pytest
from PIL import Image
from resvg_py import svg_to_bytes

from bot.pictures.cards import Deck, card
from bot.pictures.sprites import kept, render
from engine.cards import FACES
from tests.pictures.scenes import COURTS

DRAWINGS = files("bot.pictures") / "drawings"


@pytest.mark.parametrize("deck", get_args(Deck))
def test_no_two_faces_of_a_deck_look_alike(deck):
    assert len({card(deck, face, False, 40).tobytes() for face in FACES}) == len(FACES)


@pytest.mark.parametrize("drawing", ["back", *(f"classic-{face}" for face in COURTS[:3])])
def test_a_drawing_has_all_the_parts_that_it_has_in_the_app(drawing):
    everything = "".join(sheet.read_text("utf-8") for sheet in DRAWINGS.glob("*.svg"))
    use = f'<use href="#{drawing}" x="-50" y="-70"/>'
    frame = 'xmlns="http://www.w3.org/2000/svg" viewBox="-50 -70 100 140"'
    whole = svg_to_bytes(f"<svg {frame}><defs>{everything}</defs>{use}</svg>")
    assert render((100, 140), use).tobytes() == Image.open(BytesIO(whole)).tobytes()


def test_sprites_are_kept_until_they_fill_their_allowance():
    megabyte = kept(lambda _: Image.new("RGBA", (500, 500)))
    made = [weakref.ref(megabyte(number)) for number in range(40)]
    assert sum(sprite() is not None for sprite in made) == 32
    assert megabyte(39) is made[39]()
