## What the app's routes say, beyond the chat's own messages. No markup.

error-unauthorised = Close this page, and open the table again from the bot’s chat.
error-not_found = I can’t find this match among yours.
error-not_started = First open the bot’s chat, and press Start.
error-malformed = I can’t read this request: { $fault ->
        [version] its version must be a whole number
        [move] its move must be written as in “play QS1”
        [remark] I don’t know that remark
        [level] I don’t know that level
       *[body] it isn’t the JSON that I expect
    }.
error-too_long = This request is too long: the limit is 4 KB.
error-too_fast = Too many requests at once. Wait a few seconds and try again.
error-too_many_channels = You have too many tables open at once. Close one.
error-unavailable = I can’t reach the saved matches just now. They are safe: try again shortly.

question-resign = Resign this match? The win goes to { the-name }.
question-call-off = Call this match off? It counts for nobody.
row-cards = Card points
row-rounding = Rounding
sheet-opens-later = The replay, the review and the pack open on { $date }.
result-rank-in-chat = Your rank is in the chat.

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
