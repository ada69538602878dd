## Menus

welcome =
    🃏 <b>Hello { $name }, shall we play Pinnacolo?</b>
    It is a card game for two. { the-game }

    Challenge anyone with a link. Only you see your cards, one tap plays, and a match will wait for days.
help =
    <b>How to play here</b>
    The buttons under the table are your cards, a row for each suit with trump on top. Tap one to play it; I do the drawing.

    In the picture, yellow cards with a star can be declared, raised ones already are, and grey ones can’t be played now.

    On the buttons:
    ⊘ can’t be played now: tap it to see why
    • a declared card, face up on the table
    ×2 you hold both copies

    /challenge · make an invitation
    /computer · play the computer
    /daily · the deal of the day
    /games · resume a match
    /tutorial · a guided deal
    /rules · the rules of the game
    /stats and /history · how it has gone so far
    /standings and /tournament · in a group
    /settings · table, language, reminders
    /export · your last finished match, as a file
    /resign · give up a match
    /privacy · your data
no-account = I no longer have your data, so that button doesn’t work.
welcome-back = 🃏 <b>Shall we play Pinnacolo?</b> You can start afresh whenever you like.
button-start-again = Start afresh
pointer = This game is played with buttons. Try /challenge, /games or /help.
apology = Sorry, something went wrong and I couldn’t do that. Your matches are safe: try again, or open them from /games.
match-set-aside = ⚠️ <b>Sorry: I can’t read a match of yours with { the-name },</b> so I have set it aside. Nobody loses by it, and it comes back if the host can mend it.
match-back = ✅ <b>Your match with { the-name } is mended,</b> and goes on from where it was.
resign-which = Which match do you want to resign?
resign-question =
    <b>Resign your match with { the-name }?</b> It counts as their win.
    The score is: you { $mine }, { $name } { $theirs }.
resign-done = You resigned.
resign-kept = The match goes on.
claim-question = { $bold }Claim the win from { $name }?{ $end } The match ends here, as their loss, and cannot be taken up again.
claim-or-call-off = Or you can call it off: then it counts for nobody.
claim-done = You claimed the win.
export =
    Your match with { the-name } that ended on { $date }, card by card: you { $mine }, { $name } { $theirs }.
    Read it with <code>pinnacolo replay</code>. The others are in /history.
button-challenge = Challenge someone
button-games = My matches
button-rules = Rules
button-resign = Resign…
button-resign-yes = Yes, resign
button-resign-no = No, play on
button-claim-yes = Yes, claim the win
button-claim-no = No, keep waiting
button-back-to-table = ‹ Back to the table
button-match = { $my_turn ->
        [yes] Your turn
       *[no] Waiting
    }: { $name }
button-match-brief = { $my_turn ->
        [yes] 🟢
       *[no] ⏳
    } { $name }
games = { $count ->
        [0] You have no open matches.
        [one] <b>You have one open match.</b> Tap it to resume.
       *[other] <b>You have { $count } open matches.</b> Tap one to resume it.
    }
resign-or-call-off = You haven’t played a card yet, so you can call it off instead: then it counts for nobody.
called-off = You called the match off.
games-received = { $count ->
        [one] 📨 One challenge is waiting for your answer.
       *[other] 📨 { $count } challenges are waiting for your answer.
    }
games-match = <b>{ $name }{ $mark }</b> { $theirs }, you { $mine }
games-namesake = { games-match } · { $target ->
        [0] one deal
       *[other] to { $target }
    } · { $date }
history = { $count ->
        [0] There are no finished matches here yet.
       *[other] <b>Your finished matches.</b> Tap one to reread its score or export it.
    }
history-icon = { $outcome ->
        [won] 🏆
        [lost] { $how ->
                [resigned] 🏳
                [forfeited] ⌛
                [on_time] ⌛
               *[played] 🏁
            }
        [drawn] 🤝
       *[called_off] ➖
    }
history-outcome = { $outcome ->
        [won] { $how ->
                [resigned] won by resignation
                [forfeited] won by claim
                [on_time] won on time
               *[played] won
            }
        [lost] { $how ->
                [resigned] resigned
                [forfeited] lost by claim
                [on_time] lost on time
               *[played] lost
            }
        [drawn] drawn
       *[called_off] called off
    }
history-match = { $number }. { $date }: <b>{ history-outcome }</b>. You { $mine }, { $name } { $theirs }
stats-none = Statistics come with your first finished match.
stats = 📊 <b>Your statistics</b>
stats-people = { $bold }Against people{ $end }
stats-computer = { $bold }Against the computer{ $end }
stats-circles = { $bold }In your circles{ $end }
stats-lately = Latest, the newest last: { $marks }
stats-called-off = Called off, and counted nowhere: { $count }
stats-totals = Won { $bold }{ $won }{ $end } · lost { $bold }{ $lost }{ $end } · drawn { $bold }{ $drawn }{ $end }
stats-best = Best deal: { $bold }{ $points }{ $end } points
stats-melds = Declarations: { $melds }
stats-opponents = Head to head (won–lost):
stats-opponent = { $name }: { $won }–{ $lost }{ $drawn ->
        [0] {""}
       *[other] , drawn { $drawn }
    }
button-tutorial = 🎓 Learn in 5 minutes
button-stats = Statistics
button-history = Finished matches
button-settings = Settings
button-back = ‹ Back
button-done = Done
button-newer = ‹ Newer
button-older = Older ›
button-past-match = { $icon } { $name }

## Before Start, and on the bot's profile: plain text, of 512 and 120 characters at most

description =
    Pinnacolo is a card game for two. { the-game }

    Challenge anyone with a link, or play the computer. Only you see your cards, one tap plays, and a match will wait for days.

    New to it? Learn in 5 minutes. Press Start to begin.
short-description = Pinochle for two, from afar: challenge anyone, and play with one tap.
