## What the app's routes say, beyond the chat's own messages. No markup.

error-unauthorised = Questa pagina è aperta da troppo tempo. Chiudila, e riapri l’app.
error-not_found = Non trovo questa partita fra le tue.
error-unknown_tournament = Non trovo questo torneo.
error-not_started = Prima apri la chat del bot, e tocca Avvia.
error-malformed = Non riesco a leggere questa richiesta: { $fault ->
        [version] la versione deve essere un numero intero
        [move] la mossa va scritta come «play QS1»
        [remark] non conosco questa battuta
        [level] non conosco questo livello
        [target] si gioca a 0, 500, 1000 o 1500 punti
        [rules] le regole vanno scritte come nel file di una partita
        [body] non è il JSON che mi aspetto
       *[other] «{ $fault }» non esiste, o ha un valore che non va bene
    }.
error-too_long = Questa richiesta è troppo lunga: il limite è 4 KB.
error-too_fast = Troppe richieste in una volta. Aspetta qualche secondo e riprova.
error-too_many_channels = Hai troppi tavoli aperti insieme. Chiudine uno.
error-unavailable = Ora non riesco a leggere le partite salvate. Sono al sicuro: riprova fra poco.
error-fault = Scusa, qualcosa è andato storto. Le tue partite sono al sicuro: riprova.

## Refusals whose words in the chat name a command or a button

error-unknown_button = Non si può più fare.
error-unknown_invitation = Non trovo questo invito.
error-declined_invitation = Hai già rifiutato questo invito.
error-used_invitation = Questo invito è già stato usato o rifiutato.
error-already_accepted = Hai già accettato questo invito.
error-expired_invitation = Questo invito è scaduto.
error-already_challenged = Questa sfida è già destinata a una persona o a un gruppo.
error-rematch_started = La rivincita è già cominciata.
error-too_many_matches = Hai già 50 partite aperte, che è il massimo.
error-too_many_invitations = Hai già 50 inviti aperti, che è il massimo.
error-private_bot = { app-by-invitation }
error-blocked_host = Hai bloccato questa persona. Puoi sbloccarla nelle Impostazioni.
error-self_challenge = Per giocare serve un’altra persona.
error-off_script = In una partita vera si potrebbe. Per questa lezione tocca quella accesa in azzurro.
error-set_aside = Non riesco a leggere le carte salvate di questa partita, perciò è messa da parte.
error-daily_played = La smazzata del giorno si gioca una volta sola. Domani ne trovi una nuova.
error-in_another_tournament = Sei già in un altro torneo che si accavalla con questo.
error-membership_unknown = Telegram non mi dice se fai parte del gruppo. Tocca lì uno dei miei pulsanti, poi riprova.

question-resign = Vuoi abbandonare la partita? Vincerà { the-name }.
question-call-off = Vuoi annullare la partita? Non conterà per nessuno.
row-cards = Carte prese
row-rounding = Arrotondamento
sheet-opens-later = Potrai rivedere e analizzare la smazzata, e verificare il mazzo, dal giorno { $date }.
replay-rounded = Ora i totali sono arrotondati, come nel conteggio finale.
toast-exported = Ti ho mandato il file nella chat.

## Home, challenges and circles

host-link = La tua sfida è pronta. Mandala a una persona: appena accetta, do le carte.
host-sent = { challenge-sent }
host-posted = { challenge-posted }
host-unposted = La tua sfida non è ancora comparsa nel gruppo.
host-unreachable = Ora non posso scrivere a { $name }. Puoi mandare tu l’invito: non vale per nessun altro.
guest-challenged = { $name } ti sfida a Pinnacolo
guest-blocked = Hai bloccato questa persona. Puoi sbloccarla nelle Impostazioni.
home-place = { $place }º posto su { $among }
listed-received = { $kind ->
        [rematch] Vuole la rivincita
        [group] Cerca una partita
       *[challenge] Ti sfida
    }
listed-sent = { $kind ->
        [rematch] Rivincita proposta
       *[challenge] La tua sfida
    }
home-streak = { $days ->
        [one] 🔥 1 giorno
       *[other] 🔥 { $days } giorni di fila
    }
home-challenges = { $count ->
        [one] 1 sfida aperta
       *[other] { $count } sfide aperte
    }
home-to-watch = { $count ->
        [one] 1 partita da guardare
       *[other] { $count } partite da guardare
    }
standings-won = Vinte { $won } su { $played }
toast-alerts-on = 🔔 Ti scrivo quando qui qualcuno cerca una partita: al massimo ogni 4 ore.

## Tournaments

listed-tournament = { $evening ->
        [yes] Serata
       *[no] Torneo
    } · { format }
listed-open = { $joined ->
        [yes] Ci sei anche tu
       *[no] Iscrizioni aperte
    }
listed-check-in = Rispondi all’appello: si comincia alle { $date }
listed-settled = Decisa dal torneo
headline-open = { $checking_in ->
        [yes] Si sta per cominciare
       *[no] Iscrizioni aperte
    }
headline-break = { $round }: partite finite
entrant-out = Fuori
own-opponent = Giochi con { $name }
own-admitted = Sei nel torneo: giochi dal prossimo turno.
clock-about = { $overtime ->
        [yes] Tempo supplementare, al massimo fino alle { $date }. Gioca in fretta, o rischi di perdere.
       *[no] Il turno finisce alle { $date }. { news-time-rule }
    }
toast-joined = Sei nel torneo. Al via trovi qui il tuo tavolo.
toast-checked_in = Presente! Resta nei paraggi: al via trovi qui il tuo tavolo.
toast-asked = { asked }
toast-ruled = Fatto. Sul tabellone c’è scritto che l’hai deciso tu.
ask-extend = { $bold }Do { round-length } in più?{ $end } { $in_break ->
        [yes] Si allunga la pausa.
       *[no] Vale per tutte le partite di questo turno.
    }
extend-yes = Sì, più tempo

## For a watcher, to whom nobody is "you". `guest` is the other player.

watch-lead = Ora gioca { $name }
watch-reply = { $guest } ha giocato { $card }: risponde { $name }
watch-trick = Presa di { $name } ({ $cards }) +{ $points }
watch-late = ❗ Mazzo finito: ora si deve rispondere al seme, o altrimenti tagliare.
watch-sheet = Smazzata { $deal }
watch-won = 🏆 Vince { $name }{ $how ->
        [resigned] : { $guest } ha abbandonato
        [forfeited] {" "}a tavolino
        [on_time] {" "}per tempo scaduto
       *[played] , { $high } a { $low }
    }
watch-drawn = { $how ->
        [called_off] ➖ Partita annullata
       *[played] 🤝 Pareggio, { $high } a { $low }
    }
