## The first line. "Tocca a te" appears exactly when the reader is to move.

turn-open = 🟢 { $bold }Tocca a te{ $end }: cominci tu, contro { the-name }
turn-lead = 🟢 { $bold }Tocca a te{ $end }: presa tua, gioca una carta
turn-reply = 🟢 { $bold }Tocca a te{ $end }: { the-name } gioca { $bold }{ $card }{ $end }
turn-declare = 🟢 { $bold }Tocca a te{ $end }: presa tua, puoi dichiarare
wait-open = ⏳ Comincia { the-name }
wait-lead = ⏳ Presa sua: ora tocca { to-name }
wait-reply = ⏳ Hai giocato { $bold }{ $card }{ $end }: ora tocca { to-name }

## The table

table-stock = { $stock } carte nel mazzo, scoperta { $upcard }
table-no-stock = Mazzo finito, presa { $trick } di 24
table-score = Tu <b>{ $mine }</b> · { $name } <b>{ $theirs }</b>{ $target ->
        [0] {""}
       *[other] {" "}· si va a { $target } · smazzata{"\u00A0"}{ $deal }
    }
table-their-cards = In tavola, { $name }: { $cards }
table-my-cards = In tavola, tu: { $cards }
table-hand = Le tue carte: { $cards }
table-twins = Hai due copie di: { $cards }
table-playable = Puoi giocare solo: { $cards }
table-last-line = Atout { $trump }{ $step ->
        [reply] {" "}· rispondi a{"\u00A0"}<b>{ $card }</b>
        [led] {" "}· hai giocato{"\u00A0"}{ $card }
       *[other] {""}
    }
table-which-twin = <b>Quale { $card } giochi?</b>
table-twin-used = { $new ->
        [yes] con la copia nuova di { $card }
       *[no] con { $card } di: { $melds }
    }
table-first = 👇 I pulsanti qui sotto sono le tue carte: toccane una per giocarla.
table-typed = ✋ { The-name } non vede quello che scrivi qui: si gioca con i pulsanti.
table-remark = 💬 { $name }: «{ $remark }»
table-remind = ⏰ Promemoria: { $name } aspetta la tua carta, quando hai un momento.
table-nudge = 🔔 { $name } ti ricorda che aspetta la tua mossa.
table-claim-warned = ⏳ { $bold }{ $name } ti aspetta ancora.{ $end } Basta una mossa e la partita continua; altrimenti dal giorno { $date } può vincerla a tavolino.{ $waits ->
        [yes] {" "}Se sei via, dimmelo e la metto in pausa.
       *[no] {""}
    }
table-claim-open = ⏳ { $bold }Fai ancora in tempo a giocare.{ $end } Finché non lo fai, { $name } può vincere a tavolino.
table-may-claim = ⌛ { $name } non gioca da almeno 14 giorni. Puoi aspettare ancora, oppure toccare «Altro» per vincere a tavolino o annullare la partita.
table-moved = Questo tavolo non è più in uso. Le partite aperte sono in /partite.
table-late = ❗ { $bold }Mazzo finito:{ $end } ora devi rispondere al seme e, se non ce l’hai, tagliare.{ $head_trump ->
        [yes] {" "}Sull’atout devi superare.
       *[no] {""}
    }

## What has just happened

news-their-reply = { The-name } ha risposto { $reply } a { $led }: { $mine ->
        [yes] presa tua
       *[no] presa sua
    } +{ $points }
news-my-reply = Hai risposto { $reply } a { $led }: { $mine ->
        [yes] presa tua
       *[no] presa sua
    } +{ $points }
news-earlier-trick = Presa { $number }: { $mine ->
        [yes] tua
       *[no] sua
    } ({ $cards })
news-meld = ✨ { $mine ->
        [yes] Hai dichiarato
       *[no] { The-name } dichiara
    } { $bold }{ $meld }{ $end } ({ $cards }) +{ $points }
news-dis-turned-up = ✨ La carta scoperta è il Dis: +10 { $mine ->
        [yes] per te, che dai le carte
       *[no] per { the-name }, che dà le carte
    }
news-dis-shown = ✨ { $mine ->
        [yes] Hai mostrato
       *[no] { The-name } mostra
    } il { $bold }Dis{ $end } +10
news-dis-swapped = ✨ { $mine ->
        [yes] Hai cambiato
       *[no] { The-name } cambia
    } il { $bold }Dis{ $end } con { $card } +10
news-drew = Hai pescato { $bold }{ $card }{ $end }
news-last-card = { $mine ->
        [yes] Hai pescato e mostrato
       *[no] { The-name } pesca e mostra
    } l’ultima carta: { $bold }{ $card }{ $end }
news-upcard = { $mine ->
        [yes] Hai preso
       *[no] { The-name } prende
    } la carta scoperta: { $bold }{ $card }{ $end }

## Melds

meld-double_pinochle = doppio Pinnacolo
meld-run = scala
meld-four_aces = quattro assi
meld-four_kings = quattro re
meld-four_queens = quattro regine
meld-four_jacks = quattro fanti
meld-royal_marriage = matrimonio reale
meld-common_marriage = matrimonio comune
meld-pinnacolo = Pinnacolo
meld-dis = Dis

## Buttons. A row has room for 25 letters, half a row for 12 and a third for 7; a symbol takes two.

button-score = Punti
button-melds = Valori
button-app = 🃏 Apri a tutto schermo
button-app-short = 🃏 Apri app
button-app-shortest = 🃏 App
button-clock = ⏱{ $minutes }′
button-app-home = 📱 Apri l’app
button-app-history = 📱 Rivedile nell’app
button-app-replay = 📱 Rivedila nell’app
button-more = Altro
button-back-to-cards = ‹ Torna alle carte
button-play = Gioca { $card }
button-next-match = Prossima partita ({ $count }) ›
button-nudge = 🔔 Avvisa
button-guide = Punti e regole
button-end-match = Chiudi la partita…
button-resign-or-call-off = Abbandona o annulla…
button-call-off = Annullo la partita
button-swap-dis-for = Cambia il Dis con { $card }
button-swap-dis = Cambia il Dis
button-swap = Cambia
button-show-dis = Mostra il Dis
button-show = Mostra
button-marriage = Matrimonio { $suit }
button-meld = { $meld ->
        [double_pinochle] Doppio
        [run] Scala
        [four_aces] 4 assi
        [four_kings] 4 re
        [four_queens] 4 regine
        [four_jacks] 4 fanti
       *[other] { $cards }
    }
button-pass = { $more ->
        [yes] Non dichiaro altro
       *[no] Non dichiaro
    }

## Pop-ups and toasts: 200 characters at most

popup-score =
    In questa smazzata
    Tu: dichiarazioni { $my_melds }, prese { $my_tricks }
    { $name }: dichiarazioni { $their_melds }, prese { $their_tricks }

    Partita: tu { $mine }, { $name } { $theirs }{ $target ->
        [0] {""}
       *[other] . Si va a { $target }
    }
toast-empty-suit = Non hai carte di questo seme.
illegal-must_follow_suit = A mazzo finito si risponde al seme: devi giocare { $led }.
illegal-must_trump = A mazzo finito chi non ha { $led } deve tagliare con l’atout: devi giocare { $trump }.
illegal-must_head_trump = Sull’atout si deve superare, se si può: gioca una carta di { $trump } più alta.
illegal-card_not_held = Questa carta non è fra le tue.
illegal-must_draw = Prima scegli se dichiarare.
illegal-not_declaring = Si dichiara solo dopo aver fatto una delle prime 12 prese.
illegal-not_a_meld = Queste carte non formano una dichiarazione.
illegal-one_meld_a_trick = Si fa una sola dichiarazione per presa, più il Dis.
illegal-no_new_card = Serve almeno una carta che non hai ancora dichiarato.
illegal-card_already_served = Una carta si riusa solo in una dichiarazione di altro tipo, o che vale di più.
illegal-not_a_dis = Il Dis è il 9 di atout.
illegal-dis_already_scored = Questo Dis è già stato contato.
illegal-upcard_is_nine = La carta scoperta è già un 9: il Dis si può solo mostrare.

## Table remarks

remark-hello = Ciao!
remark-well_played = Bella presa!
remark-thanks = Grazie!
remark-ouch = Ahi, ahi…
remark-lucky = Che carte!
remark-later = A più tardi
remark-good_game = Ben giocato!
toast-remarked = Hai detto «{ $remark }». Lo leggerà sul suo tavolo, se riceve le battute.
toast-nudged = Provo ad avvisare { $name }. Il messaggio arriva se riceve le notifiche del bot.

## Cards as a screen reader says them

spoken-suit = { $suit ->
        [S] picche
        [H] cuori
        [D] quadri
       *[C] fiori
    }
spoken-card = { $rank ->
        [ace] asso
        [ten] dieci
        [king] re
        [queen] regina
        [jack] fante
       *[nine] nove
    } di { spoken-suit }
spoken-locked = { $card }, non ora
spoken-twins = { $card } ×2
spoken-declared = { $card }, in tavola
