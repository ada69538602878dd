## The card

format = { $format ->
        [knockout] Knockout
        [swiss] Swiss
       *[round_robin] Round robin
    }
tournament = 🏆 { $bold }Tournament: { $format ->
        [knockout] knockout
        [swiss] Swiss
       *[round_robin] everybody plays everybody
    }{ $end }
round-length = { $minutes ->
        [60] 1 hour
        [1440] 1 day
        [4320] 3 days
        [10080] 7 days
       *[other] { $minutes } min
    }
tournament-round-length = Time for a round: { round-length }
entrants = { $count ->
        [0] Nobody has joined yet.
       *[other] { $bold }Joined: { $count }{ $end }
    }
entrants-here = { $bold }Here: { $here } of { $count }{ $end }
entrant = { $place }. { $name }{ $here ->
        [yes] {" "}✅
       *[no] {""}
    }
plan-starts = 🕘 It starts: { $bold }{ $date }{ $end }
plan-ends = { $bold }{ $rounds } rounds{ $end }: it ends at about { $bold }{ $date }{ $end }.
plan-lasts = { $bold }{ $rounds } rounds{ $end }: it ends about { $bold }{ $length }{ $end } after the start.
plan-length = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h{ $minutes ->
            [0] {""}
           *[other] {" "}{ $minutes } min
        }
    }
plan-fewer-rounds = ⚠️ { $chosen } rounds need { $needed } players, or some would meet twice.
plan-so-far = With only the { $players } who are here so far: { $rounds } rounds.
plan-swiss = Like scores meet, never twice. If too few stay for that, it ends early.
plan-try-swiss = 💡 That is long. A { $bold }Swiss{ $end } would take { $rounds } rounds, and nobody is knocked out. The organiser can change it.
plan-long-match = ⚠️ A deal takes about 10 minutes, so the clock may decide a match of several.
entries-open = From { $fewest } to { $most } players. Its organiser starts it, by { $date }.
entries-scheduled = From { $fewest } to { $most } players. A quarter of an hour before the start, I’ll ask who is here.
entries-check-in = ✋ { $bold }Who is here?{ $end } It starts at { $bold }{ $date }{ $end } with those who say so, if there are at least { $fewest }.
latecomers = 🚪 Asking to come in: { $name }{ $others ->
        [0] {""}
       *[other] {" "}and { $others } more
    }
round-name = { $after ->
        [0] Final
        [1] Semi-finals
        [2] Quarter-finals
       *[other] Round { $number } of { $rounds }
    }
round-heading = <b>{ $round }</b>
round-over = <b>{ $round }</b>: finished.
round-deadline = ⏰ Deadline: { $bold }{ $date }{ $end }
round-break = ☕ A break. { $round }: at { $bold }{ $date }{ $end }
round-overtime = ⏰ Extra time, until { $bold }{ $date }{ $end } at the latest
pairing-seated = 🃏 { $name } · { $guest }
pairing-playing = 🃏 { $name }{"\u00A0"}{ $first } · { $guest }{"\u00A0"}{ $second }
pairing-played = ✅ { $name }{"\u00A0"}{ $first } · { $guest }{"\u00A0"}{ $second }
pairing-drawn = 🤝 { $name }{"\u00A0"}{ $first } · { $guest }{"\u00A0"}{ $second }
pairing-last_trick = ✅ { $name }{"\u00A0"}{ $first } · { $guest }{"\u00A0"}{ $second }: { $name } goes through by the last trick
pairing-resigned = ✅ { $name } beats { $guest } by resignation
pairing-on_time = ✅ { $name } beats { $guest } on time
pairing-walkover = ✅ { $name } beats { $guest } by walkover
pairing-awarded = ⚖️ { $name } beats { $guest } by a ruling
pairing-lot = ✅ { $name } beats { $guest } by lot
pairing-bye = 💤 { $name } { $format ->
        [knockout] goes straight through
        [swiss] has the bye, worth a win
       *[round_robin] sits this round out
    }
pairing-bye-withdrawn = ➖ { $name } had a bye, and has withdrawn
pairing-void = ➖ { $name } · { $guest }: not played
pairing-called_off = ➖ { $name } · { $guest }: called off
pairing-absent = ➖ { $name } · { $guest }: both absent
tournament-table = { $format ->
        [knockout] { $bold }Places{ $end }
       *[other] { $bold }Points{ $end } (win 2, draw 1)
    }
tournament-line = { $place }. { $name }{ $format ->
        [knockout] {""}
        [swiss] : { $points } ({ $opponents })
       *[round_robin] : { $points }
    }{ $withdrawn ->
        [yes] {" "}(out)
       *[no] {""}
    }
tournament-out = 🚪 Out: { $name }
tournament-opponents = In brackets, the points of each player’s opponents. They part those who are level.
tournament-level = { $format ->
        [swiss] Level on both
       *[other] Level on points
    }: their own matches count first, then who gave fewer matches up.
tournament-cut-short = It ended early: too few were left to pair without a second meeting or bye.
lines-left-out = … and { $count } more
results-page = 🏆 <b>All results</b> · { $page } of { $pages }
ruling-close = ⚖️ Round { $round }: { $name } closed it.
ruling-award = ⚖️ Round { $round }: { $name } gave { $guest } a walkover.
ruling-remove = ⚖️ { $round ->
        [0] {""}
       *[other] Round { $round }:{" "}
    }{ $name } removed { $guest }.
ruling-call_off = ⚖️ { $name } called off the tournament.
ruling-admit = ⚖️ Round { $round }: { $name } let { $guest } in.
tournament-won = 🏆 { $bold }{ $names } { $count ->
        [one] wins
       *[other] share first place in
    } the tournament!{ $end }
tournament-unwon = The tournament is over, with no winner.
tournament-called_off = The tournament was called off.
tournament-lapsed = The tournament is closed: nobody started it in 14 days.
tournament-missed = The tournament is closed: it couldn’t start within an hour of its time.
tournament-none = You are in no tournament. To hold one, add me to a group and write /tournament there.
tournament-usage =
    Write /tournament@{ $bot } alone for a round robin, or add any of these:
    <code>swiss 4</code>, for 2 to 9 rounds
    <code>knockout</code>
    <code>league</code>, for rounds that take days
    <code>20 min</code> a round: 10, 15, 20, 25 or 30
    <code>21:00</code>, the start time
    <code>500</code>, the points of a match
    Add <code>start</code> alone to begin it.
joined = ✅ You have joined. When it starts, your cards will come in private.
checked_in = ✅ You are here. Stay near: your cards will come in private.
check-in-now = { $bold }Tap “I’m here”.{ $end } Only those who do are given cards.
asked = I have asked the organiser to let you in. You would play from the next round.
you-are-out = You are out of this tournament.
terms-changed = ⚠️ <b>The organiser has changed this tournament.</b> You are still in. If the new terms don’t suit you, withdraw.
left = You have left the tournament.
started = The tournament has begun: everybody gets their cards in private.
leave-early = <b>Withdraw from the tournament?</b> It is about to start, and you would get no cards.
leave-question = { $bold }Withdraw from the tournament?{ $end } You lose any match in hand, and can’t rejoin. Except in a knockout, you go to the foot of the table.
call-off-tournament = { $bold }Call the tournament off?{ $end } Matches in play end, and count for nobody. Finished ones stay in the standings.
call-off-own-match = Your own match counts as a loss in your rating.
choose-rounds = { $bold }How many rounds?{ $end } More rounds need more players, so that no pair meets twice.
choose-rounds-limit = From { $players } players: up to { $rounds } rounds
choose-length = { $bold }How long is a round?{ $end } Up to 30 minutes makes a club night, with short breaks. A deal takes about 10 minutes.
choose-start-time = { $bold }When does it start?{ $end } A quarter of an hour before, I ask who is here. Then it starts by itself.{ $evening ->
        [yes] {""}
       *[no] {" "}It becomes a club night, with rounds of 20 minutes.
    }
choose-award = { $bold }Who wins by walkover?{ $end } Opponents are side by side.
choose-remove = { $bold }Who is to be removed?{ $end }
choose-admit = 🚪 { $bold }Asking to come into the tournament.{ $end } Choose whom to let in.
ask-start = { $bold }Start now?{ $end } Players: { $players }.{ $absent ->
        [0] {""}
       *[other] {" "}Left out, as they haven’t said that they are here: { $absent }.
    }
ask-close = { $bold }Close the round now?{ $end } Matches still in play: { $tables }. Each is lost by whoever is holding it up or hasn’t come, or else has taken longer. Nobody wins without having come to the table.
ask-close-own = You lose your own match, unless your opponent is holding it up.
ask-award = { $bold }Give { $name } the win against { $guest }?{ $end } Their match ends here, and the card says that you decided it.
ask-remove = { $bold }Remove { $name }?{ $end } { $begun ->
        [yes] They lose any match in hand{ $format ->
            [knockout] {""}
           *[other] , go to the foot of the table
        }, and can’t return.
       *[no] They can join again.
    } The card says that you decided it.
ask-admit = { $bold }Let { $name } in?{ $end } They play from the next round, starting with no points. The card says that you decided it.
button-join = ✋ Join
button-check-in = ✋ I’m here
button-join-late = Ask to come in
button-leave = Withdraw
button-manage = Organise…
button-start-tournament = Start the tournament
button-swiss-rounds = Number of rounds…
button-round-length = Time for a round…
button-start-time = Start time…
button-quarter-before = − 15 min
button-quarter-after = + 15 min
button-hour-before = − 1 hour
button-hour-after = + 1 hour
button-set-start-time = Start at this time
button-no-start-time = No start time
button-tournament-terms = Length and rules…
button-extend = Give { round-length } more
button-my-table = Go to my table
button-tournament-table = { $final ->
        [yes] Final table
       *[no] The tournament
    }
button-all-results = All results
button-results-before = ‹ Before
button-results-after = Next ›
button-leave-yes = Yes, withdraw
button-leave-no = No, stay in
button-call-off-tournament = Call it off…
button-call-off-tournament-yes = Yes, call it off
button-carry-on = No, carry on
button-close-round = Close the round…
button-award = Award a walkover…
button-remove = Remove a player…
button-admit = Let somebody in…
button-start-yes = Yes, start
button-start-no = No, wait
button-close-yes = Yes, close it
button-award-yes = Yes, award it
button-remove-yes = Yes, remove
button-admit-yes = Yes, let in

## In private

news-title = 🏆 <b>Tournament</b> · { $group }
news-check_in = ⏰ <b>It starts { $left }</b>, at { $date }.
news-left_out = It has started without you, as you hadn’t said that you were here.{ $late ->
        [yes] {" "}You can still ask to come in.
       *[no] {""}
    }
news-admitted = ✅ You are in. I’ll send your cards for <b>{ $round }</b>.
news-too_late = There is no round left to come in for. Next time!
news-begun = You play <b>{ $name }</b>. Deadline: <b>{ $date }</b>.
news-warning = ⚠️ <b>Time is running out</b> in your match with { $name }. Deadline: <b>{ $date }</b>.
news-extended = There is more time for your match with { $name }. Deadline: <b>{ $date }</b>.
news-corrected = ⚠️ My clock was wrong, and has been put right. The deadline of your match with { $name } is <b>{ $date }</b>.
news-overtime = ⚠️ <b>Extra time</b> in your match with { $name }, until <b>{ $date }</b> at the latest. Make each move within { $move }, or you may lose on time.
news-time-rule = After that, whoever has taken longer over their moves loses by holding it up.
news-time = So far: you { $mine }, { $name } { $theirs }.
news-come = <b>Tap below to show that you are here.</b> Nobody wins without coming to the table.
news-absence-rule = { $format ->
        [knockout] {""}
       *[other] Whoever plays no card in two matches running is out.
    }
resign-in-tournament = It is your match in the tournament.
news-bye = { $format ->
        [knockout] You go straight through to the next round.
        [swiss] You have the bye in this round. It is worth a win.
       *[round_robin] You sit this round out.
    }
news-next-match = I’ll write when your next match is ready.
news-walkover = Your opponent can’t play, so you win this round by walkover.
news-missed = I couldn’t write to you when it began, so you missed this round.
news-dropped = You played no card in two matches running, so you are out of the tournament.
news-withdrew = You have withdrawn from the tournament.
news-removed = { $name } has removed you from the tournament.
place = Your place: { $bold }{ $place } of { $among }{ $end }{ $shared ->
        [yes] {" "}(shared)
       *[no] {""}
    }{ $format ->
        [knockout] .
       *[other] , with { $points } { $points ->
            [one] point
           *[other] points
        }.
    }
place-through = You are through: { $bold }{ $round }{ $end }.
next = Next: { $round }.
next-after-break = ☕ A short break. { $round }: { $bold }{ $left }{ $end }, at { $date }.
next-none = You have no more matches. I’ll write when it ends.
next-waiting = Matches still in play: { $tables }. Their deadline: { $bold }{ $date }{ $end }. I’ll write when the round is over.
table-come = <b>Tap “I’m here”</b>, so that you aren’t taken for absent.
popup-clock = ⏱ { $overtime ->
        [yes] Extra time
       *[no] The round
    } ends { $left }.
table-clock = ⏱ { $overtime ->
        [yes] Extra time
       *[no] The round
    } ends at { $date }, { $left }

## What may follow the command

typed-start = start begin
typed-round_robin = robin round-robin
typed-knockout = knockout knock-out
typed-swiss = swiss
typed-evening = evening night tonight
typed-league = league
typed-at = at
typed-fillers = round rounds of per

refused-not_organiser = Only its organiser, or an admin of the group, can do that.
refused-no_tournament = There is no tournament here to start. Announce one with /tournament.
refused-tournament_begun = This tournament has already begun.
refused-tournament_over = This tournament is over.
refused-tournament_full = This tournament is full. A Swiss takes 64 players, and any other 32.
refused-too_few_entrants = A tournament needs at least 3 players, and a Swiss 4. Each joins, or says that they are here, with the card’s first button.
refused-just_changed = The players have just been told of your changes. They have two minutes to withdraw; then you can start.
refused-already_entered = You have already joined this tournament.
refused-not_entered = You have no match to play in this tournament.
refused-in_another_tournament = You are in another tournament that would clash with this one. Send me /tournament in private to see it.
refused-deadline_changed = The deadline has changed since then, so that tap doesn’t count.
refused-long_enough = A deadline can be 30 days away at most, or two hours in a club night.
refused-too_many_entrants = Only a Swiss takes more than 32 players.
refused-one_of_each = A group holds one club night and one league at a time, and it already has one of this kind.
refused-just_announced = A club night has only just been announced in this group. Wait ten minutes.
refused-bad_start_time = The start must lie ahead, within 30 days.
refused-starts_by_itself = It starts by itself, at its time. To begin sooner, change the start time.
refused-already_asked = You have already asked. The organiser hasn’t answered yet.
refused-not_asking = They are no longer waiting to come in.
refused-own_match = That would win you your own match. You can do it only while your opponent is holding it up.
refused-round_over = That round is over, so that tap doesn’t count.
refused-already_decided = That match is already over.
refused-already_out = They have no match left in this tournament.
