## La pagina di chi ospita il bot

not-admin =
    Questa pagina è per chi ospita il bot. Il tuo identificativo di Telegram è <code>{ $quoted }</code>.
    Se lo ospiti tu, usa <code>pinnacolo setup</code>, oppure imposta <code>PINNACOLO_ADMINS={ $quoted }</code> e riavvia il bot.
admin = 🛠 <b>Gestione</b> · { $time }
admin-today = <b>Oggi</b>
admin-month = <b>Questo mese</b>
admin-activity =
    Persone: { $people }
    Partite: iniziate { $begun }, finite { $ended }
admin-open = Partite aperte: { $count }
admin-lag = Ritardo d’invio: { $seconds } s, { $count } in coda
admin-errors = Errori: { $today } oggi, { $month } nel mese
admin-backup = Ultimo backup: { $time }
admin-no-backup = Ultimo backup: { $backups ->
        [off] nessuno, sono disattivati
        [postgres] con PostgreSQL li fai tu
       *[daily] ⚠️ ancora nessuno
    }
admin-set-aside = ⚠️ Partite messe da parte: { $count }. <code>pinnacolo doctor</code> dice perché.
admin-stalled = ⚠️ Fermo: <code>{ $parts }</code>. Guarda il log.
admin-going-out = 📣 Annuncio in corso: finora { $count }.
admin-usage =
    Non ho capito. Puoi scrivere:
    <code>/admin</code> · la tua pagina
    <code>/admin 123456789</code> o <code>/admin @nome</code> · una persona
    <code>/admin ban @nome</code>, <code>/admin unban @nome</code>
    <code>/admin annuncia</code> e il tuo testo
button-admin = 🛠 Gestione
button-asking = Richieste ({ $count })
button-people = Persone
button-banned = Esclusi ({ $count })
button-announce = Annuncia…
button-announcement = Annuncio
button-refresh = Aggiorna
button-previous = ‹ Prima
button-next = Dopo ›

## Persone

admin-people = <b>Persone</b>, dalla più recente. Toccane una, o scrivi /admin con un identificativo o uno username.
admin-asking = <b>Chiedono di entrare.</b> Tocca un nome per decidere.
admin-banned = <b>Persone escluse.</b> Tocca un nome per riammettere.
admin-nobody = Qui non c’è nessuno.
person-id = id <code>{ $id }</code>
person-status = { $status ->
        [admin] Gestisce il bot.
        [banned] ⛔ Persona esclusa.
        [unknown] Non ha mai scritto al bot, o ha cancellato i suoi dati.
        [asked] 🔔 <b>Chiede di entrare.</b> Nel dubbio, fatti dire il suo id.
        [admitted] ✅ Ha l’accesso: può sfidare chiunque.
        [refused] Non ha l’accesso: può giocare solo su invito.
        [guest] Può giocare solo su invito.
       *[member] Può giocare.
    }
ban-question = <b>Escludo questa persona?</b> Non potrà più giocare e i suoi inviti si chiudono. { $count ->
        [0] {""}
        [one] La sua partita aperta è annullata per sempre.
       *[other] Le sue { $count } partite aperte sono annullate per sempre.
    }
button-let-in = Fai entrare
button-turn-away-asked = Non far entrare
button-turn-away-admitted = Togli l’accesso
button-ban = Escludi…
button-ban-yes = Sì, escludi
button-ban-no = No, lascia stare
button-unban = Riammetti

## Un bot privato

private-bot =
    🔒 Questo bot è privato: si gioca solo su invito. Le tue partite, se ne hai, sono in /partite.

    Il tuo identificativo di Telegram è <code>{ $id }</code>. { $asked ->
        [yes] Chi ospita il bot ha la tua richiesta: se ti fa entrare, ti scrivo.
       *[no] Per entrare, comunicalo a chi ospita il bot.
    }
group-private = Questo bot è privato: si gioca solo su invito. Per chiedere di entrare, apri @{ $bot } e premi Avvia.
unbanned = ✅ Chi ospita il bot ha tolto la tua esclusione. Tocca /start per riprendere.
admitted = ✅ Chi ospita il bot ti ha dato l’accesso.

## Annunci

announcement = 📣 <b>Da chi ospita il bot</b>
announcement-asking = <b>Scrivi l’annuncio</b> nel prossimo messaggio, come testo semplice. Lo rivedrai prima che arrivi a qualcuno.
announcement-draft = <b>Lo mando a { $count ->
        [one] una persona
       *[other] { $count } persone
    }?</b> Arriva senza suono e non si può ritirare.
announcement-discarded = Non inviato.
announcement-sending = Lo sto inviando, dando la precedenza alle partite. /admin mostra a che punto è.
announcement-sent = ✅ Inviato a { $count ->
        [one] una persona
       *[other] { $count } persone
    }.
announcement-stopped = Fermato dopo { $count ->
        [one] una persona
       *[other] { $count } persone
    }.
button-announcement-send = Sì, invia
button-announcement-cancel = Annulla
button-announcement-stop = Ferma l’invio

## Allarmi: al massimo uno al giorno per tipo

alarm-set_aside =
    ⚠️ <b>Qualcosa non ha funzionato e l’ho messo da parte.</b> Il resto va avanti. Il log dice che cosa, e <code>pinnacolo doctor</code> indica le righe danneggiate.
    Per oggi non ti scrivo di altri casi: li conta /admin.
alarm-stall =
    ⚠️ <b>Una parte del bot si è fermata:</b> <code>{ $quoted }</code>. Il log dice di più, e /admin mostra se è ancora ferma.
    Per oggi non ti scrivo di altri blocchi.
alarm-backup = ⚠️ <b>Il backup di oggi non è riuscito.</b> Quelli precedenti restano, e riprovo ogni ora. Il log dice perché, e /admin mostra l’ultimo riuscito.
