button-computer = 🤖 Gioca col computer
levels =
    🤖 <b>Contro chi vuoi giocare?</b>
    Il computer vede solo quello che vedrebbe una persona al suo posto.
button-level-beginner = ★ Principiante
button-level-club = ★★ Da circolo
button-level-expert = ★★★ Esperto

## Hints

button-hint = 💡 Consiglio
toast-thinking = Ci penso un attimo…
hint = 💡 <b>{ $move }</b>: { $reason }
purpose-forced = è l’unica carta che puoi giocare.
purpose-score = sono punti sicuri, e le carte restano tue.
purpose-swap = fai 10 punti e prendi un atout più alto.
purpose-wait = ora conviene tenere queste carte per un’altra dichiarazione.
purpose-take_to_declare = prendi, così puoi dichiarare.
purpose-take_points = prendi, e porti a casa parecchi punti.
purpose-take_the_lead = prendi, e l’avversario non può dichiarare.
purpose-let_go = questa presa non vale la carta che servirebbe per farla.
purpose-spare = non puoi prendere, e di questa puoi fare a meno.
purpose-lead_to_declare = è una carta forte: se prendi, puoi dichiarare.
purpose-lead_low = è una carta che regala pochi punti.
purpose-lead_high = è difficile da battere, e se prendi l’avversario non dichiara.
purpose-ending = le carte rimaste sono note, e così fai più punti possibile.
move-show-dis = mostrare il Dis
move-swap-dis = cambiare il Dis
move-pass = non dichiarare

## The review of a deal

button-review = 🔎 Analisi
toast-reviewing = Analizzo la smazzata: ti scrivo appena ho finito.
review-title = 🔎 <b>Analisi della smazzata { $deal } con { the-name }</b>
review-verdict =
    <b>Presa { $trick }</b>, { $situation ->
        [declaring] potevi dichiarare
        [reply] rispondevi a { $led }
       *[lead] cominciavi tu
    }. Avevi { $hand }
    Hai scelto { $made }; meglio <b>{ $better }</b>.
    { $exact ->
        [yes] Ti è costato esattamente <b>{ $points }</b> { $points ->
                [one] punto
               *[other] punti
            }.
       *[no] Ti è costato circa <b>{ $points }</b> { $points ->
                [one] punto
               *[other] punti
            }.
    }
review-clean = Non trovo nessun errore evidente. Ben giocato!
review-method = <i>Ogni scelta è giudicata su quello che vedevi in quel momento. Conto sia i punti che hai perso, sia quelli che hai lasciato all’avversario.</i>

## Refusals

refused-no_hints = I consigli ci sono solo contro il computer.
refused-deal_not_over = Si può analizzare solo una smazzata giocata fino in fondo.
refused-too_many_reviews = Ho già 5 tue analisi in coda. Aspetta che arrivino.
