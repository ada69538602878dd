"""What does not change from move to move: the page's labels, and the rules."""

from bot.model.matches import REMARKS
from bot.web.answers import table as answers
from bot.web.answers.screens import Words
from bot.wording.cards import capitalised, meld_name
from bot.wording.rules import sections
from bot.wording.words import Wording
from engine.cards import FACES, Suit
from engine.melds import Meld, shapes
from engine.players.levels import Level
from engine.rules import Rules

_LABEL = "app-"


def labels(words: Wording) -> Words:
    own = (key for key in words.keys if key.startswith(_LABEL))
    return {
        "language": words.language,
        "words": {key.removeprefix(_LABEL): words.plain(key) for key in own},
        "faces": {
            str(face): words.plain("spoken-card", rank=face.rank.name.lower(), suit=face.suit)
            for face in FACES
        },
        "suits": {str(suit): words.plain("spoken-suit", suit=suit) for suit in Suit},
        "remarks": {key: words.plain(f"remark-{key}") for key in REMARKS},
        "levels": {str(level): words.plain(f"button-level-{level}") for level in Level},
    }


def rules(
    words: Wording, house: Rules, trump: Suit = Suit.HEARTS, fingerprint: str | None = None
) -> answers.Rules:
    """Each meld comes with one example."""
    examples = {meld: faces for faces, meld in shapes(trump, house).items()}
    spelt = {m: list(map(str, sorted(faces, reverse=True))) for m, faces in examples.items()}
    spelt[Meld.DIS] = [f"9{trump}"]
    melds: list[answers.Meld] = [
        {"points": meld.points, "name": capitalised(meld_name(words, meld)), "faces": spelt[meld]}
        for meld in Meld
        if meld in spelt
    ]
    parts: list[answers.Section] = [
        {
            "title": words.text(title),
            "lines": [line for each in body if each for line in words.text(each).splitlines()],
        }
        for title, *body in sections(house)
    ]
    return {"melds": melds, "rules": parts, "fingerprint": fingerprint}
