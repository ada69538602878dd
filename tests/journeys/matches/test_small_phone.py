"""Whole deals in a real browser: what the next tap needs is in view, and no label is clipped."""

import re
from random import Random

import pytest

from bot.pictures import OPPONENT_SHARE
from bot.wording.cards import SUITS, face_text
from engine.match import Match
from engine.moves import parse_move
from engine.views.seat import view_of
from tests.support import tables
from tests.support.club import open_club
from tests.support.positions import DEFAULT, stacked_deck
from tests.support.web.camera import caught_up, open_phones

pytestmark = [pytest.mark.browser, pytest.mark.sqlite]

# Six faces of one suit take a fifth row, and these cards have much to declare.
LONG_SUIT = stacked_deck("AH1 AH2 TH1 KH1 QH1 JH1 9H1 KS1 QS1 JD1 KC1 QC1", "TS1 TS2 TD1 TD2")

VERDICT = re.compile("You won!|You lost|Hai vinto!|hai perso|A draw|Pareggio")
# The playground's switches. With neither, the phone is 390x844.
LOOKS = ["small"], ["small", "large-text"], ["large-text"], []
THEIR_MELD = re.compile("✨ (Annamaria|Bartholomew)")

IN_VIEW = """(screen, [share, looks]) => looks.map((look) => {
  for (const name of ["small", "large-text"])
    document.documentElement.classList.toggle(name, look.includes(name));
  const chat = screen.querySelector(".chat").getBoundingClientRect();
  const inView = ({ top, bottom }) => top >= chat.top - 0.5 && bottom <= chat.bottom + 0.5;
  const table = [...screen.querySelectorAll(".message")].at(-1);

  let text = "";
  const walker = document.createTreeWalker(table.querySelector(".text"), NodeFilter.SHOW_TEXT);
  for (const range = new Range(); walker.nextNode(); ) {
    const node = walker.currentNode;
    for (let at = 0; at < node.length; at++) {
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      if (inView(range.getBoundingClientRect())) text += node.data[at];
    }
  }
  const photo = table.querySelector(".photo")?.getBoundingClientRect();
  const keys = [...screen.querySelectorAll(".keyboard button")];
  return {
    size: `${screen.clientWidth} ${getComputedStyle(table).fontSize}`,
    text,
    picture:
      Boolean(photo) && inView({ top: photo.top + share * photo.height, bottom: photo.bottom }),
    labels: keys.filter((key) => table.contains(key) && inView(key.getBoundingClientRect()))
      .map((key) => key.textContent),
    clipped: keys.filter((key) => key.scrollWidth > key.clientWidth).map((key) => key.textContent),
  };
})"""


def faces_in(text):
    return {found[0] for found in tables.CARD.finditer(text)}


def check(seen, view, table):
    assert seen["clipped"] == []
    assert seen["labels"] == tables.labels(table)
    hand = {face_text(held.card.face) for held in view.hand}
    if not view.declaring:
        assert faces_in(" ".join(seen["labels"])) == hand
    declared = [line for line in table.text.splitlines() if THEIR_MELD.match(line)]
    # The picture's own tests show that it draws the hand, the trump and the card to answer.
    if not seen["picture"]:
        *above, last_line = seen["text"].splitlines()
        assert last_line.startswith((f"Atout {SUITS[view.trump]}", f"Trump {SUITS[view.trump]}"))
        assert faces_in(last_line) == ({face_text(view.led)} if view.led else set())
        assert view.declaring or set(declared[-1:]) <= set(above)
        if view.declaring:
            assert faces_in(above[-1]) == hand


async def in_each_look(page, person, share):
    screen = page.locator(f'.phone[data-name="{person.phone.name}"] .screen')
    await caught_up(screen, person.phone)
    views = await screen.evaluate(IN_VIEW, [share, LOOKS])
    assert len({seen["size"] for seen in views}) == len(LOOKS)
    return views


@pytest.mark.parametrize("pictures", [True, False], ids=["picture", "text"])
async def test_every_turn_can_be_played_without_scrolling(tmp_path, pictures):
    chance = Random(3 + 4 * pictures)
    async with open_club(tmp_path, page=True, pinnacolo_pictures=pictures) as club:
        people = club.person("Annamaria", "it"), club.person("Bartholomew", "en")
        await club.begin(*people, deck=LONG_SUIT)
        match, declared = Match(DEFAULT).deal(1, LONG_SUIT), 0
        async with open_phones(club.url) as page:
            while not match.over:
                mover, view = people[match.turn], view_of(match, match.turn)
                table, made = mover.table, len(club.moves())
                assert bool(table.photo) == pictures
                for seen in await in_each_look(page, mover, OPPONENT_SHARE):
                    check(seen, view, table)

                declared += view.declaring
                await mover.tap(tables.choose(table, chance), table)
                for move in club.moves()[made:]:
                    match = match.apply(parse_move(move))
            for person in people:
                for seen in await in_each_look(page, person, 0):
                    assert seen["labels"] == tables.labels(person.last)
                    assert seen["picture"] if pictures else VERDICT.search(seen["text"])
        assert declared > 1
        assert all(tables.is_result(person.last) for person in people)
