### Messages between the two players of a match.

button-talk = 💬 Di’ qualcosa
button-talk-send = Invia a { $name }
button-talk-drop = Non inviare il messaggio
button-talk-answer = Rispondi o silenzia
button-talk-from = 💬 Da { $name }
button-talk-mute = 🔕 Silenzia
button-talk-unmute = 🔔 Riattiva
button-talk-agree = Sì, scriviamoci
button-talk-disagree = Solo frasi pronte

talk-how = 💬 Per parlare con { $name }, scrivi pure qui. O manda un vocale.
talk-muted = 🔕 Hai silenziato i messaggi e le battute di tutti.
talk-only-muting = Quella partita è finita. Per silenziare i messaggi ci sono le impostazioni, qui sotto.
talk-draft = ✉️ { $bold }Ancora da inviare:{ $end } { $quoted }
talk-quoted = { $kind ->
        [sticker] (sticker)
        [voice] (vocale)
       *[text] «{ $quoted }»
    }
talk-sent = ✓ Inviato. Arriva a { $name }, se riceve i messaggi.
talk-lapsed = ⌛ Il tuo messaggio non è partito. Riscrivilo, poi tocca il pulsante.
talk-too-late = La partita con { $name } è finita, quindi il messaggio non è partito. Li porto solo mentre si gioca: fate la rivincita, o scrivetevi direttamente.

talk-written = 💬 { $name } ti ha scritto: guarda sopra il tavolo ↑
talk-from = 💬 <b>{ $name }</b>
talk-refused-sticker = 💬 { $name } ti ha mandato uno sticker, ma Telegram non me lo lascia passare.
talk-refused-voice = 💬 { $name } ti ha mandato un vocale, ma Telegram non me lo lascia passare. Forse le tue impostazioni di privacy bloccano i vocali.
talk-news-sticker = Sticker in chat, da { $name }.
talk-news-voice = Vocale in chat, da { $name }.
talk-news-asks = { $name } ti propone di scrivervi mentre giocate. Decidi tu.
talk-news-agrees = { $name } ha detto di sì: ora potete scrivervi.

talk-agreed-nobody = Hai incontrato { $name } in un gruppo: per scrivervi serve il sì di entrambi. Intanto ci sono le frasi pronte.
talk-agreed-mine = Tu hai detto di sì. Finché non lo dice anche { $name }, ci sono le frasi pronte.
talk-agreed-theirs = { $name } ti propone di scrivervi. Manca solo il tuo sì.

refused-phrases_only = Non è partito: giocate insieme grazie a un gruppo, e per scrivervi serve il sì di entrambi. Intanto ci sono le frasi pronte.
refused-nobody_to_write_to = I messaggi sono per le partite tra due persone.
refused-empty_message = Non c’è niente da inviare.
refused-message_too_long = È troppo lungo: in un messaggio stanno al massimo 500 caratteri.
refused-too_many_messages = Non è partito: sono tanti tutti insieme. Dopo dieci di fila, ne passo uno ogni sei secondi.
refused-cannot_be_sent = Questo non posso passarlo: solo parole, sticker e vocali.
refused-draft_full = Tengo cinque messaggi alla volta. Invia quelli, poi riscrivi il resto.
refused-draft_gone = Quel messaggio è già partito, oppure è cambiato o scaduto.

privacy-talk =
    <b>I messaggi a chi gioca con te</b>
    Tengo le tue parole, o il riferimento di Telegram a uno sticker o a un vocale, solo finché non arrivano, e al massimo un minuto oltre la fine della partita. Quello che scrivi e non invii sparisce dieci minuti dopo l’ultima riga. Non finiscono mai nei log, a chi guarda o in un file esportato, ma una copia di sicurezza fatta mentre un messaggio aspetta lo contiene finché la copia esiste. Annoto anche quando hai mandato o ricevuto l’ultimo, e con chi hai accettato di scriverti. /dimenticami cancella tutti quelli in attesa, tuoi o per te.

app-talk = Parla
app-talk-title = Di’ qualcosa
app-talk-field = Il tuo messaggio
app-talk-send = Invia
app-talk-mute = Silenzia i messaggi
app-talk-unmute = Silenziati: riattiva i messaggi
app-talk-agree = { button-talk-agree }
app-talk-disagree = { button-talk-disagree }
