## What the app's routes say, beyond the chat's own messages. No markup.

error-unauthorised = This page has been open for too long. Close it, and open the app again.
error-not_found = I can’t find this match among yours.
error-unknown_tournament = I can’t find this tournament.
error-not_started = First open the bot’s chat, and press Start.
error-malformed = I can’t read this request: { $fault ->
        [version] its version must be a whole number
        [move] its move must be written as in “play QS1”
        [remark] I don’t know that remark
        [level] I don’t know that level
        [target] its target must be 0, 500, 1000 or 1500
        [rules] its rules must be written as in a match record
        [body] it isn’t the JSON that I expect
       *[other] “{ $fault }” is unknown, or has a value that it can’t take
    }.
error-too_long = This request is too long: the limit is 4 KB.
error-too_fast = Too many requests at once. Wait a few seconds and try again.
error-too_many_channels = You have too many tables open at once. Close one.
error-unavailable = I can’t reach the saved matches just now. They are safe: try again shortly.
error-fault = Sorry, something went wrong. Your matches are safe: try again.

## Refusals whose words in the chat name a command or a button

error-unknown_button = That is no longer possible.
error-unknown_invitation = I can’t find this invitation.
error-declined_invitation = You have declined this invitation.
error-used_invitation = This invitation has already been used or declined.
error-already_accepted = You have already accepted this invitation.
error-expired_invitation = This invitation has expired.
error-already_challenged = This challenge has already gone to a person or a group.
error-rematch_started = The rematch has already begun.
error-too_many_matches = You already have 50 open matches, which is the limit.
error-too_many_invitations = You already have 50 open invitations, which is the limit.
error-private_bot = { app-by-invitation }
error-blocked_host = You have blocked this person. You can unblock them in Settings.
error-self_challenge = It takes another person to play.
error-off_script = In a real match you could. For this lesson, tap the one that is lit in blue.
error-set_aside = I can’t read this match’s saved cards, so it is set aside.
error-daily_played = The deal of the day is played once. There is a new one tomorrow.
error-in_another_tournament = You are in another tournament that would clash with this one.
error-membership_unknown = Telegram won’t tell me if you are in this group. Tap any of my buttons there, then try again.

question-resign = Resign this match? The win goes to { the-name }.
question-call-off = Call this match off? It counts for nobody.
row-cards = Card points
row-rounding = Rounding
sheet-opens-later = The replay, the review and the pack open on { $date }.
replay-rounded = The totals are now rounded, as on the sheet.
toast-exported = I have sent you the file in the chat.

## Home, challenges and circles

host-link = Your challenge is ready. Send it to one person: I’ll deal as soon as they accept.
host-sent = { challenge-sent }
host-posted = { challenge-posted }
host-unposted = Your challenge has not appeared in the group yet.
host-unreachable = I can’t write to { $name } now. You can send the invitation yourself: it works only for them.
guest-challenged = { $name } challenges you to Pinnacolo
guest-blocked = You blocked this person. You can undo it in Settings.
home-place = Place { $place } of { $among }
listed-received = { $kind ->
        [rematch] Wants a rematch
        [group] Is looking for a game
       *[challenge] Challenges you
    }
listed-sent = { $kind ->
        [rematch] Rematch offered
       *[challenge] Your challenge
    }
home-streak = { $days ->
        [one] 🔥 1 day
       *[other] 🔥 { $days } days running
    }
home-challenges = { $count ->
        [one] 1 open challenge
       *[other] { $count } open challenges
    }
home-to-watch = { $count ->
        [one] 1 match to watch
       *[other] { $count } matches to watch
    }
standings-won = Won { $won } of { $played }
toast-alerts-on = 🔔 I’ll write when someone here looks for a game: once in 4 hours at most.

## Tournaments

listed-tournament = { $evening ->
        [yes] Club night
       *[no] Tournament
    } · { format }
listed-open = { $joined ->
        [yes] You have joined
       *[no] Open to join
    }
listed-check-in = Say that you are here: it starts at { $date }
listed-settled = Decided by the tournament
headline-open = { $checking_in ->
        [yes] About to start
       *[no] Open to join
    }
headline-break = { $round }: finished
entrant-out = Out
own-opponent = You play { $name }
own-admitted = You are in, from the next round.
clock-about = { $overtime ->
        [yes] Extra time, until { $date } at the latest. Play quickly, or you may lose on time.
       *[no] The round ends at { $date }. { news-time-rule }
    }
toast-joined = You have joined. When it starts, your table will be here.
toast-checked_in = You are here. Stay near: your table comes at the start.
toast-asked = { asked }
toast-ruled = Done. Everybody can see that you decided it.
ask-extend = { $bold }Give { round-length } more?{ $end } { $in_break ->
        [yes] The break gets longer.
       *[no] It holds for every match of this round.
    }
extend-yes = Yes, give more time

## For a watcher, to whom nobody is "you". `guest` is the other player.

watch-lead = { $name } to lead
watch-reply = { $guest } led { $card }: { $name } to reply
watch-trick = { $name } takes the trick ({ $cards }) +{ $points }
watch-late = ❗ The stock is gone: now they must follow suit, or else trump.
watch-sheet = Deal { $deal }
watch-won = 🏆 { $name } wins{ $how ->
        [resigned] : { $guest } resigned
        [forfeited] {" "}by claim
        [on_time] {" "}on time
       *[played] , { $high } to { $low }
    }
watch-drawn = { $how ->
        [called_off] ➖ The match was called off
       *[played] 🤝 A draw, { $high } to { $low }
    }
