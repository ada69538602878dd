"""The table: the one live message of a match.

A small phone shows only the foot of it, so what the next tap needs is nearest to the buttons.
"""

from itertools import chain

from markupsafe import Markup

from bot.chat.screens.matches.keyboard import table_keyboard
from bot.chat.screens.matches.sheets import earlier_tricks
from bot.chat.screens.matches.table_state import TableState
from bot.chat.screens.screen import Screen, fits_a_caption, lines, paragraphs
from bot.chat.screens.words import Words, text_as_preferred
from bot.pictures import scene_of
from bot.wording import names
from bot.wording.cards import SUITS, face_text, faces_text
from bot.wording.meetings import standing
from bot.wording.news import headline, news, opponents_declarations, opponents_news
from bot.wording.notes import notes_for
from engine.tricks import EARLY_TRICKS
from engine.views.order import in_hand_order
from engine.views.seat import View
from engine.views.topics import Topic

_ASIDES = ("practice", "daily", "remark", "sent", "nudge", "late", "first", "clock")
_PLANS = ("own-absence", "absence", "meeting", "gathering")
_TO_READ = ("topic", "plans", "written", "typed", "come", "claim", "lesson", "hint")


def table(words: Words, view: View, state: TableState) -> Screen:
    """The picture table if the player wants it, with the text table to fall back on."""
    in_text = text_as_preferred(words, state.preferences, _text_table(words, view, state))
    if not state.preferences.pictures:
        return in_text
    if state.preferences.spoken:  # A screen reader gets nothing from the picture.
        caption, keyboard, above = in_text.html, in_text.keyboard, True
    else:
        keyboard, notes, _ = table_keyboard(words, view, state, pictured=True)
        caption, above = _caption(words, view, state, notes)
    if not fits_a_caption(caption):
        return in_text
    scene = scene_of(
        view,
        words.plain,
        four_colours=state.preferences.four_colours,
        large_cards=state.preferences.large_cards,
        opponent=state.opponent,
        tip=state.first_table,
    )
    return Screen(caption, keyboard, picture=scene, caption_above=above, fallback=in_text)


def _text_table(words: Words, view: View, state: TableState) -> Screen:
    keyboard, notes, shows_hand = table_keyboard(words, view, state, pictured=False)
    name = names.short(state.opponent)
    if state.lesson:
        return Screen(_lesson_text(words, view, state, name), keyboard)
    told, declared = news(words, view, name), opponents_declarations(words, view, name)
    text = paragraphs(
        [_headline(words, view, state, name), _score(words, view, name), _stock(words, view)],
        [
            *(words.html(said) for said in told if said not in declared),
            *_unseen(words, view, state),
            *face_up_lines(words, view, name),
        ],
        chain(*_notes(words, view, state, name)),
        [
            *map(words.html, declared),
            *notes,
            None if shows_hand else _hand_line(words, view),
            _last_line(words, view),
        ],
    )
    return Screen(text, keyboard)


def _lesson_text(words: Words, view: View, state: TableState, name: str) -> Markup:
    """It leaves out what the lesson never explains."""
    head = [_headline(words, view, state, name), _score(words, view, name)]
    told = map(words.html, opponents_news(words, view, name))
    return paragraphs(head, told, chain(*_notes(words, view, state, name)))


def _caption(
    words: Words, view: View, state: TableState, notes: list[Markup]
) -> tuple[Markup, bool]:
    """And whether it goes above the picture, as it does unless something in it must be read."""
    name = names.short(state.opponent)
    # With forced cards played for them, the reader may have seen nothing of the last trick.
    passed_unseen = state.preferences.auto_play and view.tricks > EARLY_TRICKS
    told = (news if passed_unseen else opponents_news)(words, view, name)
    asides, to_read = _notes(words, view, state, name)
    below = bool(to_read or notes)
    # Text below pushes the picture out of sight. A hint or a menu says all that its tap needs.
    hides_picture = below and not (state.lesson or state.hint or state.panel)
    declared = opponents_declarations(words, view, name) if hides_picture else []
    head = [
        _headline(words, view, state, name),
        *(words.html(said) for said in told if said not in declared),
        *_unseen(words, view, state),
        *asides,
    ]
    if not below:
        return lines(*head), True
    foot = [
        *map(words.html, declared),
        *notes,
        _hand_line(words, view) if hides_picture and view.declaring else None,
        None if state.lesson else _last_line(words, view),
    ]
    return paragraphs(head, [*to_read, *foot]), False


def _headline(words: Words, view: View, state: TableState, name: str) -> Markup:
    mark = names.mark(state.mark)
    call = words.html("meeting-time") + " " if state.called else ""
    return call + words.html(headline(view, name)) + (f" ·{mark}" if mark else "")


def _hand_line(words: Words, view: View) -> Markup:
    faces = in_hand_order((held.card.face for held in view.hand), view.trump)
    return words.html("table-hand", cards=faces_text(faces))


def _last_line(words: Words, view: View) -> Markup:
    step = "other" if view.led is None else "reply" if view.my_turn else "led"
    led = face_text(view.led) if view.led else ""
    return words.html("table-last-line", trump=SUITS[view.trump], step=step, card=led)


def _stock(words: Words, view: View) -> Markup:
    if view.upcard is None:
        return words.html("table-no-stock", trick=view.tricks + 1)
    return words.html("table-stock", upcard=face_text(view.upcard), stock=view.stock + 1)


def _score(words: Words, view: View, name: str) -> Markup:
    return words.html(
        "table-score",
        mine=view.totals[view.seat],
        theirs=view.totals[view.opponent],
        name=name,
        target=view.target,
        deal=view.deal_number + 1,
    )


def _unseen(words: Words, view: View, state: TableState) -> list[Markup]:
    return earlier_tricks(words, view.events, view.seat) if state.preferences.auto_play else []


def face_up_lines(words: Words, view: View, name: str) -> list[Markup]:
    theirs = [card.face for card in view.opponent_face_up]
    mine = [held.card.face for held in view.hand if held.served]
    return [
        words.html(key, name=name, cards=faces_text(in_hand_order(faces, view.trump)))
        for key, faces in (("table-their-cards", theirs), ("table-my-cards", mine))
        if faces
    ]


def _notes(
    words: Words, view: View, state: TableState, name: str
) -> tuple[list[Markup], list[Markup]]:
    """The asides, and then what the reader must not miss."""
    notes = {kind: words.html(said) for kind, said in notes_for(words, view, state, name).items()}
    if state.first_table and not state.lesson:
        notes["first"] = words.html("table-first")
    if state.written_to and state.preferences.remarks:
        notes["written"] = words.html("talk-written", name=name)
    if state.draft_was:
        notes["sent"] = words.html(f"talk-{state.draft_was}", name=name)
    # Someone who has come to play needs the picture more.
    if state.meeting and state.is_gathering and not (state.meeting.i_came and view.my_turn):
        notes["plans"] = notes.pop("gathering")
    elif state.plans and not state.is_gathering:
        notes.pop("meeting", None)
        notes["plans"] = words.html(standing(words, state.plans, name))
    if state.must_come:
        notes["come"] = words.html("table-come")
    if state.typed:
        notes["typed"] = words.html("table-typed", name=name)
    for kind in notes.keys() & {"lesson", "topic"}:
        notes[kind] = "🎓 " + notes[kind]
    if state.topic is Topic.LATE and "late" in notes:  # The first time, it must be read.
        notes["topic"] = notes.pop("late")
    asides = [notes[k] for k in (*_ASIDES, *_PLANS) if k in notes]
    return asides, [notes[k] for k in _TO_READ if k in notes]
