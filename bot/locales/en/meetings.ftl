## How a meeting stands. Each is the first line of its message, and a note on the table.

meeting-proposed = 🕰 { $mine ->
        [yes] { $now ->
                [yes] You have asked { $name } to play now.
               *[no] You have proposed { $bold }{ $time }{ $end } to { $name }.
            }
       *[no] { $now ->
                [yes] { $bold }{ $name } would like to play now.{ $end }
               *[no] { $name } would like to play on { $bold }{ $time }{ $end }.
            }
    }
meeting-agreed = 🤝 You and { $name } meet on { $bold }{ $time }{ $end }.
meeting-begun = { $came ->
        [yes] 👋 { $bold }{ $name } has come to the table.{ $end }
       *[no] 🕰 { $name } has been called, and hasn’t come yet.
    }
meeting-held = You and { $name } were called to the table on { $time }.
meeting-declined = { $mine ->
        [yes] { $name } can’t play { $now ->
                [yes] just now
               *[no] on { $time }
            }. Perhaps another time?
       *[no] You told { $name } that you can’t play { $now ->
                [yes] just now
               *[no] on { $time }
            }.
    }
meeting-withdrawn = { $mine ->
        [yes] You took back your proposal to { $name }.
       *[no] { $name } took back the proposal to play.
    }
meeting-cancelled = Your meeting with { $name } on { $time } is off.
meeting-lapsed = { $mine ->
        [yes] { $name } didn’t answer in time about playing on { $time }.
       *[no] { $name } had asked to play on { $time }, but that time has passed.
    }
meeting-missed = I’m sorry: I was out of service on { $time }, and couldn’t call you and { $name } to the table. Shall we find another time?
meeting-failed = I’m sorry: I couldn’t deal the match that you and { $name } had planned for { $time }. One of you can’t begin another just now.
meeting-done = { $state ->
        [proposed] Done! I’ll tell you when { $name } answers.
        [agreed] Agreed! I’ll call you both when it’s time.
        [begun] Enjoy the game! I have called { $name } to the table.
       *[other] All right, it’s off. Another time, then.
    }
meeting-gone = This meeting is off.
meeting-will-ring = I’ll call you both then.
meeting-will-deal = When you meet, I’ll deal a new match.
meeting-time = 🔔 { $bold }It’s time!{ $end }

## Choosing a time

meeting-question =
    🕰 { $bold }When would you like to play with { $name }?{ $end }
    Once you both agree, I’ll call you both to the table.
meeting-list = <b>At what time?</b> Tap its number.
meeting-listed-time = <b>{ $number })</b> { $time }
meeting-confirm =
    Shall I propose this to { $name }?
    🕰 <b>{ $time }</b>
meeting-replaces = A new time takes the place of the one you agreed: { $time }.
button-plans = 🕰 Meet, or be away…
button-meet-now = Let’s play now
button-meet-now-short = Now
button-meet-choose = Choose a time…
button-meet-earlier = ‹ Earlier
button-meet-later = Later ›
button-meet-half-before = −30 minutes
button-meet-half-after = +30 minutes
button-meet-day-before = Day before
button-meet-day-after = Day after
button-meet-propose = Yes, propose it
button-meet-agree = Yes, gladly
button-meet-other = Another time…
button-meet-decline = Sorry, I can’t
button-meet-cancel = Call the meeting off
button-meet-answer = 🕰 Answer
button-meet-here = 👋 I’m here
button-meet-tomorrow = 🕰 Same time tomorrow

## Being away

away-mine = 🌴 You are away until { $bold }{ $date }{ $end }.
away-theirs = 🌴 { $name } is away until { $date }.
away-listed = Away until { $date }
away-waited-out = { away-theirs } You have waited 14 days: wait on, or call the match off under “More”, “Meet, or be away”.
away-about = 🌴 { $bold }Going away?{ $end } I’ll tell your opponents until when, and stop reminders and nudges. Friendly matches wait for you; those of a group or a tournament don’t.
away-limits = Once you are back, you have at least 4 days to play in a friendly match. Whoever has waited 14 days for your move may call the match off, with no winner. After 44 days I warn you even if you are away, and 4 days later they may claim the win. Meetings that fall while you are away are called off.
away-in-groups = ⚠️ Your group or tournament matches with { $names } won’t wait: their time runs as usual.
away-too-late = ⚠️ It is too late to pause your match with { $names }: only a move keeps it from being claimed.
away-question = { $bold }For how long, from today?{ $end }
away-wish = Take your time. You can still play whenever you like, and come back sooner.
away-over = 👋 It’s good to have you back! Your opponents no longer see you as away.
away-stop-question = { $bold }Call off your match with { $name }?{ $end } It ends here, and counts for nobody. You can also wait for their return.
button-away = 🌴 I’m away…
button-away-short = 🌴 I’m away
button-away-days = { $days ->
        [1] 1 day
        [7] 1 week
        [14] 2 weeks
        [21] 3 weeks
       *[other] { $days } days
    }
button-away-change = Change the date…
button-away-back = I’m back
button-away-stop = Call the match off…
button-away-stop-yes = Yes, call it off

refused-no_meetings = A meeting is for a match between two people.
refused-bad_meeting_time = Choose a time that is still to come, within 30 days.
refused-meeting_changed = The proposal has changed. Please look at the new one.
refused-meeting_closed = That proposal no longer stands.
refused-too_many_proposals = You have made three proposals in a row. Wait for one from them, or try again in a few hours.
refused-bad_absence = You can be away for 1 to 30 days.
refused-opponent_is_away = They are away, so I’m not disturbing them. The table says until when.
refused-still_waiting = You can call it off only while they are away, once you have waited 14 days for their move.

privacy-plans =
    <b>Meetings and being away</b>
    I store your latest meeting with each opponent, which only the two of you see; the date until which you are away, which those who have played with you see; and the time zone in which you last used the app, which I show to nobody. /forget erases all three.

## The app

app-plans = Meet, or be away
app-meetings = Your meetings
app-meeting = Play together
app-meet-now = { button-meet-now }
app-meet-time = Choose a time
app-meet-other = Another time
app-meet-day = Day
app-meet-hour = Time, on your clock
app-meet-propose = Propose this time
app-meet-agree = { button-meet-agree }
app-meet-decline = { button-meet-decline }
app-meet-cancel = { button-meet-cancel }
app-meet-tomorrow = Same time tomorrow
app-absence = I’m away
app-absence-title = Being away
app-absence-length = For how long, from today?
app-absence-back = { button-away-back }
app-absence-limits = How long a match waits
