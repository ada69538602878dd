"""What does not change from move to move: the page's labels, and the rules."""

from dataclasses import asdict

from markupsafe import Markup

from bot.model.matches import REMARKS
from bot.web.views.text import Json, plain
from bot.wording.cards import capitalised, meld_name
from bot.wording.words import Words
from engine.cards import FACES, Suit
from engine.melds import Meld, shapes
from engine.players.levels import Level
from engine.views.seat import View

_LABEL = "app-"


def labels(words: Words) -> Json:
    own = (key for key in words.keys if key.startswith(_LABEL))
    return {
        "language": words.language,
        "words": {key.removeprefix(_LABEL): words.plain(key) for key in own},
        "faces": {
            str(face): words.plain("spoken-card", rank=face.rank.name.lower(), suit=face.suit)
            for face in FACES
        },
        "suits": {suit: words.plain("spoken-suit", suit=suit) for suit in Suit},
        "remarks": {key: words.plain(f"remark-{key}") for key in REMARKS},
        "levels": {level: words.plain(f"button-level-{level}") for level in Level},
    }


def rules(words: Words, view: View, fingerprint: str | None) -> Json:
    """Each meld comes with one example."""
    examples = {meld: faces for faces, meld in shapes(view.trump, view.rules).items()}
    spelt = {m: list(map(str, sorted(faces, reverse=True))) for m, faces in examples.items()}
    spelt[Meld.DIS] = [f"9{view.trump}"]
    melds = [
        {"points": meld.points, "name": capitalised(meld_name(words, meld)), "faces": spelt[meld]}
        for meld in Meld
        if meld in spelt
    ]
    text = words.html("rules", **asdict(view.rules))
    parts = ([plain(Markup(line)) for line in part.splitlines()] for part in text.split("\n\n"))
    sections = [{"title": title, "lines": lines} for title, *lines in parts]
    return {"melds": melds, "rules": sections, "fingerprint": fingerprint}
