button-computer = 🤖 Play the computer
levels =
    🤖 <b>Who would you like to play?</b>
    The computer sees only what a person in its seat would.
button-level-beginner = ★ Beginner
button-level-club = ★★ Club player
button-level-expert = ★★★ Expert
button-level-master = ★★★★ Master

## Hints

button-hint = 💡 Hint
toast-thinking = Let me think…
hint = 💡 { $bold }{ $move }{ $end }: { $reason }.

## Reasons, of which one or two are joined by a semicolon. Each must be true as it is worded:
## tests/players/test_reasons.py holds what it claims.

card-lacking = { $held ->
        [yes] another { $cards }
       *[no] { $cards }
    }
reason-forced = it is the only card you may play
reason-scores = you score { $points } points, and keep the cards
reason-still_to_come = { $cards } ({ $meld }) can follow when you next win a trick
reason-buys_upcard = you score { $points } points, and take { $cards }
reason-stays_hidden = you show your opponent nothing more
reason-sure_lead = your opponent can’t beat it
reason-only_a_trump = only a trump can beat it
reason-costs_a_card = beating it would cost your opponent { $either }
reason-costs_a_card_or_trump = beating it would cost your opponent a trump, or else { $either }
reason-cheap_lead = { $points ->
        [0] it gives no points away
       *[other] it gives only { $points } points away
    }
reason-forces_a_trump = your opponent has none of this suit, and must spend a trump
reason-takes = { $points ->
        [0] you take the trick
       *[other] you take the trick, and { $points } points
    }
reason-cannot_win = you can’t win this trick
reason-lets_go = let this trick go, and save your { $cards }
reason-then_declare = then you can declare { $cards } ({ $meld })
reason-wins_to_declare = if it wins, you can declare { $cards } ({ $meld })
reason-stops_declaring = your opponent can’t declare after a trick that you win
reason-has_a_twin = you have another { $cards }
reason-has_scored = { $cards } has been declared already
reason-fits_no_meld = no declaration can use { $cards }
reason-keeps = you keep { $cards } ({ $meld })
reason-awaits = you still need only { card-lacking } ({ $meld })
reason-best_ending = the remaining cards are known, and no other takes more points
reason-passes_over = { $cards } ({ $meld }) would have scored { $points }
reason-breaks = you needed it to declare { $cards } ({ $meld })
reason-gives_up = with it, you needed only { card-lacking } ({ $meld })
reason-leads_into = you could tell that your opponent held { $cards }
reason-gives_away = it leaves your opponent a trick of { $points } points
reason-spends_a_trump = it spends a trump
reason-spends_a_high_card = it spends a high card
move-show-dis = showing the Dis
move-swap-dis = swapping the Dis
move-pass = no declaration

## The review of a deal

button-review = 🔎 Review
button-review-previous = ◀ Back
button-review-next = Next ▶
review-title = 🔎 <b>Review of deal { $deal } with { the-name }</b>
review-progress = { $bar } Looking at tricks { $first } to { $last }…
review-moment = <b>{ $page } of { $pages } · Trick { $trick }</b>
review-declaring = You were free to declare.
review-reply = You were replying to { $led }.
review-lead = It was your lead.
review-hand = Trump { $trump }. You held { $cards }
review-made = ❌ You chose { $bold }{ $move }{ $end }.
review-made-fault = ❌ You chose { $bold }{ $move }{ $end }: { $reason }.
review-better = ✅ Better was { $bold }{ $move }{ $end }: { $reason }.
review-cost = It cost you { $exact ->
        [yes] exactly
       *[no] about
    } { $bold }{ $points }{ $end } { $points ->
        [one] point
       *[other] points
    }.
review-clean = I find no clear mistake. Well played!
review-method = <i>Each choice is judged on what you could see then. I count both the points that you lost and those that you left to your opponent.</i>

## Practice

button-try-again = 🎯 Try again
table-practice = 🎯 This is practice, and counts for nothing.
practice-name = 🎯 Practice
practice-question = Leave this practice? It counts for nothing.
practice-left = { $bold }Practice over.{ $end }
practice-result = { $bold }Practice over: { $mine } to { $theirs }.{ $end } { $how ->
        [same] The gap is the same as in the real deal.
       *[other] That is { $points } { $points ->
                [one] point
               *[other] points
            } { $how ->
                [better] better
               *[worse] worse
            } than in the real deal.
    }

## Refusals

refused-no_hints = Hints are only for matches against the computer.
refused-deal_not_over = Only a deal that was played to its end can be reviewed.
refused-too_many_reviews = You already have 5 reviews in the queue. Wait for those first.
