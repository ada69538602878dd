### The app's labels. They take no arguments, and the page gets them without the prefix.

## The table

app-you = { picture-you }
app-your-turn = { picture-your-turn }
app-may-declare = { picture-may-declare }
app-stock = { picture-stock }
app-trump = { picture-trump }
app-drawn = { picture-drawn }
app-you-took = { picture-you-took }
app-they-took = { picture-they-took }
app-follow-suit = { picture-follow-suit }
# Followed by "13/24".
app-trick = { picture-trick }
app-stock-gone = Mazzo finito
app-last-card = L’ultima carta
# On a raised card: six letters at most.
app-play = Gioca
# Beside the opponent's score.
app-here = al tavolo
app-watching = Stai guardando
app-connection-lost = Connessione persa. Riprovo…
app-no-answer = Il bot non risponde. Riprova fra un attimo.

## For screen readers

app-hand = Le tue carte
app-their-cards = Carte dell’avversario
# After a player's name, and followed by a number.
app-cards-held = carte in mano
app-offers = Dichiarazioni possibili
app-declared = dichiarata
app-away = non è al tavolo
app-suggested = consigliata
app-tap-again = tocca ancora per giocarla
app-last-trick = Presa precedente
app-remarks = Battute
app-close = Chiudi
app-previous = Presa precedente
app-next = Presa successiva

## The tools under the hand: nine letters at most

app-score = { button-score }
app-melds = { button-melds }
app-hint = Consiglio
app-menu = { button-more }

## Panels

app-retry = Riprova
app-back = Indietro
# Followed by its number.
app-deal = { picture-deal }
app-declarations = Dichiarazioni
app-tricks = Prese
app-match-total = Totale partita
# Followed by the points.
app-target = Si va a
app-single-deal = Smazzata unica
app-sheets = Smazzate finite
app-melds-and-rules = Combinazioni e regole
app-fingerprint = Impronta del mazzo
app-proof = Verifica del mazzo
app-proof-how = L’impronta mostrata durante la smazzata è lo SHA-256 del mazzo: ora puoi verificarlo.
app-continue = Continua
app-replay = Rivedi
app-reviewing = Analizzo…
app-next-mistake = Prossimo errore
app-no-mistake = Nessun errore evidente
app-no-review = Nessuna analisi
app-review-failed = Non sono riuscito ad analizzare la smazzata. Riaprila per riprovare.
# Followed by a number with its sign.
app-expected-margin = Distacco finale previsto:
app-try-again = { button-try-again }
app-to-chat = Torna alla chat
app-nudge = Avvisa l’avversario

## Ending a match

app-resign = { button-resign }
app-resign-title = Abbandona la partita
app-resign-yes = { button-resign-yes }
app-call-off = { button-ask-to-call-off }
app-call-off-title = Annulla la partita
app-call-off-yes = Sì, la annullo
app-claim = { button-claim }
app-claim-title = Vinci a tavolino
app-claim-yes = { button-claim-yes }
app-claim-no = { button-claim-no }
app-play-on = { button-resign-no }
app-result = Vedi il risultato
app-rematch = { button-rematch }
app-rematch-offered = Hai proposto la rivincita: comincia appena viene accettata.
app-rematch-received = L’avversario ti propone la rivincita.
app-rematch-off = La proposta di rivincita è stata rifiutata o ritirata.
app-rematch-accept = Accetta la rivincita
app-rematch-open = Vai alla rivincita

## The list

app-matches = { button-games }
app-your-matches = Le tue partite
app-no-matches = Non hai partite aperte.
app-play-computer = Gioca col computer
app-challenge-in-chat = Per sfidare una persona, scrivi /sfida nella chat.
