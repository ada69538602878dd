"""Rules of thumb for tricks 1-12. Of the opponent's hand they read only the face-up cards."""

from itertools import accumulate

from engine.players.position import NO_CARD, Laying, Position
from engine.players.prospects import layings, prospects, threat, unseen_by_mover
from engine.players.stages import stages
from engine.players.styles import Style
from engine.players.terms import FACE, RANKS
from engine.tricks import EARLY_TRICKS

_USUAL_LENGTH = 3


def rate_cards(position: Position, style: Style) -> dict[int, float]:
    """For each card of the mover's, what it may take in this trick less what it is worth kept."""
    terms, hand, led = position.terms, position.hands[position.turn], position.led
    stage, face_up = stages(style, terms)[position.tricks], _opponent_face_up(position)
    unseen = unseen_by_mover(position, face_up, remembers=style.remembers)
    worth, spare, best, queued, hopes = prospects(terms, stage, hand, position.upcard, unseen)

    # What winning the trick is worth beyond its cards: the right to declare, and to deny it.
    prize = stage.tempo + stage.hurry * best + stage.queue * queued + stage.promise * hopes
    if terms.dis in hand:
        prize += stage.dis_hurry
    if style.remembers:
        doubt = style.after_a_pass if position.passed == 1 - position.turn else 1
        prize += stage.denial * threat(position, face_up, unseen) * doubt

    lengths, highest_shown = [-_USUAL_LENGTH] * 4, [NO_CARD] * 4
    for card in hand:
        lengths[(card & FACE) // RANKS] += 1
    for card in face_up:
        suit = (card & FACE) // RANKS
        highest_shown[suit] = max(highest_shown[suit], card & FACE)

    # The search spends a third of its time in this loop, so its look-ups are made once.
    faces, odds, masteries = stage.faces, stage.odds, stage.mastery
    dis, uses = terms.dis, terms.uses
    up_to, redraw = list(accumulate(unseen)), style.redraw
    beats, led_points = terms.beats[led], terms.points[led]
    ratings: dict[int, float] = {}
    for card in hand:
        if card in ratings:
            continue
        face = card & FACE
        suit, ace, points, hold, top, length, lead, stands, master_stands = faces[face]
        melds_as, kept, for_melds = position.upcard if card == dis else card, hold, 0.0
        for pattern, place in uses[melds_as]:
            if value := worth[pattern]:
                for_melds += value * style.spare if spare & place else value
        if for_melds:
            kept += for_melds * (1 - redraw * odds[unseen[melds_as & FACE]])
        if card == dis:
            kept += stage.dis + style.swap * (faces[melds_as].hold - hold)
        elif card > FACE:
            kept -= style.face_up
        mastery = 0.0 if highest_shown[suit] > face else masteries[up_to[ace] - up_to[face]]
        kept += top * mastery * points + length * lengths[suit]

        if led == NO_CARD:
            stands += master_stands * mastery
            ratings[card] = stands * (prize + 2 * points) - points + lead - kept
        elif beats[face]:
            ratings[card] = prize + led_points + points - kept
        else:
            ratings[card] = -led_points - points - kept
    return ratings


def best_card(position: Position, style: Style) -> int:
    ratings = rate_cards(position, style)
    return max(ratings, key=ratings.__getitem__)


def laying_worth(position: Position, style: Style, laying: Laying) -> float:
    """A meld's points and what it leaves: so a royal marriage goes before its run, given time."""
    if position.tricks == EARLY_TRICKS:
        return laying.pattern.points
    stage = stages(style, position.terms)[position.tricks]
    unseen = unseen_by_mover(position, _opponent_face_up(position), remembers=style.remembers)
    after = position.copy()
    after.meld(laying)
    left = prospects(after.terms, stage, after.hands[after.turn], after.upcard, unseen)
    waiting = stage.later * (left.best + stage.later * left.queued)
    return laying.pattern.points + waiting + style.foresight * left.hopes


def declare_and_draw(position: Position, style: Style) -> None:
    """All that the winner of a trick does before leading again."""
    while position.terms.dis in position.hands[position.turn]:
        if position.may_swap:
            position.swap_dis()
        else:
            position.show_dis()
    if not position.melded and (options := layings(position)):
        if len(options) > 1:
            options.sort(key=lambda laying: -laying_worth(position, style, laying))
        position.meld(options[0])
    position.draw()


def _opponent_face_up(position: Position) -> list[int]:
    return [card for card in position.hands[1 - position.turn] if card > FACE]
