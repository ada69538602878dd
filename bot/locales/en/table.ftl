## The first line. "Your turn" appears exactly when the reader is to move.

turn-open = 🟢 <b>Your turn</b>: lead against { $name }
turn-lead = 🟢 <b>Your turn</b>: your trick, so you lead
turn-reply = 🟢 <b>Your turn</b>: { $name } leads <b>{ $card }</b>
turn-declare = 🟢 <b>Your turn</b>: your trick, you may declare
wait-open = ⏳ { $name } leads first
wait-lead = ⏳ { $name } took the trick and leads next
wait-reply = ⏳ You led <b>{ $card }</b>: { $name } to reply

## The table

table-stock = Trump { $trump } ({ $upcard }) · stock { $stock }
table-no-stock = Trump { $trump } · trick { $trick } of 24
table-deal = deal{"\u00A0"}{ $deal }
table-score = You <b>{ $mine }</b> · { $name } <b>{ $theirs }</b>{ $target ->
        [0] {""}
       *[other] {" "}· playing to { $target }
    }
table-their-cards = Face up, { $name }: { $cards }
table-my-cards = Face up, you: { $cards }
table-hand = Your cards: { $cards }
table-picked = <b>{ $twins ->
        [1] Play { $card }?
       *[other] You have declared both { $card }. Which do you play?
    }</b>
table-remark = 💬 { $name }: “{ $remark }”
table-remind = ⏰ Reminder: { $name } is waiting for your move.
table-nudge = 🔔 A nudge from { $name }, who is waiting for your move.
table-may-claim = ⌛ { $name } hasn’t played for 14 days. Under “More” you can claim the win or call the match off.
table-fingerprint = 🔏 The pack’s fingerprint: <code>{ $fingerprint }</code>
table-moved = This table is no longer in use. Your open matches are in /games.
table-late = ❗ <i>The stock is gone and the rules have changed: follow suit, or else trump.{ $head_trump ->
        [yes] {" "}Beat a trump lead if you can.
       *[no] {""}
    }</i>

## What has just happened

news-trick = Previous trick: { $mine ->
        [yes] yours
       *[no] theirs
    } ({ $cards }) +{ $points }
news-earlier-trick = Trick { $number }: { $mine ->
        [yes] yours
       *[no] theirs
    } ({ $cards })
news-meld = ✨ { $mine ->
        [yes] You declared
       *[no] { $name } declares
    } <b>{ $meld }</b> ({ $cards }) +{ $points }
news-dis-turned-up = ✨ The upcard is the Dis: +10 { $mine ->
        [yes] to you, the dealer
       *[no] to { $name }, the dealer
    }
news-dis-shown = ✨ { $mine ->
        [yes] You showed
       *[no] { $name } shows
    } the <b>Dis</b> +10
news-dis-swapped = ✨ { $mine ->
        [yes] You swapped
       *[no] { $name } swaps
    } the <b>Dis</b> for { $card } +10
news-drew = You drew <b>{ $card }</b>
news-last-card = { $mine ->
        [yes] You drew and showed
       *[no] { $name } draws and shows
    } the last card: <b>{ $card }</b>
news-upcard = { $mine ->
        [yes] You took
       *[no] { $name } takes
    } the upcard: <b>{ $card }</b>

## Melds

meld-double_pinochle = double Pinnacolo
meld-run = run
meld-four_aces = four aces
meld-four_kings = four kings
meld-four_queens = four queens
meld-four_jacks = four jacks
meld-royal_marriage = royal marriage
meld-common_marriage = common marriage
meld-pinnacolo = Pinnacolo
meld-dis = Dis

## Buttons

button-score = Score
button-melds = Melds
button-more = More
button-back-to-cards = ‹ Back to the cards
button-play = Play { $card }
button-next-match = Next match ({ $count }) ›
button-nudge = 🔔 Nudge
button-claim = Claim the win
button-call-off = Call the match off
button-swap-dis = Swap the Dis for { $card }
button-show-dis = Show the Dis
button-pass = { $more ->
        [yes] No more declarations
       *[no] No declaration
    }

## Pop-ups and toasts: 200 characters at most

popup-score =
    In this deal
    You: declarations { $my_melds }, tricks { $my_tricks }
    { $name }: declarations { $their_melds }, tricks { $their_tricks }

    Match: { $mine } to { $theirs }{ $target ->
        [0] {""}
       *[other] , playing to { $target }
    }
toast-empty-suit = You hold no cards of this suit.
illegal-must_follow_suit = With the stock gone you must follow suit: play a { $led }.
illegal-must_trump = With the stock gone and no { $led } in your hand, you must trump: play a { $trump }.
illegal-must_head_trump = A trump lead must be beaten if you can: play a higher { $trump }.
illegal-card_not_held = You don’t hold that card.
illegal-must_draw = First choose whether to declare.
illegal-not_declaring = You may declare only after winning one of the first 12 tricks.
illegal-not_a_meld = Those cards make no meld.
illegal-one_meld_a_trick = A trick allows one meld, plus the Dis.
illegal-no_new_card = A meld needs at least one card that you haven’t declared yet.
illegal-card_already_served = A card serves again only in another class of meld, or in one worth more.
illegal-not_a_dis = The Dis is the 9 of trump.
illegal-dis_already_scored = That Dis has already been scored.
illegal-upcard_is_nine = The upcard is already a 9, so the Dis can only be shown.

## Table remarks

remark-well_played = Nice trick!
remark-thanks = Thanks!
remark-ouch = Ouch…
remark-lucky = What cards!
remark-later = Back later
remark-good_game = Good game!
toast-remarked = “{ $remark }” is on their table.
toast-nudged = Nudge sent.

## Cards as a screen reader says them

spoken-suit = { $suit ->
        [S] spades
        [H] hearts
        [D] diamonds
       *[C] clubs
    }
spoken-card = { $rank ->
        [ace] Ace
        [ten] Ten
        [king] King
        [queen] Queen
        [jack] Jack
       *[nine] Nine
    } of { spoken-suit }
spoken-void = No { spoken-suit }
spoken-label = { $card }{ $twins ->
        [1] {""}
       *[other] , two copies
    }{ $up ->
        [yes] , face up
       *[no] {""}
    }{ $locked ->
        [yes] , not playable
       *[no] {""}
    }
