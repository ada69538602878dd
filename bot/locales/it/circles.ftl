## Standings

standings = 📊 <b>Classifica, stagione { $number }</b>
standings-champion = 🏆 { $count ->
        [one] Ha vinto
       *[other] Hanno vinto
    } { $bold }{ $names }{ $end }. Chiusa il giorno { $date }.
standings-empty = Ancora nessun risultato. Valgono le partite nate nel gruppo.
standings-line = { $place }. <b>{ $name }</b> { $rating } · vinte { $won } su { $played }
standings-provisional = * Punteggio provvisorio: meno di { $matches } partite.
season-question =
    <b>Chiudo la stagione { $number }?</b>
    Con la classifica di adesso la { $count ->
        [one] vince
       *[other] vincono
    } <b>{ $names }</b>. Si potrà sempre rileggere, e nella prossima ripartono tutti alla pari.
season-closed = 🏆 <b>{ $names }</b> { $count ->
        [one] vince
       *[other] vincono a pari merito
    } la stagione { $number }! La prossima comincia adesso.
button-close-season = Chiudi la stagione…
button-close-season-yes = Sì, chiudila
button-close-season-no = No, lasciala aperta
button-season-before = ‹ Stagione { $number }
button-season-after = Stagione { $number } ›
button-higher = ▲ Più su
button-lower = ▼ Più giù
circles = 📊 <b>I tuoi circoli.</b> Toccane uno per la classifica.
circles-none = Non sei ancora in un circolo. Aggiungimi a un gruppo e giocate lì con /sfida: tengo io la classifica e organizzo i tornei.
circle-title = 👥 <b>{ $group }</b>
circle-mine = { $bold }{ $group }{ $end }: { $place }º posto su { $among }, punteggio { $rating } ({ $trend } { $matches ->
        [one] nell’ultima partita
       *[other] nelle ultime { $matches } partite
    })
circle-unplayed = { $bold }{ $group }{ $end }: nessuna partita in questa stagione
untitled-group = Il tuo gruppo
refused-not_a_member = Questo riguarda un gruppo, ed è solo per chi ne fa parte.
refused-membership_unknown = È solo per chi fa parte del gruppo, e Telegram non mi dice se ci sei. Nel gruppo scegli /classifica dal menu, poi riprova.
refused-group_moved = Questo messaggio è di prima che il gruppo diventasse un supergruppo. Riscrivi il comando.
refused-not_group_admin = Solo un amministratore del gruppo può chiudere la stagione.
refused-admins_unknown = Telegram non mi ha detto chi amministra questo gruppo. Riprova fra poco.
refused-season_closed = Quella stagione è già chiusa. Trovi quella in corso con /classifica.
refused-empty_season = In questa stagione nessuno ha ancora vinto una partita valida: non c’è nulla da chiudere.
refused-just_posted = Hai appena proposto una sfida in questo gruppo. Aspetta dieci minuti.

## The roll of winners

roll = 🏆 <b>Albo d’oro</b>
roll-entry =
    <b>{ $winners }</b> · { $date }
    { $event }
roll-season = Stagione { $number }, { $count } partecipanti
roll-tournament = { $format ->
        [knockout] Eliminazione diretta
        [swiss] Torneo svizzero
       *[round_robin] Torneo all’italiana
    }, { $count } partecipanti
roll-others = altre { $count } persone
roll-unwon = Non ha vinto nessuno
roll-tap = Qui sotto trovi le classifiche finali.
roll-empty = È ancora vuoto. Qui entra chi vince un torneo o una stagione.
button-roll = Albo d’oro
button-roll-season = Stagione { $number }
button-roll-newest = ‹ Recenti
button-roll-older = Più vecchi ›
button-roll-back = ‹ Classifica

## Files for a spreadsheet

button-export-results = Esporta i risultati
refused-nothing_to_export = Non ci sono ancora risultati da esportare.
toast-results-exported = Ti ho mandato due file nella chat: la classifica e le partite.
file-table = La classifica, con i criteri di spareggio.
file-pairings = Tutte le partite, turno per turno.
file-note = { $final ->
        [yes] Si
       *[no] È la situazione di adesso, e si
    } apre con Excel o LibreOffice.
file-name-standings = pinnacolo-classifica-stagione-{ $number }.csv
file-name-table = pinnacolo-torneo-{ $day }-classifica.csv
file-name-pairings = pinnacolo-torneo-{ $day }-partite.csv
column-place = Posto
column-player = Nome
column-rating = Punteggio
column-played = Giocate
column-won = Vinte
column-provisional = Provvisorio
column-points = Punti
column-opponents_points = Punti degli avversari
column-among_equals = Punti negli scontri diretti
column-given_up = Partite lasciate
column-last_round = Turno raggiunto
column-withdrawn = Ritiro
column-round = Turno
column-board = Tavolo
column-player_1 = Nome 1
column-player_2 = Nome 2
column-score_1 = Punti 1
column-score_2 = Punti 2
column-winner = Vince
column-how = Esito
cell-flag = { $set ->
        [yes] sì
       *[no] no
    }
cell-how = { $how ->
        [played] giocata
        [drawn] pareggio
        [last_trick] per l’ultima presa
        [resigned] per abbandono
        [on_time] per tempo scaduto
        [walkover] a tavolino
        [absent] entrambi assenti
        [awarded] d’ufficio
        [lot] per sorteggio
        [bye] riposo
        [playing] in corso
        [called_off] annullata
       *[void] non giocata
    }

## A game now

open-until = Scade: { $date }.
invitation-lapsed = ⌛ { $role ->
        [host] La tua sfida
       *[other] La sfida di { $name }
    } è scaduta: nel gruppo durano 6 ore.
game-offered = 🔔 <b>{ $name } cerca qualcuno per giocare</b>, nel gruppo { $group }.
alerts-on = 🔔 Ti scrivo quando nel gruppo qualcuno cerca una partita, al massimo una volta ogni 4 ore. Per smettere mandami /classifica in privato.
alerts-off = 🔕 Niente più avvisi da questo gruppo.
button-alerts-on = 🔔 Avvisami delle sfide
button-alerts-off = 🔕 Non avvisarmi più

## Watching

group-score = <b>{ $name }{"\u00A0"}{ $first } · { $guest }{"\u00A0"}{ $second }</b>
watch-match = 👀 <b>{ $name } e { $guest }</b>
watch-face-up = Vedrai solo le carte scoperte.
watch-unavailable = Ora questa partita non si può guardare.
button-watch = 👀 Guarda
button-watch-again = 👀 Rivedi

## The deal of the day

table-daily = 📅 La smazzata del giorno: stesse carte per tutti, una volta sola, senza consigli.
daily-title = 📅 <b>Smazzata del giorno, { $date }</b>
daily-unfinished = Non l’hai giocata fino in fondo, quindi non entra in classifica. Ogni giorno ne trovi una nuova con /oggi.
daily-late = Hai finito a giornata chiusa, quindi non entra in classifica.
daily-par = Al tuo posto il computer fa { $mine } a { $theirs }: { $bold }{ $how ->
        [better] hai fatto meglio tu, di { $points }
        [worse] ha fatto meglio lui, di { $points }
       *[same] siete pari
    }{ $end }.
daily-place = 🏅 { $bold }{ $place }º posto su { $among }{ $end }{ $so_far ->
        [yes] , per ora
       *[no] {""}
    }
daily-in-circle = 👥 { $group }: { $place }º posto su { $among }
daily-streak = 🔥 Smazzata del giorno: { $days ->
        [one] 1 giorno
       *[other] { $days } giorni di fila
    }
daily-sealed = 🔒 Mazzo, analisi ed esportazione si sbloccano il giorno { $date }, in /storico.
daily-to-share = <code>{ $line }</code>
daily-share = 📅 Pinnacolo, { $date } · 🔥 { $days }
daily-share-gain = { $how ->
        [better] { $points } { $points ->
            [one] punto
           *[other] punti
        } in più del computer
        [worse] { $points } { $points ->
            [one] punto
           *[other] punti
        } in meno del computer
       *[same] alla pari col computer
    }
daily-about = Stesse carte per tutti, contro il computer.
daily-figures = Il numero dice di quanto si è fatto meglio, o peggio, del computer con quelle carte.
daily-day = <b>{ $date }</b>
daily-nobody = Qui non c’è ancora nessuno in classifica.
daily-line = { $place }. { $name } { $gain }
daily-named = Tocca per giocarla e comparire qui. Se l’hai già giocata, entra in classifica.
daily-joined = 🏅 Sei nella classifica del gruppo, oggi e d’ora in poi.
daily-joined-later = 🏅 Sarai nella classifica del gruppo ogni volta che finisci la smazzata del giorno.
export-sealed = Era la smazzata del giorno, che si può esportare dal giorno { $date }. Le altre partite sono in /storico.
button-daily = 📅 Smazzata del giorno
button-play-daily = 📅 Gioca la smazzata
button-join-ranking = 🏅 Entra in classifica
button-share-daily = Condividi il risultato
refused-sealed = Altri stanno ancora giocando con questo mazzo. Si scopre a fine giornata: allora potrai analizzare, rivedere ed esportare la smazzata.
refused-daily_played = La smazzata del giorno si gioca una volta sola. Domani ne trovi una nuova con /oggi.
refused-no_hints_today = Nella smazzata del giorno non ci sono consigli: ognuno la gioca da sé.
refused-no_daily = Non riesco a leggere la smazzata di oggi. Domani ce n’è una nuova.
