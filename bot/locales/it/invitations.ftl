## Invitations

challenge =
    🃏 <b>La tua sfida è pronta</b>
    Manda questo link a chi vuoi sfidare. Vale per una persona sola.
    { $link }
challenge-share-text = Facciamo una partita a Pinnacolo?
invitation =
    🃏 <b>{ $name } ti sfida a Pinnacolo</b>
    È il pinochle a due, non la Pinnacola.
invitation-rematch = 🃏 <b>{ $name } ti chiede la rivincita</b>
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
challenge-sent = 📨 Sfida inviata. Appena <b>{ $name }</b> accetta, do le carte.
challenge-unreachable =
    Non posso scrivere io a <b>{ $name }</b>. Inoltra tu questo link: vale solo per questa persona.
    { $link }
contact-unknown = Non riesco a trovare questo contatto su Telegram, quindi ti preparo un link da mandare tu.
picker = Tocca il pulsante qui sotto e scegli chi sfidare. Puoi anche mandarmi la scheda di un contatto, o scrivere <code>/sfida @nome</code>.
opponents = Chi vuoi sfidare di nuovo?
anybody = chi ha il link
open-invitations = { $count ->
        [0] Non hai inviti aperti.
       *[other] <b>I tuoi inviti aperti.</b> Durano 30 giorni: toccane uno per cambiarlo o ritirarlo.
    }
declined = Hai rifiutato la sfida.
link-declined = La tua sfida è stata rifiutata.
declined-blocked = Non riceverai più sfide da questa persona. Puoi sbloccarla in /impostazioni.
button-opponent = Sfida { $name }
button-all-opponents = Altri avversari…
button-contacts = Dai contatti
button-in-chat = In una chat
button-pick-contact = Scegli un contatto
button-house-rules = Regole…
button-withdraw = Ritira
button-block = Blocca
button-invitations = Inviti aperti ({ $count })
button-open-invitation = Per { $name } · { $date }

## In a group, or in the pair's own chat

invitation-public = 🃏 <b>{ $name } lancia una sfida a Pinnacolo</b>, il pinochle a due. Le carte arrivano in privato.
invitation-public-to = 🃏 <b>{ $name } sfida { $guest } a Pinnacolo</b>, il pinochle a due. Le carte arrivano in privato.
button-accept-in-private = Apri la sfida
group-playing = 🃏 { $name } e { $guest } giocano a Pinnacolo. Il risultato arriva qui.
group-closed = La sfida di { $name } non è più aperta.
group-help = Qui si lanciano le sfide: scrivi /sfida@{ $bot }, anche in risposta a chi vuoi sfidare. Per tutto il resto scrivimi in privato.
group-start-first = Le carte le do in privato: apri @{ $bot } e premi Avvia, poi torna qui e ripeti la sfida.
inline-title = 🃏 Sfida a Pinnacolo
inline-start-first = Prima apri il bot
inline-refused = Ora non puoi sfidare: apri il bot

## Length and house rules

terms = Partita: <b>{ $target ->
        [0] una smazzata
       *[other] a { $target } punti
    }</b>, regole { $preset ->
        [pinnacolo] del Pinnacolo
        [classic] classiche
       *[house] della casa
    }
terms-editor = <b>Durata e regole.</b> Tocca una regola per cambiarla: chi sfidi le vede prima di accettare.
preset-pinnacolo = Pinnacolo
preset-classic = Classiche
rule-ace = L’asso vale { $value }
rule-rounding = { $value ->
        [up] Si arrotonda per eccesso dal 7
        [tens] Si arrotonda alla decina
       *[none] Non si arrotonda
    }
rule-late_nine = A mazzo finito il 9 vale { $value }
rule-head_trump = { $value ->
        [yes] Obbligo di superare sull’atout
       *[no] Nessun obbligo di superare
    }
rule-last_card_melds = { $value ->
        [yes] L’ultima pescata si può dichiarare
       *[no] L’ultima pescata non si dichiara
    }
rule-double_pinochle = { $value ->
        [yes] Doppio Pinnacolo: 300
       *[no] Niente doppio Pinnacolo
    }
