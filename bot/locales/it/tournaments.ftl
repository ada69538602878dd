## The card

format = { $format ->
        [knockout] Eliminazione diretta
        [swiss] Alla svizzera
       *[round_robin] Tutti contro tutti
    }
tournament = 🏆 { $bold }Torneo { $format ->
        [knockout] a eliminazione diretta
        [swiss] svizzero
       *[round_robin] all’italiana, tutti contro tutti
    }{ $end }
round-length = { $minutes ->
        [60] 1 ora
        [1440] 1 giorno
        [4320] 3 giorni
        [10080] 7 giorni
       *[other] { $minutes } minuti
    }
tournament-round-length = Tempo per turno: { round-length }
entrants = { $count ->
        [0] Ancora nessun iscritto.
       *[other] { $bold }Iscritti: { $count }{ $end }
    }
entrants-here = { $bold }Presenti: { $here } su { $count }{ $end }
entrant = { $place }. { $name }{ $here ->
        [yes] {" "}✅
       *[no] {""}
    }
plan-starts = 🕘 Si comincia: { $bold }{ $date }{ $end }
plan-ends = { $bold }{ $rounds } turni{ $end }: si finisce verso le { $bold }{ $date }{ $end }.
plan-lasts = { $bold }{ $rounds } turni{ $end }: si finisce circa { $bold }{ $length }{ $end } dopo il via.
plan-length = { $hours ->
        [0] { $minutes } minuti
       *[other] { $hours } { $hours ->
            [one] ora
           *[other] ore
        }{ $minutes ->
            [0] {""}
           *[other] {" "}e { $minutes } minuti
        }
    }
plan-fewer-rounds = ⚠️ Per { $chosen } turni servono { $needed } giocatori, o qualcuno si incontrerebbe due volte.
plan-so-far = Con le sole { $players } persone presenti finora: { $rounds } turni.
plan-swiss = Giochi con chi ha i tuoi punti, mai due volte con la stessa persona. Se restano pochi giocatori, può finire prima.
plan-try-swiss = 💡 È lungo. A uno { $bold }svizzero{ $end } bastano { $rounds } turni, e si gioca tutti fino alla fine. Chi organizza può cambiare.
plan-long-match = ⚠️ Una smazzata dura circa 10 minuti: una partita più lunga rischia di finire per tempo scaduto.
entries-open = Da { $fewest } a { $most } giocatori. Chi organizza dà il via, entro il giorno { $date }.
entries-scheduled = Da { $fewest } a { $most } giocatori. Un quarto d’ora prima faccio l’appello.
entries-check-in = ✋ { $bold }Chi c’è?{ $end } Si comincia alle { $bold }{ $date }{ $end } con chi risponde, se siete almeno in { $fewest }.
latecomers = 🚪 In attesa di entrare: { $name }{ $others ->
        [0] {""}
        [one] {" "}e un’altra persona
       *[other] {" "}e altre { $others } persone
    }
round-name = { $after ->
        [0] Finale
        [1] Semifinali
        [2] Quarti di finale
       *[other] Turno { $number } di { $rounds }
    }
round-heading = <b>{ $round }</b>
round-over = <b>{ $round }</b>: tutte le partite sono finite.
round-deadline = ⏰ Scadenza: { $bold }{ $date }{ $end }
round-break = ☕ Pausa. { $round }: alle { $bold }{ $date }{ $end }
round-overtime = ⏰ Tempo supplementare. Ultima scadenza: { $bold }{ $date }{ $end }
pairing-seated = 🃏 { $name } · { $guest }
pairing-playing = 🃏 { $name }{"\u00A0"}{ $first } · { $guest }{"\u00A0"}{ $second }
pairing-played = ✅ { $name }{"\u00A0"}{ $first } · { $guest }{"\u00A0"}{ $second }
pairing-drawn = 🤝 { $name }{"\u00A0"}{ $first } · { $guest }{"\u00A0"}{ $second }
pairing-last_trick = ✅ { $name }{"\u00A0"}{ $first } · { $guest }{"\u00A0"}{ $second }: passa { $name } per l’ultima presa
pairing-resigned = ✅ { $name } batte { $guest } per abbandono
pairing-on_time = ✅ { $name } batte { $guest } per tempo scaduto
pairing-walkover = ✅ { $name } batte { $guest } a tavolino
pairing-awarded = ⚖️ { $name } batte { $guest } d’ufficio
pairing-lot = ✅ { $name } batte { $guest } per sorteggio
pairing-bye = 💤 { $name } { $format ->
        [knockout] passa il turno
        [swiss] riposa, e vale una vittoria
       *[round_robin] riposa
    }
pairing-bye-withdrawn = ➖ { $name } riposava, e ha lasciato il torneo
pairing-void = ➖ { $name } · { $guest }: non giocata
pairing-called_off = ➖ { $name } · { $guest }: annullata
pairing-absent = ➖ { $name } · { $guest }: assenti
tournament-table = { $format ->
        [knockout] { $bold }Classifica{ $end }
       *[other] { $bold }Punti{ $end } (vittoria 2, pareggio 1)
    }
tournament-line = { $place }. { $name }{ $format ->
        [knockout] {""}
        [swiss] : { $points } ({ $opponents })
       *[round_robin] : { $points }
    }{ $withdrawn ->
        [yes] {" "}(fuori)
       *[no] {""}
    }
tournament-out = 🚪 Fuori: { $name }
tournament-opponents = Tra parentesi i punti degli avversari incontrati: decidono loro, a pari punti.
tournament-level = { $format ->
        [swiss] Se sono pari anche quelli
       *[other] A pari punti
    } contano gli scontri diretti, poi chi ha lasciato meno partite a metà.
tournament-cut-short = È finito prima: tra i pochi rimasti si sarebbe ripetuta una partita o un riposo.
lines-left-out = … e { $count } in più
results-page = 🏆 <b>Tutti i risultati</b> · { $page } di { $pages }
ruling-close = ⚖️ Turno { $round }: l’ha chiuso { $name }.
ruling-award = ⚖️ Turno { $round }: { $name } ha fatto vincere { $guest } a tavolino.
ruling-remove = ⚖️ { $round ->
        [0] {""}
       *[other] Turno { $round }:{" "}
    }{ $name } ha escluso { $guest }.
ruling-call_off = ⚖️ { $name } ha annullato il torneo.
ruling-admit = ⚖️ Turno { $round }: { $name } ha fatto entrare { $guest }.
tournament-won = 🏆 { $bold }{ $names } { $count ->
        [one] vince
       *[other] vincono a pari merito
    } il torneo!{ $end }
tournament-unwon = Il torneo è finito senza vincitore.
tournament-called_off = Il torneo è stato annullato.
tournament-lapsed = Il torneo è chiuso: in 14 giorni nessuno ha dato il via.
tournament-missed = Il torneo è chiuso: a un’ora dall’orario fissato non era ancora partito.
tournament-none = Non sei in nessun torneo. Per farne uno, aggiungimi a un gruppo e scrivi lì /torneo.
tournament-usage =
    Non ho capito. Con /torneo@{ $bot } ognuno gioca contro tutti. Puoi aggiungere:
    <code>svizzero 4</code>, da 2 a 9 turni
    <code>eliminazione</code>
    <code>campionato</code>, con turni che durano giorni
    <code>20 minuti</code> per turno: 10, 15, 20, 25 o 30
    <code>21:00</code>, l’ora d’inizio
    <code>500</code>, i punti della partita
    Con <code>via</code> da solo si comincia.
joined = ✅ Sei nel torneo. Al via ti mando le carte in privato.
checked_in = ✅ Presente! Resta nei paraggi: al via ti mando le carte in privato.
check-in-now = { $bold }Tocca «Ci sono».{ $end } Do le carte solo a chi risponde.
asked = Ho chiesto a chi organizza di farti entrare. Giocheresti dal prossimo turno.
you-are-out = Non sei più in questo torneo.
terms-changed = ⚠️ <b>Chi organizza ha cambiato il torneo.</b> Sei sempre in gara: se così non ti va bene, puoi ritirarti.
left = Hai lasciato il torneo.
started = Il torneo è cominciato: ognuno riceve le sue carte in privato.
leave-early = <b>Vuoi ritirarti dal torneo?</b> Sta per cominciare, e non riceveresti le carte.
leave-question = { $bold }Vuoi ritirarti dal torneo?{ $end } Perdi la partita in corso e non puoi rientrare. Se non è a eliminazione diretta, finisci in fondo alla classifica.
call-off-tournament = { $bold }Annullo il torneo?{ $end } Le partite in corso finiscono qui e non contano. Quelle già finite restano in classifica.
call-off-own-match = La tua partita vale come una sconfitta per il tuo punteggio.
choose-rounds = { $bold }Quanti turni?{ $end } Per più turni servono più giocatori, così nessuno si incontra due volte.
choose-rounds-limit = Da { $players } giocatori: fino a { $rounds } turni
choose-length = { $bold }Quanto dura un turno?{ $end } Fino a 30 minuti si gioca in una serata, con brevi pause. Una smazzata dura circa 10 minuti.
choose-start-time = { $bold }A che ora si comincia?{ $end } Un quarto d’ora prima faccio l’appello, poi il torneo parte da solo.{ $evening ->
        [yes] {""}
       *[no] {" "}Diventa una serata, con turni di 20 minuti.
    }
choose-award = { $bold }Chi vince a tavolino?{ $end } Su ogni riga c’è una partita.
choose-remove = { $bold }Chi vuoi escludere?{ $end }
choose-admit = 🚪 { $bold }Qualcuno chiede di entrare nel torneo.{ $end } Scegli chi far entrare.
ask-start = { $bold }Si comincia adesso?{ $end } Giocatori: { $players }.{ $absent ->
        [0] {""}
        [one] {" "}Resta fuori una persona che non ha risposto all’appello.
       *[other] {" "}Restano fuori { $absent } persone che non hanno risposto all’appello.
    }
ask-close = { $bold }Chiudo il turno adesso?{ $end } Partite ancora in corso: { $tables }. In ognuna perde chi la tiene ferma o non è al tavolo, altrimenti chi ha usato più tempo. Senza venire al tavolo non si vince.
ask-close-own = La tua la perdi tu, a meno che non sia l’altra persona a tenerla ferma.
ask-award = { $bold }Faccio vincere { $name } contro { $guest }?{ $end } La loro partita finisce qui, e sul tabellone scrivo che l’hai deciso tu.
ask-remove = { $bold }Escludo { $name }?{ $end } { $begun ->
        [yes] Perde la partita in corso{ $format ->
            [knockout] {""}
           *[other] , finisce in fondo alla classifica
        } e non può rientrare.
       *[no] Potrà iscriversi di nuovo.
    } Sul tabellone scrivo che l’hai deciso tu.
ask-admit = { $bold }Faccio entrare { $name }?{ $end } Gioca dal prossimo turno e parte da zero punti. Sul tabellone scrivo che l’hai deciso tu.
button-join = ✋ Mi iscrivo
button-check-in = ✋ Ci sono
button-join-late = Chiedo di entrare
button-leave = Mi ritiro
button-manage = Organizza…
button-start-tournament = Dai il via
button-swiss-rounds = Numero di turni…
button-round-length = Tempo per turno…
button-start-time = Ora d’inizio…
button-quarter-before = − 15 minuti
button-quarter-after = + 15 minuti
button-hour-before = − 1 ora
button-hour-after = + 1 ora
button-set-start-time = Va bene quest’ora
button-no-start-time = Senza orario
button-tournament-terms = Durata e regole…
button-extend = Dai { round-length } in più
button-my-table = Vai al tavolo
button-tournament-table = { $final ->
        [yes] Classifica finale
       *[no] Guarda il torneo
    }
button-all-results = Tutti i risultati
button-results-before = ‹ Prima
button-results-after = Dopo ›
button-leave-yes = Sì, mi ritiro
button-leave-no = No, resto
button-call-off-tournament = Annulla il torneo…
button-call-off-tournament-yes = Sì, annullalo
button-carry-on = No, si continua
button-close-round = Chiudi il turno…
button-award = Vittoria a tavolino…
button-remove = Escludi qualcuno…
button-admit = Fai entrare…
button-start-yes = Sì, via!
button-start-no = No, aspettiamo
button-close-yes = Sì, chiudilo
button-award-yes = Sì, assegnala
button-remove-yes = Sì, escludi
button-admit-yes = Sì, fai entrare

## In private

news-title = 🏆 <b>Torneo</b> · { $group }
news-check_in = ⏰ <b>Si comincia { $left }</b>, alle { $date }.
news-left_out = È cominciato senza di te, perché non hai risposto all’appello.{ $late ->
        [yes] {" "}Puoi ancora chiedere di entrare.
       *[no] {""}
    }
news-admitted = ✅ Sei nel torneo. Ti mando io le carte: <b>{ $round }</b>.
news-too_late = Non ci sono più turni in cui entrare. Sarà per la prossima volta!
news-begun = Giochi con <b>{ $name }</b>. Scadenza: <b>{ $date }</b>.
news-warning = ⚠️ <b>Resta poco tempo</b> per la partita con { $name }. Scadenza: <b>{ $date }</b>.
news-extended = C’è più tempo per la partita con { $name }. Scadenza: <b>{ $date }</b>.
news-corrected = ⚠️ Il mio orologio era sbagliato, ora è a posto. Scadenza della partita con { $name }: <b>{ $date }</b>.
news-overtime = ⚠️ <b>Tempo supplementare</b> nella partita con { $name }. Ultima scadenza: <b>{ $date }</b>. Fai ogni mossa entro { $move }, o rischi di perdere.
news-time-rule = Dopo, chi ha usato più tempo per le sue mosse perde se tiene ferma la partita.
news-time = Finora: tu { $mine }, { $name } { $theirs }.
news-come = <b>Tocca qui sotto per far vedere che ci sei.</b> Senza venire al tavolo non si vince.
news-absence-rule = { $format ->
        [knockout] {""}
       *[other] Chi non gioca nemmeno una carta per due partite di fila esce dal torneo.
    }
resign-in-tournament = È la tua partita del torneo.
news-bye = { $format ->
        [knockout] Passi il turno senza giocare.
        [swiss] In questo turno riposi, e vale come una vittoria.
       *[round_robin] In questo turno riposi.
    }
news-next-match = Ti scrivo io quando la prossima partita è pronta.
news-walkover = L’altra persona non può giocare: vinci questo turno a tavolino.
news-missed = Quando è cominciato questo turno non potevo scriverti, quindi l’hai saltato.
news-dropped = Per due partite di fila non hai giocato nemmeno una carta, quindi non sei più nel torneo.
news-withdrew = Hai lasciato il torneo.
news-removed = Per decisione di { $name } non sei più nel torneo.
place = Il tuo posto: { $bold }{ $place }º su { $among }{ $end }{ $shared ->
        [yes] {" "}a pari merito
       *[no] {""}
    }{ $format ->
        [knockout] .
       *[other] , con { $points } { $points ->
            [one] punto
           *[other] punti
        }.
    }
place-through = Passi il turno: { $bold }{ $round }{ $end }.
next = Adesso: { $round }.
next-after-break = ☕ Breve pausa. { $round }: { $bold }{ $left }{ $end }, alle { $date }.
next-none = Non hai altre partite. Ti scrivo io quando finisce.
next-waiting = Partite ancora in corso: { $tables }. Scadenza: { $bold }{ $date }{ $end }. Ti scrivo io a fine turno.
table-come = <b>Tocca «Eccomi»</b>, così non risulti assente.
popup-clock = ⏱ { $overtime ->
        [yes] Il tempo supplementare
       *[no] Il turno
    } scade { $left }.
table-clock = ⏱ { $overtime ->
        [yes] Tempo supplementare
       *[no] Turno
    } fino alle { $date }: scade { $left }

## What may follow the command

typed-start = via inizia comincia
typed-round_robin = tutti girone all’italiana all'italiana
typed-knockout = eliminazione diretta
typed-swiss = svizzero svizzera
typed-evening = serata stasera
typed-league = campionato
typed-at = alle ore
typed-fillers = alla turno turni di da per

refused-not_organiser = Può farlo solo chi organizza il torneo, o un amministratore del gruppo.
refused-no_tournament = Qui non c’è un torneo da far partire. Aprine uno con /torneo.
refused-tournament_begun = Questo torneo è già cominciato.
refused-tournament_over = Questo torneo è finito.
refused-tournament_full = Questo torneo è al completo. Uno svizzero arriva a 64 giocatori, gli altri a 32.
refused-too_few_entrants = Servono almeno 3 giocatori, 4 per uno svizzero. Ci si iscrive, e si risponde all’appello, col primo pulsante.
refused-just_changed = Ho appena avvisato gli iscritti delle modifiche. Hanno due minuti per ritirarsi, poi puoi dare il via.
refused-already_entered = Sei già in questo torneo.
refused-not_entered = In questo torneo non hai partite da giocare.
refused-in_another_tournament = Sei già in un altro torneo che si accavalla con questo. Per vederlo mandami /torneo in privato.
refused-deadline_changed = Intanto la scadenza è cambiata, quindi quel tocco non vale.
refused-long_enough = Una scadenza può essere al massimo fra 30 giorni, o fra due ore in una serata.
refused-too_many_entrants = Con più di 32 giocatori si può fare solo uno svizzero.
refused-one_of_each = Un gruppo può avere insieme una serata e un campionato, e uno di questo tipo c’è già.
refused-just_announced = In questo gruppo è appena stata proposta una serata. Aspetta dieci minuti.
refused-bad_start_time = L’inizio dev’essere più avanti di adesso, entro 30 giorni.
refused-starts_by_itself = Parte da solo, all’ora fissata. Per cominciare prima, cambia l’ora d’inizio.
refused-already_asked = L’hai già chiesto. Chi organizza non ha ancora risposto.
refused-not_asking = Questa persona non sta più aspettando di entrare.
refused-own_match = Così vinceresti la tua partita. Puoi farlo solo se l’altra persona la sta tenendo ferma.
refused-round_over = Quel turno è finito, quindi quel tocco non vale.
refused-already_decided = Quella partita è già finita.
refused-already_out = Questa persona non ha più partite nel torneo.
