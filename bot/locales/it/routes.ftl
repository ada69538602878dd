## What the app's routes say, beyond the chat's own messages. No markup.

error-unauthorised = Chiudi questa pagina, e riapri il tavolo dalla chat del bot.
error-not_found = Non trovo questa partita fra le tue.
error-not_started = Prima apri la chat del bot, e tocca Avvia.
error-malformed = Non riesco a leggere questa richiesta: { $fault ->
        [version] la versione deve essere un numero intero
        [move] la mossa va scritta come «play QS1»
        [remark] non conosco questa battuta
        [level] non conosco questo livello
       *[body] non è il JSON che mi aspetto
    }.
error-too_long = Questa richiesta è troppo lunga: il limite è 4 KB.
error-too_fast = Troppe richieste in una volta. Aspetta qualche secondo e riprova.
error-too_many_channels = Hai troppi tavoli aperti insieme. Chiudine uno.
error-unavailable = Ora non riesco a leggere le partite salvate. Sono al sicuro: riprova fra poco.

question-resign = Vuoi abbandonare la partita? Vincerà { the-name }.
question-call-off = Vuoi annullare la partita? Non conterà per nessuno.
row-cards = Carte prese
row-rounding = Arrotondamento
sheet-opens-later = Potrai rivedere e analizzare la smazzata, e verificare il mazzo, dal giorno { $date }.
result-rank-in-chat = Il tuo posto in classifica è nella chat.

## For a watcher, to whom nobody is "you". `guest` is the other player.

watch-lead = Ora gioca { $name }
watch-reply = { $guest } ha giocato { $card }: risponde { $name }
watch-trick = Presa di { $name } ({ $cards }) +{ $points }
watch-late = ❗ Mazzo finito: ora si deve rispondere al seme, o altrimenti tagliare.
watch-sheet = Smazzata { $deal }
watch-won = 🏆 Vince { $name }{ $how ->
        [resigned] : { $guest } ha abbandonato
        [forfeited] {" "}a tavolino
        [on_time] {" "}per il tempo
       *[played] , { $high } a { $low }
    }
watch-drawn = { $how ->
        [called_off] ➖ Partita annullata
       *[played] 🤝 Pareggio, { $high } a { $low }
    }
