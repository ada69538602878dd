## Invitations

the-game = Fai le prese e mostra le combinazioni: vince chi ha più punti.
challenge =
    🃏 <b>La tua sfida è pronta</b>
    { the-game }

    Inoltra l’invito a una persona: per giocare basta aprire il link.
    { $link }
challenge-options =
    <b>Altri modi per mandare la sfida</b>
    { $link }
challenge-lengths = <b>Quanto dura la partita?</b> Una smazzata sola, o finché qualcuno arriva ai punti che scegli.
button-options = Opzioni…
button-lengths = Durata: { $target ->
        [0] una smazzata
       *[other] { NUMBER($target, useGrouping: 0) } punti
    }
challenge-share-text = Facciamo una partita a Pinnacolo? { the-game }
invitation =
    🃏 <b>{ $name } ti sfida a Pinnacolo</b>
    { the-game }
invitation-rematch = 🃏 { $bold }{ $name } ti chiede la rivincita{ $end }
invitation-accepted = ✅ { $role ->
        [host] { $name } ha accettato la tua sfida.
        [guest] Hai accettato la sfida di { $name }.
       *[other] La sfida di { $name } è già stata accettata.
    }
invitation-declined = { $role ->
        [host] { $name } ha rifiutato la tua sfida.
        [guest] Hai rifiutato la sfida di { $name }.
       *[other] La sfida di { $name } è stata rifiutata.
    }
invitation-withdrawn = { $role ->
        [host] Hai ritirato la sfida.
       *[other] { $name } ha ritirato la sfida.
    }
invitation-expired = ⌛ { $role ->
        [host] La tua sfida
       *[other] La sfida di { $name }
    } è scaduta: durano 30 giorni.
invitation-host-left = Questa sfida è chiusa: chi l’ha lanciata ha lasciato il bot.
invitation-guest-left = Questa sfida è chiusa: la persona sfidata ha lasciato il bot.
invitation-gone = Questa sfida non è più aperta.
invitation-for-group = Il gruppo vedrà il tuo nome e i punti, e potrà seguire le carte scoperte.
challenge-sending = ⏳ Sto inviando la tua sfida a { $bold }{ $name }{ $end }…
challenge-posted = 📨 Ho pubblicato la tua sfida nel gruppo.
challenge-unposted =
    La tua sfida non è ancora comparsa nel gruppo. Puoi inoltrare tu questo link.
    { $link }
challenge-only-for = Può accettarla solo { $bold }{ $name }{ $end }.
challenge-held-back = Non l’ho inviata di nuovo: ripeto una sfida al massimo una volta all’ora. Chi l’ha ricevuta la trova anche in /partite.
challenge-misread = Non ho capito <code>{ $quoted }</code>. Scrivi soltanto /sfida per avere un link, oppure aggiungi uno username, i punti o tutti e due: <code>/sfida @nome 500</code>.
challenge-bad-length = Non si può giocare a <code>{ $quoted }</code>. Una partita va a 500, 1000 o 1500 punti; 1 vuol dire una smazzata.
challenge-namesakes = Hai giocato con più persone che si chiamano <code>{ $quoted }</code>. Scegli quale:
challenge-fillers = a ai punti con contro
namesake = { $name }: ultima partita { $date }; vinte { $won }, perse { $lost }
picker-closed = { $chosen ->
        [yes] Contatto scelto.
       *[no] Ho chiuso la rubrica.
    }
the-group = Nel gruppo
message-moved = Questo messaggio non è più in uso.
button-in-group = In un gruppo
button-cancel = Annulla
button-back-to-challenge = ‹ Torna alla sfida
button-challenge-from = 📨 { $name }
button-block-opponent = Blocca { $name }
button-share = Condividi l’invito
button-length = { $target ->
        [0] Una smazzata
       *[other] { NUMBER($target, useGrouping: 0) }
    }
button-accept = Accetta
button-decline = Rifiuta
challenge-sent = 📨 Sfida inviata. Appena { $bold }{ $name }{ $end } accetta, do le carte.
challenge-unreachable =
    Non posso scrivere a <b>{ $name }</b> per ora: consegno la sfida appena posso. Oppure inoltra tu questo link, che vale solo per questa persona.
    { $link }
contact-unknown = Non riesco a trovare questo contatto su Telegram, quindi ti preparo un link da mandare tu.
picker = Chi vuoi sfidare? Scegli un contatto, mandami la sua scheda o scrivi il suo <code>@nome</code>.
opponents = Chi vuoi sfidare di nuovo?
anybody = Col link
open-invitations = { $count ->
        [0] Non hai inviti aperti.
       *[other] <b>I tuoi inviti aperti.</b> Durano 30 giorni, o 6 ore se aperti a tutto un gruppo: toccane uno per cambiarlo o ritirarlo.
    }
declined = Hai rifiutato la sfida.
link-declined = La tua sfida è stata rifiutata.
link-refused = { $count ->
        [one] Una persona ha aperto il tuo link e ha rifiutato.
       *[other] { $count } persone hanno aperto il tuo link e hanno rifiutato.
    } Per gli altri vale ancora.
declined-blocked = Hai bloccato questa persona: non può sfidarti né accettare le tue sfide aperte, finché non la sblocchi in /impostazioni.
button-opponent = Sfida { $name }
button-contacts = Dalla rubrica
button-in-chat = In una chat
button-pick-contact = Scegli un contatto
button-house-rules = Regole…
button-withdraw = Ritira
button-block = Blocca
button-invitations = Inviti aperti ({ $count })
button-open-invitation = { $name }
listed-invitation = { $number }. { $name } · { $date }

## In a group, or in the pair's own chat

invitation-public = 🃏 <b>{ $name } lancia una sfida a Pinnacolo</b>. { the-game } Le carte arrivano in privato.
invitation-public-to = 🃏 <b>{ $name } sfida { $guest } a Pinnacolo</b>. { the-game } Le carte arrivano in privato.
button-accept-in-private = Apri la sfida
group-playing = 🃏 { $name } e { $guest } giocano a Pinnacolo. Il risultato arriva qui.
group-help =
    /sfida@{ $bot } · una partita con chi vuole, o in risposta a chi vuoi sfidare
    /classifica@{ $bot } · chi è in testa
    /torneo@{ $bot } · organizza un torneo
    <code>/torneo@{ $bot } svizzero 4 21:00</code> · una serata di 4 turni
    /oggi@{ $bot } · la smazzata del giorno
    Per tutto il resto scrivimi in privato.
# Only for notices that an earlier release queued.
group-start-first = Le carte le do in privato: apri @{ $bot } e premi Avvia, poi torna qui e ripeti la sfida.
invitation-reserved = 🃏 <b>{ $name } ha riservato questa sfida a una persona.</b> { the-game }
inline-may-be-old = <i>Aprila per vedere com’è adesso.</i>
group-played = 🃏 La partita fra { $name } e { $guest } è finita.
group-greeting = 🃏 Ciao! Per una partita a Pinnacolo scrivi qui /sfida@{ $bot }; per classifica e tornei, /aiuto@{ $bot }.
group-draft = { $name }, le carte le do in privato. Tocca il pulsante e premi Avvia: poi la tua sfida comparirà qui.
button-start-and-challenge = Apri il bot
group-anonymous = Stai scrivendo in forma anonima, o a nome di un canale, e non so chi sei. Scrivi quel comando dal tuo profilo personale.
group-misread = Non ho capito <code>{ $quoted }</code>. Scrivi soltanto /sfida@{ $bot }, anche in risposta a chi vuoi sfidare, oppure aggiungi un <code>@nome</code> o i punti, per esempio 500.
inline-title = 🃏 Sfida a Pinnacolo
inline-start-first = Prima apri il bot
inline-refused = Ora non puoi sfidare: apri il bot

## Length and house rules

terms = { $target ->
        [0] { $bold }Una smazzata{ $end }
       *[other] { $bold }Partita a { $target } punti{ $end }
    }, regole { $preset ->
        [classic] classiche
       *[pinnacolo] del Pinnacolo
    }{ $changed ->
        [yes] , ma:
       *[no] {""}
    }
terms-editor = <b>Durata e regole.</b> Tocca una regola per cambiarla: l’avversario le vedrà prima di accettare.
preset-pinnacolo = Pinnacolo
preset-classic = Classiche
rule-ace = L’asso vale { $value }
rule-rounding = { $value ->
        [up] Si arrotonda in su: 147 diventa 150
        [tens] Si arrotonda alla decina: 146 diventa 140
       *[none] Non si arrotonda
    }
rule-late_nine = A mazzo finito il 9 vale { $value }
rule-head_trump = { $value ->
        [yes] Obbligo di superare sull’atout
       *[no] Nessun obbligo di superare
    }
rule-last_card_melds = { $value ->
        [yes] L’ultima carta pescata si può dichiarare
       *[no] L’ultima carta pescata non si dichiara
    }
rule-double_pinochle = { $value ->
        [yes] Doppio Pinnacolo: 300
       *[no] Niente doppio Pinnacolo
    }
button-rule-ace = { rule-ace }
button-rule-rounding = { $value ->
        [up] 147 diventa 150
        [tens] Si arrotonda alla decina
       *[none] Non si arrotonda
    }
button-rule-late_nine = Nel finale il 9 vale { $value }
button-rule-head_trump = { $value ->
        [yes] Obbligo di superare
       *[no] Superare è facoltativo
    }
button-rule-last_card_melds = { $value ->
        [yes] Ultima pescata: vale
       *[no] Ultima pescata: non vale
    }
button-rule-double_pinochle = { rule-double_pinochle }
