## The card

format = { $format ->
        [knockout] Eliminazione diretta
       *[round_robin] Tutti contro tutti
    }
tournament = 🏆 { $bold }Torneo { $format ->
        [knockout] a eliminazione diretta
       *[round_robin] all’italiana, tutti contro tutti
    }{ $end }
round-length = { $hours ->
        [1] 1 ora
        [24] 1 giorno
        [72] 3 giorni
       *[168] 7 giorni
    }
tournament-hours = Tempo per turno: { round-length }
entrants = { $count ->
        [0] Ancora nessun iscritto.
       *[other] { $bold }Iscritti: { $count }{ $end }
    }
entrant = { $place }. { $name }
entries-open = Da { $fewest } a { $most } giocatori. Chi organizza dà il via, entro il giorno { $date }.
round-name = { $after ->
        [0] Finale
        [1] Semifinali
        [2] Quarti di finale
       *[other] Turno { $number } di { $rounds }
    }
round-heading = <b>{ $round }</b>
rounds-earlier = <blockquote expandable>{ $rounds }</blockquote>
round-deadline = ⏰ Scadenza: { $bold }{ $date }{ $end }
round-overtime = ⏰ Tempo supplementare, al massimo fino al giorno { $bold }{ $date }{ $end }
pairing-seated = 🃏 { $name } · { $guest }
pairing-playing = 🃏 { $name }{"\u00A0"}{ $first } · { $guest }{"\u00A0"}{ $second }
pairing-played = ✅ { $name }{"\u00A0"}{ $first } · { $guest }{"\u00A0"}{ $second }
pairing-drawn = 🤝 { $name }{"\u00A0"}{ $first } · { $guest }{"\u00A0"}{ $second }
pairing-last_trick = ✅ { $name }{"\u00A0"}{ $first } · { $guest }{"\u00A0"}{ $second }: passa { $name } per l’ultima presa
pairing-resigned = ✅ { $name } batte { $guest } per abbandono
pairing-on_time = ✅ { $name } batte { $guest } per tempo scaduto
pairing-walkover = ✅ { $name } batte { $guest } a tavolino
pairing-lot = ✅ { $name } batte { $guest } per sorteggio
pairing-bye = 💤 { $name } { $format ->
        [knockout] passa il turno
       *[round_robin] riposa
    }
pairing-bye-withdrawn = ➖ { $name } riposava, e ha lasciato il torneo
pairing-void = ➖ { $name } · { $guest }: non giocata
pairing-called_off = ➖ { $name } · { $guest }: annullata
pairing-absent = ➖ { $name } · { $guest }: entrambi assenti
tournament-table = { $bold }Punti{ $end } (vittoria 2, pareggio 1)
tournament-line = { $place }. { $name }: { $points }{ $withdrawn ->
        [yes] {" "}(fuori)
       *[no] {""}
    }
tournament-out = 🚪 Fuori: { $names }
tournament-level = A pari punti contano gli scontri diretti, poi chi ha lasciato meno partite a metà.
tournament-won = 🏆 { $bold }{ $names } { $count ->
        [one] vince
       *[other] vincono a pari merito
    } il torneo!{ $end }
tournament-unwon = Il torneo è finito senza vincitore.
tournament-called_off = Il torneo è stato annullato.
tournament-lapsed = Il torneo è chiuso: in 14 giorni nessuno ha dato il via.
tournament-none = Non sei in nessun torneo. Per farne uno, aggiungimi a un gruppo e scrivi lì /torneo.
tournament-usage = Non ho capito. Con /torneo@{ $bot } ognuno gioca contro tutti. Puoi aggiungere <code>eliminazione</code>, i punti (per esempio <code>500</code>), oppure <code>via</code> per cominciare.
joined = ✅ Sei nel torneo. Al via ti mando le carte in privato.
you-are-out = Non sei più in questo torneo.
terms-changed = ⚠️ <b>Chi organizza ha cambiato il torneo.</b> Sei sempre in gara: se così non ti va bene, puoi ritirarti.
left = Hai lasciato il torneo.
started = Il torneo è cominciato: ognuno riceve le sue carte in privato.
manage-choices = Scegli la formula e il tempo per ogni turno.
leave-question = { $bold }Vuoi ritirarti dal torneo?{ $end } Perdi la partita in corso e tutte le prossime, finisci in fondo alla classifica e non puoi rientrare.
call-off-tournament = <b>Annullo il torneo?</b> Le partite in corso finiscono qui e non contano. Quelle già finite restano in classifica.
call-off-own-match = La tua partita vale come una sconfitta per il tuo punteggio.
button-join = ✋ Mi iscrivo
button-leave = Mi ritiro
button-manage = Organizza…
button-start-tournament = Dai il via
button-tournament-terms = Durata e regole…
button-extend = Dai { round-length } in più
button-my-table = Vai al tavolo
button-leave-yes = Sì, mi ritiro
button-leave-no = No, resto
button-call-off-tournament = Annulla il torneo…
button-call-off-tournament-yes = Sì, annullalo
button-call-off-tournament-no = No, si continua

## In private

news-title = 🏆 <b>Torneo</b> · { $group }
news-begun = Giochi con <b>{ $name }</b>. Scadenza: <b>{ $date }</b>.
news-warning = ⚠️ <b>Resta poco tempo</b> per la partita con { $name }. Scadenza: <b>{ $date }</b>.
news-extended = C’è più tempo per la partita con { $name }. Scadenza: <b>{ $date }</b>.
news-corrected = ⚠️ Il mio orologio era sbagliato, ora è a posto. Scadenza della partita con { $name }: <b>{ $date }</b>.
news-overtime = ⚠️ <b>Tempo supplementare</b> nella partita con { $name }, al massimo fino al giorno <b>{ $date }</b>. Fai ogni mossa entro { $move }, o rischi di perdere.
news-time-rule = Dopo, se la partita resta ferma, perde chi ha usato più tempo per le sue mosse.
news-time = Finora: tu { $mine }, { $name } { $theirs }.
news-come = <b>Tocca qui sotto per far vedere che ci sei.</b> Senza venire al tavolo non si vince.
news-absence-rule = { $format ->
        [round_robin] Chi non gioca nemmeno una carta per due partite di fila esce dal torneo.
       *[knockout] {""}
    }
resign-in-tournament = È la tua partita del torneo.
news-bye = { $format ->
        [knockout] Passi il turno senza giocare.
       *[round_robin] In questo turno riposi.
    }
news-next-match = Ti scrivo io quando la prossima partita è pronta.
news-walkover = Il tuo avversario non può giocare: vinci questo turno a tavolino.
news-missed = Quando è cominciato non potevo scriverti, quindi hai saltato questo turno.
news-dropped = Per due partite di fila non hai giocato nemmeno una carta, quindi non sei più nel torneo.
news-withdrew = Hai lasciato il torneo.

## What may follow the command

typed-start = via inizia comincia
typed-round_robin = tutti girone all’italiana all'italiana
typed-knockout = eliminazione diretta

refused-not_organiser = Può farlo solo chi organizza il torneo, o un amministratore del gruppo.
refused-no_tournament = Qui non c’è un torneo da far partire. Aprine uno con /torneo.
refused-tournament_begun = Questo torneo è già cominciato.
refused-tournament_over = Questo torneo è finito.
refused-tournament_full = Questo torneo è al completo: ha 32 giocatori.
refused-too_few_entrants = Per un torneo servono almeno 3 giocatori. Ci si iscrive col primo pulsante.
refused-just_changed = Ho appena avvisato gli iscritti delle modifiche. Hanno due minuti per ritirarsi, poi puoi dare il via.
refused-already_entered = Sei già in questo torneo.
refused-not_entered = In questo torneo non hai partite da giocare.
refused-in_another_tournament = Sei già in un altro torneo, e se ne gioca uno alla volta. Per vederlo mandami /torneo in privato.
refused-deadline_changed = Intanto la scadenza è cambiata, quindi quel tocco non vale.
refused-long_enough = Una scadenza può essere al massimo fra 30 giorni.
