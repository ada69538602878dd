## How a meeting stands. Each is the first line of its message, and a note on the table.

meeting-proposed = 🕰 { $mine ->
        [yes] { $now ->
                [yes] Hai chiesto a { $name } di giocare adesso.
               *[no] Hai proposto a { $name } di giocare { $bold }{ $time }{ $end }.
            }
       *[no] { $now ->
                [yes] { $bold }{ $name } ha voglia di giocare adesso.{ $end }
               *[no] { $name } ti propone di giocare { $bold }{ $time }{ $end }.
            }
    }
meeting-agreed = 🤝 Tu e { $name } vi trovate { $bold }{ $time }{ $end }.
meeting-begun = { $came ->
        [yes] 👋 { $bold }{ $name } ha raggiunto il tavolo.{ $end }
       *[no] 🕰 Ho chiamato { $name }, ma non c’è ancora.
    }
meeting-held = Ho chiamato al tavolo te e { $name } { $time }.
meeting-declined = { $mine ->
        [yes] { $name } non può giocare { $now ->
                [yes] in questo momento
               *[no] { $time }
            }. Magari a un’altra ora?
       *[no] Hai detto a { $name } che non puoi giocare { $now ->
                [yes] in questo momento
               *[no] { $time }
            }.
    }
meeting-withdrawn = { $mine ->
        [yes] Hai ritirato la proposta fatta a { $name }.
       *[no] { $name } ha ritirato la proposta di giocare.
    }
meeting-cancelled = L’appuntamento di { $time } con { $name } è annullato.
meeting-lapsed = { $mine ->
        [yes] { $name } non ha risposto in tempo per giocare { $time }.
       *[no] { $name } ti aveva proposto di giocare { $time }, ma ormai l’ora è passata.
    }
meeting-missed = Mi dispiace: { $time } ero fuori servizio, e non ho potuto chiamare al tavolo te e { $name }. Troviamo un altro momento?
meeting-failed = Mi dispiace: non ho potuto dare le carte per l’appuntamento di { $time } con { $name }. Per ora non potete cominciare un’altra partita.
meeting-done = { $state ->
        [proposed] Fatto! Ti avviso quando { $name } risponde.
        [agreed] D’accordo! Quando è ora, vi chiamo io.
        [begun] Buona partita! Ho chiamato { $name } al tavolo.
       *[other] Va bene, sarà per un’altra volta.
    }
meeting-gone = Questo appuntamento è annullato.
meeting-will-ring = Quando è ora, vi chiamo io.
meeting-will-deal = Quando vi trovate, do le carte per una nuova partita.
meeting-time = 🔔 { $bold }È ora!{ $end }

## Choosing a time

meeting-question =
    🕰 { $bold }Quando vuoi giocare con { $name }?{ $end }
    Se siete d’accordo, vi chiamo io al tavolo.
meeting-list = <b>A che ora?</b> Tocca il numero.
meeting-listed-time = <b>{ $number })</b> { $time }
meeting-confirm =
    Lo propongo a { $name }?
    🕰 <b>{ $time }</b>
meeting-replaces = Un nuovo orario prende il posto di quello fissato: { $time }.
button-plans = 🕰 Appuntamenti, assenze
button-meet-now = Giochiamo adesso
button-meet-now-short = Adesso
button-meet-choose = Scelgo un orario…
button-meet-earlier = ‹ Prima
button-meet-later = Più tardi ›
button-meet-half-before = −30 minuti
button-meet-half-after = +30 minuti
button-meet-day-before = Giorno prima
button-meet-day-after = Giorno dopo
button-meet-propose = Sì, proponilo
button-meet-agree = Sì, volentieri
button-meet-other = Un altro orario…
button-meet-decline = Mi spiace, non posso
button-meet-cancel = Annulla l’appuntamento
button-meet-answer = 🕰 Rispondi
button-meet-here = 👋 Eccomi
button-meet-tomorrow = 🕰 Domani, stessa ora

## Being away

away-mine = 🌴 Sei via fino al giorno { $bold }{ $date }{ $end }.
away-theirs = 🌴 { $name } è via fino al giorno { $date }.
away-listed = Via fino al giorno { $date }
away-waited-out = { away-theirs } Aspetti da 14 giorni: puoi aspettare ancora, o annullare la partita da «Altro», «Appuntamenti, assenze».
away-about = 🌴 { $bold }Vai via per un po’?{ $end } Dico a chi gioca con te quando torni, e non ti mando promemoria né solleciti. Le partite amichevoli ti aspettano; quelle di un gruppo o di un torneo no.
away-limits = Al ritorno hai almeno 4 giorni per giocare in ogni amichevole. Chi aspetta la tua mossa da 14 giorni può annullare la partita, e non vince nessuno. Dopo 44 giorni ti avviso anche se sei via, e dopo altri 4 può vincerla a tavolino. Gli appuntamenti che cadono mentre sei via vengono annullati.
away-in-groups = ⚠️ Le partite di gruppo o di torneo con { $names } non aspettano: lì il tempo corre come sempre.
away-too-late = ⚠️ È tardi per mettere in pausa la partita con { $names }: per non perderla a tavolino serve una tua mossa.
away-question = { $bold }Per quanto tempo, da oggi?{ $end }
away-wish = Fai con calma. Puoi giocare lo stesso quando ti va, e tornare prima.
away-over = 👋 Che bello riaverti al tavolo! Chi gioca con te non vede più che sei via.
away-stop-question = { $bold }Vuoi annullare la partita con { $name }?{ $end } Finisce qui, e non conta per nessuno. Puoi anche aspettare che torni.
button-away = 🌴 Sono via…
button-away-short = 🌴 Sono via
button-away-days = { $days ->
        [1] 1 giorno
        [7] 1 settimana
        [14] 2 settimane
        [21] 3 settimane
       *[other] { $days } giorni
    }
button-away-change = Cambio la data…
button-away-back = Sono di nuovo qui
button-away-stop = Annulla la partita…
button-away-stop-yes = Sì, annullala

refused-no_meetings = Gli appuntamenti sono per le partite tra due persone.
refused-bad_meeting_time = Scegli un orario che non sia già passato, entro 30 giorni.
refused-meeting_changed = La proposta è cambiata: guarda quella nuova.
refused-meeting_closed = Questa proposta non vale più.
refused-too_many_proposals = Hai già fatto tre proposte di fila. Aspettane una sua, o riprova tra qualche ora.
refused-bad_absence = Puoi stare via da 1 a 30 giorni.
refused-opponent_is_away = È via, quindi non disturbo. Sul tavolo c’è scritto quando torna.
refused-still_waiting = Puoi annullarla solo mentre è via, se aspetti la sua mossa da 14 giorni.

privacy-plans =
    <b>Appuntamenti e assenze</b>
    Conservo l’ultimo appuntamento con ogni persona, che vedete solo voi due; la data fino a cui sei via, che vede chi ha giocato con te; e il fuso orario in cui hai usato l’app l’ultima volta, che non mostro a nessuno. /dimenticami cancella tutto.

## The app

app-plans = Appuntamenti, assenze
app-meetings = I tuoi appuntamenti
app-meeting = Giocare insieme
app-meet-now = { button-meet-now }
app-meet-time = Scegli un orario
app-meet-other = Un altro orario
app-meet-day = Giorno
app-meet-hour = Ora, sul tuo orologio
app-meet-propose = Proponi questo orario
app-meet-agree = { button-meet-agree }
app-meet-decline = { button-meet-decline }
app-meet-cancel = { button-meet-cancel }
app-meet-tomorrow = Domani, stessa ora
app-absence = Sono via
app-absence-title = Quando sei via
app-absence-length = Per quanto tempo, da oggi?
app-absence-back = { button-away-back }
app-absence-limits = Quanto aspetta una partita
