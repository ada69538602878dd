## Fair deal, in the chat and in the app

button-fair-deal = Gioco pulito
button-fair-deal-of = 🔏 { $deal }
fair-title = 🔏 { $bold }Gioco pulito{ $end } · smazzata { $deal } con { the-name }
fair-about = Mescolo prima di dare le carte, e questo codice è come un sigillo sul mazzo: se qualcuno cambiasse l’ordine delle carte, non tornerebbe più.
fair-fingerprint =
    L’impronta del mazzo:
    <code>{ $fingerprint }</code>
fair-keep = Non devi fare niente. Questo messaggio resta com’è, e a fine smazzata «Gioco pulito» ti mostra il mazzo.
fair-sealed = Non devi fare niente. Altri stanno giocando con lo stesso mazzo, quindi «Gioco pulito» te lo mostra dal giorno { $date }.
fair-opened = La smazzata è finita, ed ecco il mazzo. Su un computer, questo comando deve dare la stessa impronta vista durante il gioco.
fair-command = <code>printf %s '{ $text }' | sha256sum</code>
fair-others = Per un’altra smazzata, tocca il suo numero.
app-fair-deal = { button-fair-deal }
app-fair-about = { fair-about }
app-fair-later = Non devi fare niente. Il mazzo compare qui quando nessuno può più giocarlo.
app-fair-none = Questa smazzata è di prova, con un mazzo già noto, quindi non ha un’impronta.
app-fair-opened = { fair-opened }
app-fingerprint = L’impronta del mazzo
app-keep-fingerprint = Conservala in chat
toast-fingerprint-kept = L’impronta è nella tua chat, e lì resta.
