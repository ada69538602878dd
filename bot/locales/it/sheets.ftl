## Score sheets. A row's label has 14 characters at most.

sheet-title = 📝 <b>Smazzata { $deal } con { $name }</b>
sheet-you = Tu
sheet-melds = Dichiarazioni
sheet-cards = Carte prese
sheet-last-trick = Ultima presa
sheet-rounding = Arrotondamento
sheet-deal = Smazzata
sheet-total = Totale
sheet-declared = { $mine ->
        [yes] Hai dichiarato
       *[no] { $name } ha dichiarato
    }: { $melds }
sheet-last-cards = Ultima presa: { $mine ->
        [yes] tua
       *[no] di { $name }
    } ({ $cards })
sheet-next = Si continua: la smazzata { $deal } è già in tavola.
result-won-played = 🏆 <b>Hai vinto</b> { $mine } a { $theirs } contro { $name }!
result-lost-played = 🏁 <b>Vince { $name }</b>, { $theirs } a { $mine }
result-drawn-played = 🤝 <b>Pareggio</b> con { $name }: { $mine } a { $theirs }
result-won-resigned = 🏆 <b>Hai vinto</b>: { $name } abbandona sul { $mine } a { $theirs }
result-lost-resigned = 🏳 Hai abbandonato sul { $mine } a { $theirs }: <b>vince { $name }</b>
result-record = Partite vinte: tu { $won }, { $name } { $lost }{ $drawn ->
        [0] {""}
       *[other] {" "}· pareggi { $drawn }
    }
button-rematch = Rivincita
button-export = Esporta la partita
sheet-proof =
    <blockquote expandable>🔏 <b>Verifica del mazzo</b>
    L’impronta mostrata all’inizio della smazzata è lo SHA-256 del mazzo, che ora si può aprire.
    <code>{ $fingerprint }</code>
    <code>printf %s '{ $text }' | sha256sum</code></blockquote>
result-won-forfeited = 🏆 <b>Hai vinto</b> a tavolino: { $name } non giocava da 14 giorni
result-lost-forfeited = ⌛ <b>Vince { $name }</b> a tavolino, dopo 14 giorni di attesa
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
