## The first line. "Your turn" appears exactly when the reader is to move.

turn-open = 🟢 { $bold }Your turn{ $end }: lead against { the-name }
turn-lead = 🟢 { $bold }Your turn{ $end }: your trick, so you lead
turn-reply = 🟢 { $bold }Your turn{ $end }: { the-name } leads { $bold }{ $card }{ $end }
turn-declare = 🟢 { $bold }Your turn{ $end }: your trick, you may declare
wait-open = ⏳ { The-name } leads first
wait-lead = ⏳ { The-name } took the trick and leads next
wait-reply = ⏳ You led { $bold }{ $card }{ $end }: { the-name } to reply

## The table

table-stock = { $stock } cards in the stock, upcard { $upcard }
table-no-stock = No stock, trick { $trick } of 24
table-score = You <b>{ $mine }</b> · { $name } <b>{ $theirs }</b>{ $target ->
        [0] {""}
       *[other] {" "}· playing to { $target } · deal{"\u00A0"}{ $deal }
    }
table-their-cards = Face up, { $name }: { $cards }
table-my-cards = Face up, you: { $cards }
table-hand = Your cards: { $cards }
table-twins = You hold two each of: { $cards }
table-playable = You may play only: { $cards }
table-last-line = Trump { $trump }{ $step ->
        [reply] {" "}· reply to{"\u00A0"}<b>{ $card }</b>
        [led] {" "}· you led{"\u00A0"}{ $card }
       *[other] {""}
    }
table-which-twin = <b>Which { $card } do you play?</b>
table-twin-used = { $new ->
        [yes] with the new { $card }
       *[no] with the { $card } from: { $melds }
    }
table-first = 👇 The buttons below are your cards: tap one to play it.
table-typed = ✋ { The-name } doesn’t see what you type here: play with the buttons.
table-remark = 💬 { $name }: “{ $remark }”
table-remind = ⏰ Reminder: { $name } is waiting for your card, whenever you have a moment.
table-nudge = 🔔 A nudge from { $name }, who is waiting for your move.
table-claim-warned = ⏳ { $bold }{ $name } is still waiting for you.{ $end } One move keeps the match going; without one, { $name } may claim the win from { $date }.{ $waits ->
        [yes] {" "}If you are away, tell me and it will wait.
       *[no] {""}
    }
table-claim-open = ⏳ { $bold }You are still in time to play.{ $end } Until you do, { $name } may claim the win.
table-may-claim = ⌛ { $name } hasn’t played for 14 days or more. You can go on waiting, or tap “More” to claim the win or call the match off.
table-moved = This table is no longer in use. Your open matches are in /games.
table-late = ❗ { $bold }The stock is gone:{ $end } now you must follow suit, or else trump.{ $head_trump ->
        [yes] {" "}Beat a trump lead if you can.
       *[no] {""}
    }

## What has just happened

news-their-reply = { The-name } replied { $reply } to { $led }: { $mine ->
        [yes] your trick
       *[no] their trick
    } +{ $points }
news-my-reply = You replied { $reply } to { $led }: { $mine ->
        [yes] your trick
       *[no] their trick
    } +{ $points }
news-earlier-trick = Trick { $number }: { $mine ->
        [yes] yours
       *[no] theirs
    } ({ $cards })
news-meld = ✨ { $mine ->
        [yes] You declared
       *[no] { The-name } declares
    } { $bold }{ $meld }{ $end } ({ $cards }) +{ $points }
news-dis-turned-up = ✨ The upcard is the Dis: +10 { $mine ->
        [yes] to you, the dealer
       *[no] { to-name }, the dealer
    }
news-dis-shown = ✨ { $mine ->
        [yes] You showed
       *[no] { The-name } shows
    } the { $bold }Dis{ $end } +10
news-dis-swapped = ✨ { $mine ->
        [yes] You swapped
       *[no] { The-name } swaps
    } the { $bold }Dis{ $end } for { $card } +10
news-drew = You drew { $bold }{ $card }{ $end }
news-last-card = { $mine ->
        [yes] You drew and showed
       *[no] { The-name } draws and shows
    } the last card: { $bold }{ $card }{ $end }
news-upcard = { $mine ->
        [yes] You took
       *[no] { The-name } takes
    } the upcard: { $bold }{ $card }{ $end }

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

## Buttons. A row has room for 25 letters, half a row for 12 and a third for 7; a symbol takes two.

button-score = Score
button-melds = Melds
button-app = 🃏 Open full screen
button-app-short = 🃏 Open app
button-app-shortest = 🃏 App
button-clock = ⏱{ $minutes }′
button-app-home = 📱 Open the app
button-app-history = 📱 Replay in the app
button-app-replay = 📱 Replay in the app
button-more = More
button-back-to-cards = ‹ Back to the cards
button-play = Play { $card }
button-next-match = Next match ({ $count }) ›
button-nudge = 🔔 Nudge
button-guide = Score and rules
button-end-match = End the match…
button-resign-or-call-off = Resign or call off…
button-call-off = Call the match off
button-swap-dis-for = Swap the Dis for { $card }
button-swap-dis = Swap the Dis
button-swap = Swap Dis
button-show-dis = Show the Dis
button-show = Show Dis
button-marriage = Marriage { $suit }
button-meld = { $meld ->
        [double_pinochle] Double
        [run] Run
        [four_aces] 4 aces
        [four_kings] 4 kings
        [four_queens] 4 queens
        [four_jacks] 4 jacks
       *[other] { $cards }
    }
button-pass = { $more ->
        [yes] No more declarations
       *[no] No declaration
    }

## Pop-ups and toasts: 200 characters at most

popup-score =
    In this deal
    You: declarations { $my_melds }, tricks { $my_tricks }
    { $name }: declarations { $their_melds }, tricks { $their_tricks }

    Match: you { $mine }, { $name } { $theirs }{ $target ->
        [0] {""}
       *[other] . Playing to { $target }
    }
toast-empty-suit = You hold no cards of this suit.
illegal-must_follow_suit = With the stock gone you must follow suit: play { $led }.
illegal-must_trump = With the stock gone and no { $led } in your hand, you must trump: play { $trump }.
illegal-must_head_trump = A trump lead must be beaten if you can: play higher in { $trump }.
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

remark-hello = Hello!
remark-well_played = Nice trick!
remark-thanks = Thanks!
remark-ouch = Ouch…
remark-lucky = What cards!
remark-later = Back later
remark-good_game = Good game!
toast-remarked = You said “{ $remark }”. They will read it on their table, if they take remarks.
toast-nudged = I’ll try to nudge { $name }. It reaches them if they take messages from the bot.

## Cards as a screen reader says them

spoken-suit = { $suit ->
        [S] spades
        [H] hearts
        [D] diamonds
       *[C] clubs
    }
spoken-card = { $rank ->
        [ace] ace
        [ten] ten
        [king] king
        [queen] queen
        [jack] jack
       *[nine] nine
    } of { spoken-suit }
spoken-locked = { $card }, barred
spoken-twins = { $card } ×2
spoken-declared = { $card }, face up
