## The card

format = { $format ->
        [knockout] Knockout
       *[round_robin] Round robin
    }
tournament = 🏆 { $bold }Tournament: { $format ->
        [knockout] knockout
       *[round_robin] everybody plays everybody
    }{ $end }
round-length = { $hours ->
        [1] 1 hour
        [24] 1 day
        [72] 3 days
       *[168] 7 days
    }
tournament-hours = Time for a round: { round-length }
entrants = { $count ->
        [0] Nobody has joined yet.
       *[other] { $bold }Joined: { $count }{ $end }
    }
entrant = { $place }. { $name }
entries-open = From { $fewest } to { $most } players. Its organiser starts it, by { $date }.
round-name = { $after ->
        [0] Final
        [1] Semi-finals
        [2] Quarter-finals
       *[other] Round { $number } of { $rounds }
    }
round-heading = <b>{ $round }</b>
rounds-earlier = <blockquote expandable>{ $rounds }</blockquote>
round-deadline = ⏰ Deadline: { $bold }{ $date }{ $end }
round-overtime = ⏰ Extra time, until { $bold }{ $date }{ $end } at the latest
pairing-seated = 🃏 { $name } · { $guest }
pairing-playing = 🃏 { $name }{"\u00A0"}{ $first } · { $guest }{"\u00A0"}{ $second }
pairing-played = ✅ { $name }{"\u00A0"}{ $first } · { $guest }{"\u00A0"}{ $second }
pairing-drawn = 🤝 { $name }{"\u00A0"}{ $first } · { $guest }{"\u00A0"}{ $second }
pairing-last_trick = ✅ { $name }{"\u00A0"}{ $first } · { $guest }{"\u00A0"}{ $second }: { $name } goes through by the last trick
pairing-resigned = ✅ { $name } beats { $guest } by resignation
pairing-on_time = ✅ { $name } beats { $guest } on time
pairing-walkover = ✅ { $name } beats { $guest } by walkover
pairing-lot = ✅ { $name } beats { $guest } by lot
pairing-bye = 💤 { $name } { $format ->
        [knockout] goes straight through
       *[round_robin] sits this round out
    }
pairing-bye-withdrawn = ➖ { $name } had a bye, and has withdrawn
pairing-void = ➖ { $name } · { $guest }: not played
pairing-called_off = ➖ { $name } · { $guest }: called off
pairing-absent = ➖ { $name } · { $guest }: both absent
tournament-table = { $bold }Points{ $end } (win 2, draw 1)
tournament-line = { $place }. { $name }: { $points }{ $withdrawn ->
        [yes] {" "}(out)
       *[no] {""}
    }
tournament-out = 🚪 Out: { $names }
tournament-level = Level on points: their own matches count first, then who gave fewer matches up.
tournament-won = 🏆 { $bold }{ $names } { $count ->
        [one] wins
       *[other] share first place in
    } the tournament!{ $end }
tournament-unwon = The tournament is over, with no winner.
tournament-called_off = The tournament was called off.
tournament-lapsed = The tournament is closed: nobody started it in 14 days.
tournament-none = You are in no tournament. To hold one, add me to a group and write /tournament there.
tournament-usage = Write /tournament@{ $bot } alone for a round robin, or add <code>knockout</code>, a length such as <code>500</code>, or both. Add <code>start</code> to begin it.
joined = ✅ You have joined. When it starts, your cards will come in private.
you-are-out = You are out of this tournament.
terms-changed = ⚠️ <b>The organiser has changed this tournament.</b> You are still in. If the new terms don’t suit you, withdraw.
left = You have left the tournament.
started = The tournament has begun: everybody gets their cards in private.
manage-choices = Choose the format, and the time for each round.
leave-question = { $bold }Withdraw from the tournament?{ $end } You lose the match in hand and all those to come, go to the foot of the table, and can’t rejoin.
call-off-tournament = <b>Call the tournament off?</b> Matches in play end, and count for nobody. Finished ones stay in the standings.
call-off-own-match = Your own match counts as a loss in your rating.
button-join = ✋ Join
button-leave = Withdraw
button-manage = Organise…
button-start-tournament = Start the tournament
button-tournament-terms = Length and rules…
button-extend = Give { round-length } more
button-my-table = Go to my table
button-leave-yes = Yes, withdraw
button-leave-no = No, stay in
button-call-off-tournament = Call it off…
button-call-off-tournament-yes = Yes, call it off
button-call-off-tournament-no = No, carry on

## In private

news-title = 🏆 <b>Tournament</b> · { $group }
news-begun = You play <b>{ $name }</b>. Deadline: <b>{ $date }</b>.
news-warning = ⚠️ <b>Time is running out</b> in your match with { $name }. Deadline: <b>{ $date }</b>.
news-extended = There is more time for your match with { $name }. Deadline: <b>{ $date }</b>.
news-corrected = ⚠️ My clock was wrong, and has been put right. The deadline of your match with { $name } is <b>{ $date }</b>.
news-overtime = ⚠️ <b>Extra time</b> in your match with { $name }, until <b>{ $date }</b> at the latest. Make each move within { $move }, or you may lose on time.
news-time-rule = After that, whoever has taken longer over their moves loses by holding it up.
news-time = So far: you { $mine }, { $name } { $theirs }.
news-come = <b>Tap below to show that you are here.</b> Nobody wins without coming to the table.
news-absence-rule = { $format ->
        [round_robin] Whoever plays no card in two matches running is out.
       *[knockout] {""}
    }
resign-in-tournament = It is your match in the tournament.
news-bye = { $format ->
        [knockout] You go straight through to the next round.
       *[round_robin] You sit this round out.
    }
news-next-match = I’ll write when your next match is ready.
news-walkover = Your opponent can’t play, so you win this round by walkover.
news-missed = I couldn’t write to you when it began, so you missed this round.
news-dropped = You played no card in two matches running, so you are out of the tournament.
news-withdrew = You have withdrawn from the tournament.

## What may follow the command

typed-start = start begin
typed-round_robin = round robin round-robin league
typed-knockout = knockout knock-out

refused-not_organiser = Only its organiser, or an admin of the group, can do that.
refused-no_tournament = There is no tournament here to start. Announce one with /tournament.
refused-tournament_begun = This tournament has already begun.
refused-tournament_over = This tournament is over.
refused-tournament_full = This tournament is full: it has 32 players.
refused-too_few_entrants = A tournament needs at least 3 players. Each joins with the card’s first button.
refused-just_changed = The players have just been told of your changes. They have two minutes to withdraw; then you can start.
refused-already_entered = You have already joined this tournament.
refused-not_entered = You have no match to play in this tournament.
refused-in_another_tournament = You are in another tournament, and can play one at a time. Send me /tournament in private to see it.
refused-deadline_changed = The deadline has changed since then, so that tap doesn’t count.
refused-long_enough = A deadline can be 30 days away at most.
