## The guided deal, in the tutor's voice: one idea in 170 characters at most, then what to tap.
## The cards named here are those of the script in engine/tutorial.py.

## Tricks

lesson-trick = Impariamo giocando. Si gioca una carta a testa: prende la più alta del seme giocato per primo, e la più forte è l’asso. Tocca <b>A♣</b>.
lesson-lead = Presa tua! Dopo la presa si pesca una carta a testa (ci penso io) e chi ha preso gioca per primo. Stavolta scegli una carta bassa: tocca <b>9♠</b>.
lesson-ten = Occhio all’ordine delle carte: A, 10, K, Q, J, 9. Il <b>10 batte il re</b>! Tocca <b>10♣</b>.
lesson-trump = La carta scoperta indica l’<b>atout</b>, cioè la briscola: qui è cuori, e batte ogni altro seme. Tieni da parte i cuori e tocca <b>9♦</b>.
lesson-any-card = Finché c’è il mazzo <b>non devi rispondere al seme</b>. Il tuo K♦ perderebbe contro il mio 10: tienilo e vai liscio. Tocca <b>9♣</b>.
lesson-points = Le carte prese fanno <b>punti</b>: l’asso 15, il dieci 10, il re 4, la regina 3, il fante 2, il nove niente. Il mio asso merita un taglio: tocca <b>J♥</b>.

## Melds

lesson-marriage = Chi prende può <b>dichiarare</b> una combinazione e segnarne subito i punti. Re e regina dello stesso seme ne valgono 20: tocca <b>Matrimonio</b>.
lesson-still-playable = Le carte dichiarate restano scoperte in tavola, ma <b>si giocano come le altre</b> e i punti non si perdono. Prova: tocca <b>K♠</b>.
lesson-tutor-declares = Ho preso io, e ho dichiarato a mia volta. Anche tu hai K♥ e Q♥, ma <b>per dichiarare devi prendere</b>: tocca <b>Q♣</b>.
lesson-royal-marriage = Re e regina di atout valgono il doppio, 40 punti. Tocca <b>Matrimonio reale</b>.
lesson-win-to-declare = Col J♥ hai A, 10, K, Q, J di atout: è la <b>scala</b>! Si dichiara una combinazione per presa, quindi devi prendere ancora: tocca <b>A♠</b>.
lesson-run = K♥ e Q♥ <b>si possono riusare</b>, perché la scala vale più del matrimonio: altri 150 punti. Tocca <b>Scala</b>.
lesson-pinnacolo-ahead = Q♠ e J♦ insieme fanno il <b>Pinnacolo</b>, che dà il nome al gioco. Prendi ancora per dichiararlo: tocca <b>A♣</b>.
lesson-pinnacolo = La Q♠ del matrimonio vale anche in una combinazione <b>di altro tipo</b>, purché ci sia una carta nuova: qui è il J♦. Tocca <b>Pinnacolo</b>.

## The Dis and the end of the stock

lesson-dis-ahead = Il 9 di atout si chiama <b>Dis</b> e vale 10 punti. Anche per dichiarare il Dis serve una presa: tocca <b>A♠</b>.
lesson-dis = Il Dis si può mostrare o <b>cambiare con la carta scoperta</b>: i 10 punti li segni comunque, e un 10♥ fa comodo. Tocca <b>Cambia il Dis</b>.
lesson-last-card = Il mazzo sta finendo: chi prende ora pesca e mostra l’<b>ultima carta coperta</b>, e può ancora dichiarare. A chi perde va quella scoperta. Tocca <b>A♦</b>.

## The last twelve tricks

lesson-new-rules = Restano 12 prese, e da qui <b>non si pesca e non si dichiara più</b>. Chi gioca per primo sceglie la carta che vuole: tocca <b>Q♠</b>.
lesson-follow-suit = Ora <b>devi rispondere al seme</b>: hai quadri, quindi non puoi tagliare. Lasciami la carta che vale meno: tocca <b>J♦</b>.
lesson-must-trump = Non hai più picche: chi non ha il seme <b>deve tagliare</b>, se ha atout. Basta il più piccolo: tocca <b>J♥</b>.

## Free play. A tip must hold whether the learner leads or replies.

lesson-free = Le regole le sai: da qui in poi scegli tu. Cerca di prendere assi e dieci. Tocca la carta che vuoi.
lesson-tip-draw-trumps = Se cominci con un atout alto mi costringi a giocare i miei, così poi non posso tagliare. Tocca una carta.
lesson-tip-twins = Di ogni carta ce ne sono due: fra due uguali prende quella giocata per prima. Tocca una carta.
lesson-tip-score = Con <b>Punti</b> vedi quando vuoi quanto hai fatto fra dichiarazioni e prese. Poi tocca una carta.
lesson-tip-winner = Non conta il numero delle prese: vince chi fa più punti, sommando carte prese e dichiarazioni. Tocca una carta.
lesson-tip-rounding = A fine smazzata i punti delle prese che finiscono per 7, 8 o 9 salgono alla decina: 147 diventa 150. Tocca una carta.
lesson-tip-keep-trump = L’ultima presa dà un premio: se puoi, tieni un atout per la fine. Tocca una carta.
lesson-tip-rules = Si dichiarano anche quattro assi, re, regine o fanti, uno per seme: trovi tutto in /regole. Tocca una carta.
lesson-last-trick = L’<b>ultima presa</b> vale 10 punti in più, poi si fanno i conti. Tocca la carta che ti resta.
