button-computer = 🤖 Gioca col computer
levels =
    🤖 <b>Contro chi vuoi giocare?</b>
    Il computer vede solo quello che vedrebbe una persona al suo posto.
button-level-beginner = ★ Principiante
button-level-club = ★★ Da circolo
button-level-expert = ★★★ Esperto
button-level-master = ★★★★ Campione

## Hints

button-hint = 💡 Consiglio
toast-thinking = Ci penso un attimo…
hint = 💡 { $bold }{ $move }{ $end }: { $reason }.

## Reasons, of which one or two are joined by a semicolon. Each must be true as it is worded:
## tests/players/test_reasons.py holds what it claims.

card-lacking = { $held ->
        [yes] un doppione di { $cards }
       *[no] { $cards }
    }
reason-forced = è l’unica carta che puoi giocare
reason-scores = fai { $points } punti, e le carte restano tue
reason-still_to_come = alla prossima presa che fai, puoi dichiarare { $cards } ({ $meld })
reason-buys_upcard = fai { $points } punti e prendi { $cards }
reason-stays_hidden = non mostri altro all’avversario
reason-sure_lead = l’avversario non può batterla
reason-only_a_trump = può batterla solo un atout
reason-costs_a_card = per batterla l’avversario deve usare { $either }
reason-costs_a_card_or_trump = per batterla l’avversario deve usare un atout, oppure { $either }
reason-cheap_lead = { $points ->
        [0] non regala punti
       *[other] regala solo { $points } punti
    }
reason-forces_a_trump = l’avversario non ha questo seme, e deve tagliare con un atout
reason-takes = { $points ->
        [0] la presa è tua
       *[other] la presa è tua, con { $points } punti
    }
reason-cannot_win = questa presa non puoi farla
reason-lets_go = lasci andare la presa, e risparmi { $cards }
reason-then_declare = poi puoi dichiarare { $cards } ({ $meld })
reason-wins_to_declare = se prendi, puoi dichiarare { $cards } ({ $meld })
reason-stops_declaring = se prendi tu, l’avversario non dichiara
reason-has_a_twin = hai un doppione di { $cards }
reason-has_scored = hai già dichiarato { $cards }
reason-fits_no_meld = { $cards } non serve a nessuna dichiarazione
reason-keeps = tieni { $cards } ({ $meld })
reason-awaits = intanto ti manca solo { card-lacking } ({ $meld })
reason-best_ending = le carte rimaste sono note, e nessun’altra fa più punti
reason-passes_over = con { $cards } ({ $meld }) facevi { $points } punti
reason-breaks = ti serviva per dichiarare { $cards } ({ $meld })
reason-gives_up = con quella ti mancava solo { card-lacking } ({ $meld })
reason-leads_into = si poteva sapere che l’avversario aveva { $cards }
reason-gives_away = lascia all’avversario una presa da { $points } punti
reason-spends_a_trump = consuma un atout
reason-spends_a_high_card = consuma una carta alta
move-show-dis = mostrare il Dis
move-swap-dis = cambiare il Dis
move-pass = non dichiarare

## The review of a deal

button-review = 🔎 Analisi
button-review-previous = ◀ Indietro
button-review-next = Avanti ▶
review-title = 🔎 <b>Analisi della smazzata { $deal } con { the-name }</b>
review-progress = { $bar } Guardo le prese da { $first } a { $last }…
review-moment = <b>{ $page } di { $pages } · Presa { $trick }</b>
review-declaring = Potevi dichiarare.
review-reply = Rispondevi a { $led }.
review-lead = Cominciavi tu.
review-hand = Atout { $trump }. Avevi { $cards }
review-made = ❌ La tua scelta: { $bold }{ $move }{ $end }.
review-made-fault = ❌ La tua scelta, { $bold }{ $move }{ $end }: { $reason }.
review-better = ✅ Meglio { $bold }{ $move }{ $end }: { $reason }.
review-cost = Ti è costato { $exact ->
        [yes] esattamente
       *[no] circa
    } { $bold }{ $points }{ $end } { $points ->
        [one] punto
       *[other] punti
    }.
review-clean = Non trovo nessun errore evidente. Ben giocato!
review-method = <i>Ogni scelta è giudicata su quello che vedevi in quel momento. Conto sia i punti che hai perso, sia quelli che hai lasciato all’avversario.</i>

## Practice

button-try-again = 🎯 Riprova
table-practice = 🎯 È un allenamento: non conta.
practice-name = 🎯 Allenamento
practice-question = Vuoi lasciare l’allenamento? Non conta nulla.
practice-left = { $bold }Allenamento finito.{ $end }
practice-result = { $bold }Allenamento finito: { $mine } a { $theirs }.{ $end } { $how ->
        [same] Il distacco è lo stesso della smazzata vera.
       *[other] Rispetto alla smazzata vera hai { $how ->
                [better] guadagnato
               *[worse] perso
            } { $points } { $points ->
                [one] punto
               *[other] punti
            }.
    }

## Refusals

refused-no_hints = I consigli ci sono solo contro il computer.
refused-deal_not_over = Si può analizzare solo una smazzata giocata fino in fondo.
refused-too_many_reviews = Ho già 5 tue analisi in coda. Aspetta che arrivino.
