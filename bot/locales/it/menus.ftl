## The command menu

command-start = Menu principale
command-challenge = Sfida qualcuno
command-games = Le tue partite aperte
command-rules = Le regole del gioco
command-export = Esporta l’ultima partita finita
command-resign = Abbandona una partita
command-help = Come si usa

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
    ✕ ora non si può giocare: toccala per sapere perché

    /sfida · crea un invito
    /partite · riprendi una partita
    /regole · le regole del gioco
    /esporta · l’ultima partita finita, in un file
    /abbandona · lascia una partita
pointer = Qui si gioca con i pulsanti. Prova /sfida, /partite o /aiuto.
apology = Scusa, qualcosa è andato storto e non ho potuto farlo. Le tue partite sono salve: riprova, o aprile da /partite.
games = { $count ->
        [one] <b>Hai una partita aperta.</b> Toccala per riprenderla.
       *[other] <b>Hai { $count } partite aperte.</b> Toccane una per riprenderla.
    }
games-none = Non hai partite aperte.
resign-which = Quale partita vuoi abbandonare?
resign-question = <b>Vuoi abbandonare la partita con { $name }?</b> La vittoria sarà sua.
resign-done = Partita abbandonata.
resign-kept = Si continua a giocare.
export = La tua partita con { $name }, carta per carta. Si rilegge con <code>pinnacolo replay</code>.
button-challenge = Sfida qualcuno
button-games = Le mie partite
button-rules = Regole
button-help = Aiuto
button-resign = Abbandona…
button-resign-yes = Sì, abbandono
button-resign-no = No, continuo
button-match = { $my_turn ->
        [yes] Tocca a te
       *[no] In attesa
    } · { $name } · { $mine }–{ $theirs }

## Invitations

challenge =
    🃏 <b>La tua sfida è pronta</b>
    Manda questo link a chi vuoi sfidare. Vale per una persona sola.
    { $link }
challenge-share-text = Facciamo una partita a Pinnacolo?
terms = Partita: <b>{ $target ->
        [0] una smazzata
       *[other] a { $target } punti
    }</b>
invitation =
    🃏 <b>{ $name } ti sfida a Pinnacolo</b>
    È il pinochle a due, non la Pinnacola.
invitation-rematch = 🃏 <b>{ $name } ti chiede la rivincita</b>
invitation-waiting = ⏳ Proposta inviata. Appena { $name } accetta, do le carte.
invitation-accepted = ✅ { $host ->
        [yes] { $name } ha accettato la tua sfida.
       *[no] Hai accettato la sfida di { $name }.
    }
invitation-declined = { $host ->
        [yes] { $name } ha rifiutato la tua sfida.
       *[no] Hai rifiutato la sfida di { $name }.
    }
button-share = Condividi l’invito
button-length = { $target ->
        [0] Una smazzata
       *[other] A { $target }
    }
button-accept = Accetta
button-decline = Rifiuta

## Refusals. Most are toasts: no markup, and 200 characters at most.

refused-unknown_button = Questo pulsante non funziona più. Le tue partite sono in /partite.
refused-not_your_match = Questo pulsante non è di un tuo tavolo.
refused-not_your_turn = Non è il tuo turno: aspetta la sua mossa.
refused-match_over = Questa partita è finita.
refused-match_not_over = Questa partita è ancora in corso.
refused-stale = Il tavolo nel frattempo è cambiato: questo tocco non conta.
refused-double_tap = Sembrava un doppio tocco: se vuoi fare questa mossa, tocca di nuovo.
refused-unknown_invitation = Non trovo questo invito. Controlla che il link sia intero, o crea tu una /sfida.
refused-own_invitation = Questo invito è tuo: manda il link a chi vuoi sfidare.
refused-used_invitation = Questo invito è già stato usato. Puoi crearne uno nuovo con /sfida.
refused-already_accepted = Hai già accettato questo invito. Le partite aperte sono in /partite.
refused-not_your_invitation = Questo invito è per un’altra persona.
refused-terms_changed = Le regole della sfida sono cambiate: rileggile, poi accetta di nuovo.
refused-rematch_offered = Hai già chiesto la rivincita: aspetta la risposta.
refused-rematch_started = La rivincita è già cominciata. Le partite aperte sono in /partite.
refused-no_finished_match = Non hai ancora finito nessuna partita. Quelle in corso non si esportano, perché si vedrebbero le carte.
refused-no_open_match = Non hai partite aperte.
refused-too_fast = Troppi messaggi in una volta: gli ultimi non li ho considerati. Aspetta qualche secondo e riprova.
refused-too_many_invitations = Hai già 50 inviti aperti, che è il massimo. Usa uno di quelli.
refused-too_many_matches = Hai già 50 partite aperte, che è il massimo. Finiscine una da /partite.
refused-host_too_busy = Chi ti ha sfidato ha già 50 partite aperte. Riprova quando ne avrà finita una.
refused-private_bot = Questo bot è privato: si gioca solo su invito. Se hai già delle partite, le trovi in /partite.
