## Menus

welcome =
    🃏 <b>Ciao { $name }, giochiamo a Pinnacolo?</b>
    È un gioco di carte in due. { the-game }

    Sfida chi vuoi con un link. Le tue carte le vedi solo tu, si gioca con un tocco e la partita ti aspetta anche per giorni.
help =
    <b>Come si gioca qui</b>
    I pulsanti sotto il tavolo sono le tue carte, un seme per riga e l’atout in cima. Toccane una per giocarla; a pescare ci penso io.

    Nell’immagine, le carte gialle con la stella si possono dichiarare, quelle più in alto le hai già dichiarate e quelle grigie ora non si possono giocare.

    Sui pulsanti:
    ⊘ ora non si può giocare: toccala per sapere perché
    • carta dichiarata, scoperta in tavola
    ×2 hai tutte e due le copie

    /sfida · crea un invito
    /computer · gioca contro il computer
    /oggi · la smazzata del giorno
    /partite · riprendi una partita
    /impara · una smazzata guidata
    /regole · le regole del gioco
    /statistiche e /storico · com’è andata finora
    /classifica e /torneo · in un gruppo
    /impostazioni · tavolo, lingua, promemoria
    /esporta · l’ultima partita finita, in un file
    /abbandona · lascia una partita
    /privacy · i tuoi dati
no-account = Non ho più i tuoi dati, quindi quel pulsante non funziona.
welcome-back = 🃏 <b>Giochiamo a Pinnacolo?</b> Puoi ricominciare da capo quando vuoi.
button-start-again = Ricomincio
pointer = Qui si gioca con i pulsanti. Prova /sfida, /partite o /aiuto.
apology = Scusa, qualcosa è andato storto e non ho potuto farlo. Le tue partite sono al sicuro: riprova, o aprile da /partite.
match-set-aside = ⚠️ <b>Mi spiace: non riesco a leggere una tua partita con { the-name },</b> e l’ho messa da parte. Nessuno la perde, e tornerà se chi ospita il bot la ripara.
match-back = ✅ <b>La partita con { the-name } è riparata</b> e riprende da dov’era.
resign-which = Quale partita vuoi abbandonare?
resign-question =
    <b>Vuoi abbandonare la partita con { the-name }?</b> La vittoria sarà sua.
    Ora i punti sono: tu { $mine }, { $name } { $theirs }.
resign-done = Partita abbandonata.
resign-kept = La partita continua.
claim-question = { $bold }Vuoi vincere a tavolino contro { $name }?{ $end } La partita finisce qui, come sua sconfitta, e non si può più riprendere.
claim-or-call-off = Oppure puoi annullarla: così non conta per nessuno.
claim-done = Hai chiuso la partita a tavolino.
export =
    La partita con { the-name } finita il giorno { $date }, carta per carta: tu { $mine }, { $name } { $theirs }.
    Si rilegge con <code>pinnacolo replay</code>. Le altre sono in /storico.
button-challenge = Sfida qualcuno
button-games = Partite
button-rules = Regole
button-resign = Abbandona…
button-resign-yes = Sì, abbandono
button-resign-no = No, continuo
button-claim-yes = Sì, vinco a tavolino
button-claim-no = No, aspetto ancora
button-back-to-table = ‹ Torna al tavolo
button-match = { $my_turn ->
        [yes] Tocca a te
       *[no] In attesa
    }: { $name }
button-match-brief = { $my_turn ->
        [yes] 🟢
       *[no] ⏳
    } { $name }
games = { $count ->
        [0] Non hai partite aperte.
        [one] <b>Hai una partita aperta.</b> Toccala per riprenderla.
       *[other] <b>Hai { $count } partite aperte.</b> Toccane una per riprenderla.
    }
resign-or-call-off = Non hai ancora giocato una carta, quindi puoi anche annullarla: così non conta per nessuno.
called-off = Hai annullato la partita.
games-received = { $count ->
        [one] 📨 Una sfida aspetta la tua risposta.
       *[other] 📨 { $count } sfide aspettano la tua risposta.
    }
games-match = <b>{ $name }{ $mark }</b> { $theirs }, tu { $mine }
games-namesake = { games-match } · { $target ->
        [0] una smazzata
       *[other] a { $target }
    } · { $date }
history = { $count ->
        [0] Qui non ci sono ancora partite finite.
       *[other] <b>Le tue partite finite.</b> Toccane una per rileggere i punti o esportarla.
    }
history-icon = { $outcome ->
        [won] 🏆
        [lost] { $how ->
                [resigned] 🏳
                [forfeited] ⌛
                [on_time] ⌛
               *[played] 🏁
            }
        [drawn] 🤝
       *[called_off] ➖
    }
history-outcome = { $outcome ->
        [won] { $how ->
                [resigned] vinta per abbandono
                [forfeited] vinta a tavolino
                [on_time] vinta per tempo scaduto
               *[played] vinta
            }
        [lost] { $how ->
                [resigned] abbandonata
                [forfeited] persa a tavolino
                [on_time] persa per tempo scaduto
               *[played] persa
            }
        [drawn] pari
       *[called_off] annullata
    }
history-match = { $number }. { $date }: <b>{ history-outcome }</b>. Tu { $mine }, { $name } { $theirs }
stats-none = Le statistiche arrivano con la prima partita finita.
stats = 📊 <b>Le tue statistiche</b>
stats-people = { $bold }Contro le persone{ $end }
stats-computer = { $bold }Contro il computer{ $end }
stats-circles = { $bold }Nei tuoi circoli{ $end }
stats-lately = Le ultime, in ordine: { $marks }
stats-called-off = Annullate, che non contano: { $count }
stats-totals = Vinte { $bold }{ $won }{ $end } · perse { $bold }{ $lost }{ $end } · pari { $bold }{ $drawn }{ $end }
stats-best = Miglior smazzata: { $bold }{ $points }{ $end } punti
stats-melds = Dichiarazioni: { $melds }
stats-opponents = Testa a testa (vinte–perse):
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
button-newer = ‹ Recenti
button-older = Vecchie ›
button-past-match = { $icon } { $name }

## Before Start, and on the bot's profile: plain text, of 512 and 120 characters at most

description =
    Il Pinnacolo è un gioco di carte in due. { the-game }

    Sfida chi vuoi con un link, o gioca contro il computer. Le tue carte le vedi solo tu, si gioca con un tocco e la partita ti aspetta anche per giorni.

    Non lo conosci? Lo impari in 5 minuti. Premi Avvia per cominciare.
short-description = Il pinochle a due, a distanza: sfida chi vuoi e gioca con un tocco.
