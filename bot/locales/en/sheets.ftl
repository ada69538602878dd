## Score sheets. A row's label has 14 characters at most.

sheet-title = 📝 <b>Deal { $deal } with { $name }</b>
sheet-you = You
sheet-melds = Declarations
sheet-cards = Card points
sheet-last-trick = Last trick
sheet-rounding = Rounding
sheet-deal = This deal
sheet-total = Total
sheet-declared = { $mine ->
        [yes] You declared
       *[no] { $name } declared
    }: { $melds }
sheet-last-cards = Last trick: { $mine ->
        [yes] yours
       *[no] to { $name }
    } ({ $cards })
sheet-next = Play goes on: deal { $deal } is on the table.
result-won-played = 🏆 <b>You won</b> { $mine } to { $theirs } against { $name }!
result-lost-played = 🏁 <b>{ $name } wins</b>, { $theirs } to { $mine }
result-drawn-played = 🤝 <b>A draw</b> with { $name }: { $mine } to { $theirs }
result-won-resigned = 🏆 <b>You won</b>: { $name } resigned at { $mine } to { $theirs }
result-lost-resigned = 🏳 You resigned at { $mine } to { $theirs }: <b>{ $name } wins</b>
result-record = Matches won: you { $won }, { $name } { $lost }{ $drawn ->
        [0] {""}
       *[other] {" "}· drawn { $drawn }
    }
button-rematch = Rematch
button-export = Export the match
sheet-proof =
    <blockquote expandable>🔏 <b>Check the pack</b>
    The fingerprint shown at the start of the deal is the SHA-256 of the pack, which can now be opened.
    <code>{ $fingerprint }</code>
    <code>printf %s '{ $text }' | sha256sum</code></blockquote>
result-won-forfeited = 🏆 <b>You won</b> by claim: { $name } hadn’t played for 14 days
result-lost-forfeited = ⌛ <b>{ $name } wins</b> by claim, after waiting 14 days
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
