button-computer = 🤖 Play the computer
levels =
    🤖 <b>Who would you like to play?</b>
    The computer sees only what a person in its seat would.
button-level-beginner = ★ Beginner
button-level-club = ★★ Club player
button-level-expert = ★★★ Expert

## Hints

button-hint = 💡 Hint
toast-thinking = Let me think…
hint = 💡 <b>{ $move }</b>: { $reason }
purpose-forced = it is the only card you may play.
purpose-score = these points are certain, and you keep the cards.
purpose-swap = you score 10 and get a higher trump.
purpose-wait = these cards are better saved for another declaration.
purpose-take_to_declare = take the trick, so that you can declare.
purpose-take_points = take the trick, and the points in it.
purpose-take_the_lead = take the trick, and your opponent can’t declare.
purpose-let_go = this trick isn’t worth the card that would win it.
purpose-spare = you can’t win the trick, and you can spare this card.
purpose-lead_to_declare = lead strongly: if it wins, you can declare.
purpose-lead_low = lead a card that gives few points away.
purpose-lead_high = it is hard to beat, and if it wins your opponent can’t declare.
purpose-ending = the remaining cards are known, and this takes the most points.
move-show-dis = showing the Dis
move-swap-dis = swapping the Dis
move-pass = no declaration

## The review of a deal

button-review = 🔎 Review
toast-reviewing = I’m reviewing the deal, and will write when I’m done.
review-title = 🔎 <b>Review of deal { $deal } with { the-name }</b>
review-verdict =
    <b>Trick { $trick }</b>, { $situation ->
        [declaring] free to declare
        [reply] replying to { $led }
       *[lead] your lead
    }. You held { $hand }
    You chose { $made }; better was <b>{ $better }</b>.
    { $exact ->
        [yes] It cost you exactly <b>{ $points }</b> { $points ->
                [one] point
               *[other] points
            }.
       *[no] It cost you about <b>{ $points }</b> { $points ->
                [one] point
               *[other] points
            }.
    }
review-clean = I find no clear mistake. Well played!
review-method = <i>Each choice is judged on what you could see then. Points are the gap: yours gained and theirs lost.</i>

## Refusals

refused-no_hints = Hints are only for matches against the computer.
refused-deal_not_over = Only a deal that was played to its end can be reviewed.
refused-too_many_reviews = You already have 5 reviews in the queue. Wait for those first.
