## Menus

welcome =
    🃏 <b>Ciao { $name }, giochiamo a Pinnacolo?</b>
    È il pinochle a due, con prese e dichiarazioni: non è la Pinnacola.

    Sfida chi vuoi con un link. Le tue carte le vedi solo tu, si gioca con un tocco e la partita ti aspetta anche per giorni.
help =
    <b>Come si gioca qui</b>
    I pulsanti sotto il tavolo sono le tue carte, un seme per riga e l’atout in cima. Toccane una per giocarla; a pescare ci penso io.

    • carta dichiarata, scoperta in tavola
    ×2 hai tutte e due le copie
    ⊘ ora non si può giocare: toccala per sapere perché

    /sfida · crea un invito
    /computer · gioca contro il computer
    /partite · riprendi una partita
    /impara · una smazzata guidata
    /regole · le regole del gioco
    /statistiche e /storico · com’è andata finora
    /impostazioni · tavolo, lingua, promemoria
    /esporta · l’ultima partita finita, in un file
    /abbandona · lascia una partita
    /privacy · i tuoi dati
pointer = Qui si gioca con i pulsanti. Prova /sfida, /partite o /aiuto.
apology = Scusa, qualcosa è andato storto e non ho potuto farlo. Le tue partite sono salve: riprova, o aprile da /partite.
resign-which = Quale partita vuoi abbandonare?
resign-question = <b>Vuoi abbandonare la partita con { $name }?</b> La vittoria sarà sua.
resign-done = Partita abbandonata.
resign-kept = Si continua a giocare.
export = La tua partita con { $name }, carta per carta. Si rilegge con <code>pinnacolo replay</code>.
button-challenge = Sfida qualcuno
button-games = Le mie partite
button-rules = Regole
button-resign = Abbandona…
button-resign-yes = Sì, abbandono
button-resign-no = No, continuo
button-match = { $my_turn ->
        [yes] Tocca a te
       *[no] In attesa
    } · { $name } · { $mine }–{ $theirs }
erased-name = Ex giocatore
games = { $count ->
        [0] Non hai partite aperte.
        [one] <b>Hai una partita aperta.</b> Toccala per riprenderla.
       *[other] <b>Hai { $count } partite aperte.</b> Toccane una per riprenderla.
    }
resign-or-call-off = Non hai ancora giocato una carta, quindi puoi anche annullarla: così non conta per nessuno.
called-off = Hai annullato la partita.
blank-name = 👤 Senza nome
games-received = { $count ->
        [one] 📨 Una sfida aspetta la tua risposta.
       *[other] 📨 { $count } sfide aspettano la tua risposta.
    }
games-match = { $number }. { $name }, { $target ->
        [0] una smazzata
       *[other] a { $target }
    }, inizio { $date }
button-ask-to-call-off = Annulla la partita…
history = { $count ->
        [0] Qui non ci sono ancora partite finite.
       *[other] <b>Le tue partite finite.</b> Toccane una per rileggere i punti o esportarla.
    }
stats-none = Le statistiche arrivano con la prima partita finita.
stats =
    📊 <b>Le tue statistiche</b>
    Vinte <b>{ $won }</b> · perse <b>{ $lost }</b> · pari <b>{ $drawn }</b>
stats-best = Miglior smazzata: <b>{ $points }</b> punti
stats-melds = Dichiarazioni: { $melds }
stats-opponents = <b>Testa a testa</b> (vinte–perse)
stats-opponent = { $name }: { $won }–{ $lost }{ $drawn ->
        [0] {""}
       *[other] , pari { $drawn }
    }
button-tutorial = 🎓 Impara in 5 minuti
button-stats = Statistiche
button-history = Partite finite
button-settings = Impostazioni
button-back = ‹ Indietro
button-done = Fatto
button-newer = ‹ Più recenti
button-older = Più vecchie ›
button-past-match = { $outcome } { $name } · { $mine }–{ $theirs } · { $date }
