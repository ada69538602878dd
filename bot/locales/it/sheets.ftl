## Score sheets and results. A name stands by its own number.

sheet-title = 📝 <b>Smazzata { $deal } con { the-name }</b>
sheet-last-deal = 📝 Smazzata { $deal }
sheet-mine = <b>Tu: { $points }</b>
sheet-theirs = <b>{ $name }: { $points }</b>
sheet-melds = Dichiarazioni: { $points }
sheet-meld = · <i>{ $meld }{"\u00A0"}{ $points }</i>
sheet-cards = Carte prese: { $points }
sheet-last-trick = Ultima presa ({ $cards }): { $points }
sheet-rounding = Arrotondamento: { $points }
sheet-totals = Totale: <b>tu { $mine }, { $name } { $theirs }</b>
sheet-next = Si continua: la smazzata { $deal } è qui sotto.
result-won-played = 🏆 <b>Hai vinto</b> { $mine } a { $theirs } contro { the-name }!
result-lost-played = 🏁 <b>Vince { the-name }</b>, { $theirs } a { $mine }
result-drawn-played = 🤝 <b>Pareggio</b> con { the-name }: { $mine } a { $theirs }
result-won-resigned = 🏆 <b>Hai vinto</b>: { $name } ha abbandonato la partita
result-lost-resigned = 🏳 Hai abbandonato: <b>vince { the-name }</b>
result-record = Partite vinte: tu { $won }, { $name } { $lost }{ $drawn ->
        [0] {""}
       *[other] {" "}· pareggi { $drawn }
    }
button-rematch = Rivincita
button-export = Esporta
sheet-proof =
    <blockquote expandable>🔏 <b>Verifica del mazzo</b>
    L’impronta mostrata all’inizio della smazzata è lo SHA-256 del mazzo: ora puoi verificarlo.
    <code>{ $fingerprint }</code>
    <code>printf %s '{ $text }' | sha256sum</code></blockquote>
result-won-forfeited = 🏆 <b>Hai vinto</b> a tavolino: { $name } non giocava da almeno 14 giorni
result-lost-forfeited = ⌛ <b>Vince { $name }</b> a tavolino: non giocavi da almeno 14 giorni
result-won-on_time = 🏆 <b>Hai vinto</b> per tempo scaduto: { $name } ha usato più tempo di te
result-lost-on_time = ⌛ <b>Vince { $name }</b> per tempo scaduto: hai usato più tempo tu
result-drawn-called_off = ➖ <b>Partita con { $name } annullata</b>: non conta per nessuno
result-tutorial = 🎓 La lezione è finita. Ora sfida qualcuno!
result-tutorial-invited = 🎓 La lezione è finita. Ora torniamo alla tua sfida!
button-sheet = 📝 { $deal }
group-won = 🏆 <b>{ $name }</b> batte { $guest } a Pinnacolo{ $how ->
        [resigned] {" "}per abbandono
        [forfeited] {" "}a tavolino
       *[played] , { $high } a { $low }
    }!
group-drawn = { $how ->
        [called_off] La partita fra { $name } e { $guest } è stata annullata.
       *[played] 🤝 { $name } e { $guest } pareggiano, { $high } a { $low }.
    }
group-unrated = <i>Non vale per la classifica: fra due persone contano cinque partite al giorno.</i>
group-one-sided = <i>Qualcuno non ha giocato nemmeno una carta, quindi in classifica conta solo per chi perde.</i>
group-earlier = { $count ->
        [one] Poco prima ne hanno finita un’altra.
       *[other] Poco prima ne hanno finite altre { $count }.
    }
