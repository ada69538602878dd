## Score sheets and results. A name stands by its own number.

sheet-title = 📝 <b>Deal { $deal } with { the-name }</b>
sheet-last-deal = 📝 Deal { $deal }
sheet-mine = <b>You: { $points }</b>
sheet-theirs = <b>{ $name }: { $points }</b>
sheet-melds = Declarations: { $points }
sheet-meld = · <i>{ $meld }{"\u00A0"}{ $points }</i>
sheet-cards = Card points: { $points }
sheet-last-trick = Last trick ({ $cards }): { $points }
sheet-rounding = Rounding: { $points }
sheet-totals = Total: <b>you { $mine }, { $name } { $theirs }</b>
sheet-next = Play goes on: deal { $deal } is below.
result-won-played = 🏆 <b>You won</b> { $mine } to { $theirs } against { the-name }!
result-lost-played = 🏁 <b>{ The-name } wins</b>, { $theirs } to { $mine }
result-drawn-played = 🤝 <b>A draw</b> with { the-name }: { $mine } to { $theirs }
result-won-resigned = 🏆 <b>You won</b>: { $name } resigned
result-lost-resigned = 🏳 You resigned: <b>{ the-name } wins</b>
result-record = Matches won: you { $won }, { $name } { $lost }{ $drawn ->
        [0] {""}
       *[other] {" "}· drawn { $drawn }
    }
button-rematch = Rematch
button-export = Export
sheet-proof =
    <blockquote expandable>🔏 <b>Check the pack</b>
    The fingerprint shown at the start of the deal is the SHA-256 of the pack. You can now check it.
    <code>{ $fingerprint }</code>
    <code>printf %s '{ $text }' | sha256sum</code></blockquote>
result-won-forfeited = 🏆 <b>You won</b> by claim: { $name } hadn’t played for 14 days or more
result-lost-forfeited = ⌛ <b>{ $name } wins</b> by claim: you hadn’t played for 14 days or more
result-won-on_time = 🏆 <b>You won</b> on time: when the round ended, { $name } had taken longer than you
result-lost-on_time = ⌛ <b>{ $name } wins</b> on time: when the round ended, you had taken longer
result-drawn-called_off = ➖ <b>Your match with { $name } was called off</b>, and counts for nobody
result-tutorial = 🎓 That’s the lesson. Now challenge someone!
result-tutorial-invited = 🎓 That’s the lesson. Now back to your challenge!
button-sheet = 📝 { $deal }
group-won = 🏆 <b>{ $name }</b> beats { $guest } at Pinnacolo{ $how ->
        [resigned] {" "}by resignation
        [forfeited] {" "}by claim
       *[played] , { $high } to { $low }
    }!
group-drawn = { $how ->
        [called_off] The match between { $name } and { $guest } was called off.
       *[played] 🤝 { $name } and { $guest } draw, { $high } to { $low }.
    }
group-unrated = <i>Not rated: two people have five rated matches a day.</i>
group-one-sided = <i>Somebody played no card, so only the loser’s rating changes.</i>
group-earlier = { $count ->
        [one] They finished one more match just before.
       *[other] They finished { $count } more matches just before.
    }
