settings =
    ⚙️ <b>Impostazioni</b>
    Tocca una voce per cambiarla. «Carte a parole» serve a chi usa un lettore di schermo.

    Regole delle tue sfide:
language-auto = Auto (come Telegram)
language = Italiano
setting-pictures = Tavolo con immagine
setting-four_colours = Semi a quattro colori
setting-large_cards = Carte più leggibili
setting-spoken = Carte a parole
setting-confirm = Conferma ogni carta
setting-auto_play = Gioca carte obbligate
setting-reminders = Promemoria
setting-remarks = Messaggi e battute
setting-photo = Mostra la mia foto
button-default-terms = Regole delle mie sfide…
button-blocked = Persone bloccate ({ $count })
button-unblock = Sblocca { $name }
blocked = { $count ->
        [0] Non hai bloccato nessuno.
       *[other] Non ricevi le sfide di queste persone.
    }

## Privacy

privacy =
    🔐 <b>Che cosa conservo</b>
    Il tuo identificativo di Telegram, il nome, lo username e la lingua; le impostazioni, se l’ultima volta hai giocato nell’app e se ti ha già proposto la sua icona; gli inviti, con il nome di chi inviti; le persone che blocchi; le partite, con le carte, le mosse e gli orari; i gruppi in cui mi usi, con i tuoi punteggi, tornei e avvisi; le tue smazzate del giorno. Non conservo numeri di telefono. Di un messaggio, una volta letto, restano per due giorni solo numero, mittente e ora. Sul tuo dispositivo l’app annota la lingua, i suoni, la disposizione delle carte e fin dove hai visto ogni partita.

    <b>Chi lo vede</b>
    Il tuo nome lo vede chi gioca con te o apre un tuo invito, e il gruppo in cui scegli di giocare: con una sfida, un torneo o il suo pulsante per la smazzata del giorno. Quel gruppo vede i risultati che fai lì, il tuo punteggio e come vai nella smazzata del giorno, e può guardare le carte scoperte di quelle partite. Chi ospita il bot può leggere tutto l’archivio.

    <b>Per cancellarlo</b>
    /dimenticami chiude le tue partite, ti ritira dai tornei e ti cancella dall’archivio. Ad avversari e circoli restano i risultati, senza il tuo nome. Restano anche i messaggi e i file già inviati, le copie di sicurezza di chi ospita il bot e il tuo identificativo, nei suoi log e in un’eventuale esclusione. Resta un segno cifrato, perché il ripristino di una copia non ti faccia ricomparire. Un altro impedisce di rigiocare la stessa smazzata del giorno.
privacy-photo =
    <b>La tua foto</b>
    Nell’app, la tua foto di Telegram la vede chi ha giocato con te e chi fa parte di un gruppo in cui giochi. Chi blocchi non la vede più, e da /impostazioni puoi nasconderla a tutti. Non la salvo mai: la tengo in memoria per un’ora circa. Dopo /dimenticami non la mostro più a nessuno.
privacy-backups =
    <b>Copie di sicurezza</b>
    Ogni giorno copio l’archivio per chi ospita il bot, e cancello ogni mia copia dopo { $days } giorni.
forget-question =
    <b>Cancello tutti i tuoi dati?</b>
    Spariscono nome, impostazioni, inviti, statistiche e posti in classifiche e tornei, e non si torna indietro. { $count ->
        [0] {""}
        [one] La partita aperta conta come abbandonata.
       *[other] Le { $count } partite aperte contano come abbandonate.
    }
forget-done = Fatto: ho cancellato i tuoi dati. Se mi scrivi ancora, si riparte da zero.
forget-kept = Non ho cancellato nulla.
button-forget-yes = Sì, cancella tutto
button-forget-no = No, lascia stare
