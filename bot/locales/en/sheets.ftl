## Score sheets and results. A name stands by its own number.

sheet-title = 📝 { $bold }Deal { $deal } with { the-name }{ $end }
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
result-won-played = 🏆 { $bold }You won{ $end } { $mine } to { $theirs } against { the-name }!
result-lost-played = 🏁 { $bold }{ The-name } wins{ $end }, { $theirs } to { $mine }
result-drawn-played = 🤝 { $bold }A draw{ $end } with { the-name }: { $mine } to { $theirs }
result-won-resigned = 🏆 { $bold }You won{ $end }: { $name } resigned
result-lost-resigned = 🏳 You resigned: { $bold }{ the-name } wins{ $end }
result-record = Matches won: you { $won }, { $name } { $lost }{ $drawn ->
        [0] {""}
       *[other] {" "}· drawn { $drawn }
    }
button-rematch = Rematch
button-export = Export
button-result-more = More…
result-won-forfeited = 🏆 { $bold }You won{ $end } by claim: { $name } hadn’t played for 14 days or more
result-lost-forfeited = ⌛ { $bold }{ $name } wins{ $end } by claim: you hadn’t played for 14 days or more
result-won-on_time = 🏆 { $bold }You won{ $end } on time: when the round ended, { $name } had taken longer than you
result-lost-on_time = ⌛ { $bold }{ $name } wins{ $end } on time: when the round ended, you had taken longer
result-drawn-called_off = ➖ { $bold }Your match with { $name } was called off{ $end }, and counts for nobody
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

## Fair deal, in the chat and in the app

button-fair-deal = Fair deal
button-fair-deal-of = 🔏 { $deal }
fair-title = 🔏 { $bold }Fair deal{ $end } · deal { $deal } with { the-name }
fair-about = I shuffle before the first card, and this code is like a seal on the pack: if anyone changed the order of the cards, it would no longer match.
fair-fingerprint =
    The pack’s fingerprint:
    <code>{ $fingerprint }</code>
fair-keep = You needn’t do anything. This message stays as it is, and after the deal “Fair deal” shows you the pack.
fair-sealed = You needn’t do anything. Others are playing the same pack, so “Fair deal” shows it from { $date }.
fair-opened = The deal is over, so here is the pack. On a computer, this command must give the same fingerprint as during play.
fair-command = <code>printf %s '{ $text }' | sha256sum</code>
fair-others = For another deal, tap its number.
app-fair-deal = { button-fair-deal }
app-fair-about = { fair-about }
app-fair-later = You needn’t do anything. The pack is shown here once nobody can play it any more.
app-fair-none = This deal is for practice, with a pack that is already known, so it has no fingerprint.
app-fair-opened = { fair-opened }
app-fingerprint = The pack’s fingerprint
app-keep-fingerprint = Keep it in the chat
toast-fingerprint-kept = The fingerprint is in your chat, and will stay there.
