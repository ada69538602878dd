## Score sheets and results. A name stands by its own number.

sheet-title = 📝 { $bold }Smazzata { $deal } con { the-name }{ $end }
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
result-won-played = 🏆 { $bold }Hai vinto{ $end } { $mine } a { $theirs } contro { the-name }!
result-lost-played = 🏁 { $bold }Vince { the-name }{ $end }, { $theirs } a { $mine }
result-drawn-played = 🤝 { $bold }Pareggio{ $end } con { the-name }: { $mine } a { $theirs }
result-won-resigned = 🏆 { $bold }Hai vinto{ $end }: { $name } ha abbandonato la partita
result-lost-resigned = 🏳 Hai abbandonato: { $bold }vince { the-name }{ $end }
result-record = Partite vinte: tu { $won }, { $name } { $lost }{ $drawn ->
        [0] {""}
       *[other] {" "}· pareggi { $drawn }
    }
button-rematch = Rivincita
button-export = Esporta
button-result-more = Altro…
result-won-forfeited = 🏆 { $bold }Hai vinto{ $end } a tavolino: { $name } non giocava da almeno 14 giorni
result-lost-forfeited = ⌛ { $bold }Vince { $name }{ $end } a tavolino: non giocavi da almeno 14 giorni
result-won-on_time = 🏆 { $bold }Hai vinto{ $end } per tempo scaduto: { $name } ha usato più tempo di te
result-lost-on_time = ⌛ { $bold }Vince { $name }{ $end } per tempo scaduto: hai usato più tempo tu
result-drawn-called_off = ➖ { $bold }Partita con { $name } annullata{ $end }: non conta per nessuno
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

## Fair deal, in the chat and in the app

button-fair-deal = Gioco pulito
button-fair-deal-of = 🔏 { $deal }
fair-title = 🔏 { $bold }Gioco pulito{ $end } · smazzata { $deal } con { the-name }
fair-about = Mescolo prima di dare le carte, e questo codice è come un sigillo sul mazzo: se qualcuno cambiasse l’ordine delle carte, non tornerebbe più.
fair-fingerprint =
    L’impronta del mazzo:
    <code>{ $fingerprint }</code>
fair-keep = Non devi fare niente. Questo messaggio resta com’è, e a fine smazzata «Gioco pulito» ti mostra il mazzo.
fair-sealed = Non devi fare niente. Altri stanno giocando con lo stesso mazzo, quindi «Gioco pulito» te lo mostra dal giorno { $date }.
fair-opened = La smazzata è finita, ed ecco il mazzo. Su un computer, questo comando deve dare la stessa impronta vista durante il gioco.
fair-command = <code>printf %s '{ $text }' | sha256sum</code>
fair-others = Per un’altra smazzata, tocca il suo numero.
app-fair-deal = { button-fair-deal }
app-fair-about = { fair-about }
app-fair-later = Non devi fare niente. Il mazzo compare qui quando nessuno può più giocarlo.
app-fair-none = Questa smazzata è di prova, con un mazzo già noto, quindi non ha un’impronta.
app-fair-opened = { fair-opened }
app-fingerprint = L’impronta del mazzo
app-keep-fingerprint = Conservala in chat
toast-fingerprint-kept = L’impronta è nella tua chat, e lì resta.
