## The guided deal, in the tutor's voice: one idea in 170 characters at most, then what to tap.
## The cards named here are those of the script in engine/tutorial.py.

## Tricks

lesson-trick = Impariamo giocando. Si gioca una carta a testa: prende la più alta del seme giocato per primo, e la più forte è l’asso. Tocca { $bold }A♣{ $end }.
lesson-lead = Presa tua! Dopo la presa si pesca una carta a testa (ci penso io) e chi ha preso gioca per primo. Stavolta scegli una carta bassa: tocca { $bold }9♠{ $end }.
lesson-ten = Occhio all’ordine delle carte: A, 10, K, Q, J, 9. Il { $bold }10 batte il re{ $end }! Tocca { $bold }10♣{ $end }.
lesson-trump = La carta scoperta indica l’{ $bold }atout{ $end }, cioè la briscola: qui è cuori, e batte ogni altro seme. Tieni da parte i cuori e tocca { $bold }9♦{ $end }.
lesson-any-card = Finché c’è il mazzo { $bold }non devi rispondere al seme{ $end }. Il tuo K♦ perderebbe contro il mio 10: tienilo e vai liscio. Tocca { $bold }9♣{ $end }.
lesson-points = Le carte prese fanno { $bold }punti{ $end }: l’asso 15, il dieci 10, il re 4, la regina 3, il fante 2, il nove niente. Il mio asso merita un taglio: tocca { $bold }J♥{ $end }.

## Melds

lesson-marriage = Chi prende può { $bold }dichiarare{ $end } una combinazione e segnarne subito i punti. Re e regina dello stesso seme ne valgono 20: tocca { $bold }Matrimonio{ $end }.
lesson-still-playable = Le carte dichiarate restano scoperte in tavola, ma { $bold }si giocano come le altre{ $end } e i punti non si perdono. Prova: tocca { $bold }K♠{ $end }.
lesson-tutor-declares = Ho preso io, e ho dichiarato a mia volta. Anche tu hai K♥ e Q♥, ma { $bold }per dichiarare devi prendere{ $end }: tocca { $bold }Q♣{ $end }.
lesson-royal-marriage = Re e regina di atout valgono il doppio, 40 punti. Tocca { $bold }Matrimonio reale{ $end }.
lesson-win-to-declare = Col J♥ hai A, 10, K, Q, J di atout: è la { $bold }scala{ $end }! Si dichiara una combinazione per presa, quindi devi prendere ancora: tocca { $bold }A♠{ $end }.
lesson-run = K♥ e Q♥ { $bold }si possono riusare{ $end }, perché la scala vale più del matrimonio: altri 150 punti. Tocca { $bold }Scala{ $end }.
lesson-pinnacolo-ahead = Q♠ e J♦ insieme fanno il { $bold }Pinnacolo{ $end }, che dà il nome al gioco. Prendi ancora per dichiararlo: tocca { $bold }A♣{ $end }.
lesson-pinnacolo = La Q♠ del matrimonio vale anche in una combinazione { $bold }di altro tipo{ $end }, purché ci sia una carta nuova: qui è il J♦. Tocca { $bold }Pinnacolo{ $end }.

## The Dis and the end of the stock

lesson-dis-ahead = Il 9 di atout si chiama { $bold }Dis{ $end } e vale 10 punti. Anche per dichiarare il Dis serve una presa: tocca { $bold }A♠{ $end }.
lesson-dis = Il Dis si può mostrare o { $bold }cambiare con la carta scoperta{ $end }: i 10 punti li segni comunque, e un 10♥ fa comodo. Tocca { $bold }Cambia il Dis{ $end }.
lesson-last-card = Il mazzo sta finendo: chi prende ora pesca e mostra l’{ $bold }ultima carta coperta{ $end }, e può ancora dichiarare. A chi perde va quella scoperta. Tocca { $bold }A♦{ $end }.

## The last twelve tricks

lesson-new-rules = Restano 12 prese, e da qui { $bold }non si pesca e non si dichiara più{ $end }. Chi gioca per primo sceglie la carta che vuole: tocca { $bold }Q♠{ $end }.
lesson-follow-suit = Ora { $bold }devi rispondere al seme{ $end }: hai quadri, quindi non puoi tagliare. Lasciami la carta che vale meno: tocca { $bold }J♦{ $end }.
lesson-must-trump = Non hai più picche: chi non ha il seme { $bold }deve tagliare{ $end }, se ha atout. Basta il più piccolo: tocca { $bold }J♥{ $end }.

## Free play. A tip must hold whether the learner leads or replies.

lesson-free = Le regole le sai: da qui in poi scegli tu. Cerca di prendere assi e dieci. Tocca la carta che vuoi.
lesson-tip-draw-trumps = Se cominci con un atout alto mi costringi a giocare i miei, così poi non posso tagliare. Tocca una carta.
lesson-tip-twins = Di ogni carta ce ne sono due: fra due uguali prende quella giocata per prima. Tocca una carta.
lesson-tip-score = Con { $bold }Punti{ $end } vedi quando vuoi quanto hai fatto fra dichiarazioni e prese. Poi tocca una carta.
lesson-tip-winner = Non conta il numero delle prese: vince chi fa più punti, sommando carte prese e dichiarazioni. Tocca una carta.
lesson-tip-rounding = A fine smazzata i punti delle prese che finiscono per 7, 8 o 9 salgono alla decina: 147 diventa 150. Tocca una carta.
lesson-tip-keep-trump = L’ultima presa dà un premio: se puoi, tieni un atout per la fine. Tocca una carta.
lesson-tip-rules = Si dichiarano anche quattro assi, re, regine o fanti, uno per seme: trovi tutto nelle regole. Tocca una carta.
lesson-last-trick = L’{ $bold }ultima presa{ $end } vale 10 punti in più, poi si fanno i conti. Tocca la carta che ti resta.
