## Standings

standings = 📊 <b>Standings, season { $number }</b>
standings-champion = 🏆 { $count ->
        [one] Champion
       *[other] Champions
    }: { $bold }{ $names }{ $end }. Closed on { $date }.
standings-empty = No results yet. Matches begun in the group count.
standings-line = { $place }. <b>{ $name }</b> { $rating } · won { $won } of { $played }
standings-provisional = * Provisional rating: fewer than { $matches } matches.
season-question =
    <b>Close season { $number }?</b>
    As the table stands, its { $count ->
        [one] champion is
       *[other] champions are
    } <b>{ $names }</b>. It stays readable, and the next season starts afresh for everybody.
season-closed = 🏆 <b>{ $names }</b> { $count ->
        [one] is the champion
       *[other] are joint champions
    } of season { $number }! The next one starts now.
button-close-season = Close the season…
button-close-season-yes = Yes, close it
button-close-season-no = No, keep it open
button-season-before = ‹ Season { $number }
button-season-after = Season { $number } ›
button-higher = ▲ Higher
button-lower = ▼ Lower
circles = 📊 <b>Your circles.</b> Tap one for its standings.
circles-none = You are in no circle yet. Add me to a group, and play there with /challenge: I keep its standings, and run its tournaments.
circle-title = 👥 <b>{ $group }</b>
circle-mine = { $bold }{ $group }{ $end }: place { $place } of { $among }, rating { $rating } ({ $trend } in { $matches ->
        [one] your last match
       *[other] your last { $matches } matches
    })
circle-unplayed = { $bold }{ $group }{ $end }: no match this season
untitled-group = Your group
refused-not_a_member = This belongs to a group, and is only for its members.
refused-membership_unknown = This is for a group’s members, and Telegram won’t tell me if you are one. In the group, choose /standings from the menu, then try again.
refused-group_moved = This message is from before the group became a supergroup. Write its command again.
refused-not_group_admin = Only an admin of this group can close its season.
refused-admins_unknown = Telegram didn’t tell me who this group’s admins are. Try again in a moment.
refused-season_closed = That season is closed already. /standings shows the current one.
refused-empty_season = Nobody has won a rated match in this season, so there is nothing to close.
refused-just_posted = You have only just posted a challenge in this group. Wait ten minutes.

## The roll of winners

roll = 🏆 <b>Roll of winners</b>
roll-entry =
    <b>{ $winners }</b> · { $date }
    { $event }
roll-season = Season { $number }, { $count } players
roll-tournament = { $format ->
        [knockout] Knockout
        [swiss] Swiss tournament
       *[round_robin] Round robin
    }, { $count } players
roll-others = { $count } others
roll-unwon = No winner
roll-tap = Tap one for its final table.
roll-empty = Nobody yet. Whoever wins a tournament or a season goes here.
button-roll = Winners
button-roll-season = Season { $number }
button-roll-newest = ‹ Latest
button-roll-older = Older ›
button-roll-back = ‹ Standings

## Files for a spreadsheet

button-export-results = Export the results
refused-nothing_to_export = There are no results to export yet.
toast-results-exported = I have sent you two files in the chat: the table and the matches.
file-table = The table, with its tie-breaks.
file-pairings = Every match, round by round.
file-note = { $final ->
        [yes] It
       *[no] It shows how things stand now, and
    } opens in Excel or LibreOffice.
file-name-standings = pinnacolo-standings-season-{ $number }.csv
file-name-table = pinnacolo-tournament-{ $day }-table.csv
file-name-pairings = pinnacolo-tournament-{ $day }-matches.csv
column-place = Place
column-player = Player
column-rating = Rating
column-played = Played
column-won = Won
column-provisional = Provisional
column-points = Points
column-opponents_points = Opponents’ points
column-among_equals = Points among those level
column-given_up = Matches given up
column-last_round = Round reached
column-withdrawn = Withdrawn
column-round = Round
column-board = Table
column-player_1 = Player 1
column-player_2 = Player 2
column-score_1 = Score 1
column-score_2 = Score 2
column-winner = Winner
column-how = Decided
cell-flag = { $set ->
        [yes] yes
       *[no] no
    }
cell-how = { $how ->
        [played] played out
        [drawn] drawn
        [last_trick] by the last trick
        [resigned] by resignation
        [on_time] on time
        [walkover] by walkover
        [absent] both absent
        [awarded] by a ruling
        [lot] by lot
        [bye] bye
        [playing] in play
        [called_off] called off
       *[void] not played
    }

## A game now

open-until = Open until { $date }.
invitation-lapsed = ⌛ { $role ->
        [host] Your challenge
       *[other] The challenge from { $name }
    } has expired: in a group they last 6 hours.
game-offered = 🔔 <b>{ $name } is looking for a game</b> in { $group }.
alerts-on = 🔔 I’ll write to you when someone in this group looks for a game: once in 4 hours at most. To stop, send me /standings in private.
alerts-off = 🔕 No more alerts from this group.
button-alerts-on = 🔔 Tell me of new games
button-alerts-off = 🔕 Stop these alerts

## Watching

group-score = <b>{ $name }{"\u00A0"}{ $first } · { $guest }{"\u00A0"}{ $second }</b>
watch-match = 👀 <b>{ $name } and { $guest }</b>
watch-face-up = You will see only the cards that lie face up.
watch-unavailable = This match can’t be watched now.
button-watch = 👀 Watch
button-watch-again = 👀 Replay

## The deal of the day

table-daily = 📅 The deal of the day: the same cards for everybody, once, with no hints.
daily-title = 📅 <b>Deal of the day, { $date }</b>
daily-unfinished = You didn’t play it to the end, so it isn’t ranked. There is a new one each day, at /daily.
daily-late = You finished after its day had ended, so it isn’t ranked.
daily-par = In your seat the computer makes { $mine } to { $theirs }: { $bold }{ $how ->
        [better] you did { $points } better
        [worse] it did { $points } better
       *[same] you did as well
    }{ $end }.
daily-place = 🏅 { $bold }Place { $place } of { $among }{ $end }{ $so_far ->
        [yes] , so far
       *[no] {""}
    }
daily-in-circle = 👥 { $group }: place { $place } of { $among }
daily-streak = 🔥 Deal of the day: { $days ->
        [one] 1 day
       *[other] { $days } days running
    }
daily-sealed = 🔒 The pack, the review and the export open on { $date }, in /history.
daily-to-share = <code>{ $line }</code>
daily-share = 📅 Pinnacolo, { $date } · 🔥 { $days }
daily-share-gain = { $how ->
        [better] { $points } better than the computer
        [worse] { $points } behind the computer
       *[same] level with the computer
    }
daily-about = The same cards for everybody, against the computer.
daily-figures = Each figure is how much better, or worse, the player did than the computer in that seat.
daily-day = <b>{ $date }</b>
daily-nobody = Nobody is ranked here yet.
daily-line = { $place }. { $name } { $gain }
daily-named = Tap to play, and to be ranked here. If you have played it already, join the ranking.
daily-joined = 🏅 You are in this group’s ranking, today and from now on.
daily-joined-later = 🏅 You will be in this group’s ranking whenever you finish the deal of the day.
export-sealed = That was the deal of the day, which can be exported from { $date }. Your other matches are in /history.
button-daily = 📅 Deal of the day
button-play-daily = 📅 Play today’s deal
button-join-ranking = 🏅 Join the ranking
button-share-daily = Share my result
refused-sealed = Others are still playing this pack. It opens when its day ends, and with it the review, the replay and the export.
refused-daily_played = The deal of the day is played once. There is a new one tomorrow, at /daily.
refused-no_hints_today = The deal of the day has no hints: everybody plays it unaided.
refused-no_daily = I can’t read today’s deal. There is a new one tomorrow.
