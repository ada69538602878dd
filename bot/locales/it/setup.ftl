## Il terminale

terminal-yes = s sì si y yes
terminal-no = n no
terminal-again = Non è una delle risposte. Con il solo Invio scegli quella proposta.

## pinnacolo run

run-no-token =
    Qui non c’è ancora un bot: TELEGRAM_BOT_TOKEN non è impostato.
    Per crearne uno vero, con un token di @BotFather, premi Ctrl-C e scrivi:
        pinnacolo setup
    Intanto, ecco il playground.
run-ready =
    Il tuo bot è pronto: https://t.me/{ $bot }
    Apri il link, premi Avvia e manda /sfida per invitare qualcuno.
    { $admins ->
        [none] Nessuno lo gestisce ancora. Per farlo tu, fermalo e scrivi `pinnacolo setup`.
       *[some] Con /admin apri la pagina di gestione.
    }
    Gioca solo finché questo programma è aperto: lascia acceso il computer. Ctrl-C lo ferma.

## pinnacolo setup

setup-welcome = In circa cinque minuti avrai il tuo bot di Pinnacolo su Telegram. Tieni il telefono a portata di mano. Con Ctrl-C puoi fermarti quando vuoi.
setup-again = Il bot è configurato così. A ogni domanda, Invio lascia le cose come sono.
setup-elevated = Questo terminale è stato aperto «come amministratore», e il bot potrebbe non riuscire a leggere ciò che viene salvato da qui. È meglio chiuderlo e aprirne uno normale.
setup-ask-go-on = Continuare lo stesso?
setup-stopped = Interrotto. Il passo lasciato a metà non ha cambiato nulla. Riprendi quando vuoi con «pinnacolo setup».
setup-failed = Non ha funzionato ({ $cause }).
setup-bad-settings = Prima correggi questo, in { $path } o nelle variabili d’ambiente:
setup-overridden = { $setting } è tra le variabili d’ambiente di questo terminale, che prevalgono su .env. Toglila da lì e riprova.
setup-read-only = Non puoi scrivere in { $path }, dove andrebbero le impostazioni. Spostati in una tua cartella e riprova.
setup-no-database = Il database non risponde ({ $cause }). Controlla DATABASE_URL e riprova.
setup-running = Il bot è già in funzione su questo computer. Prima fermalo, con Ctrl-C nella sua finestra, poi riprova.
setup-running-as-service = Il bot è già in funzione, e si avvia da solo da { $path }. Ripeti il comando in quella cartella. Se la cartella è stata spostata, prima scrivi «pinnacolo setup --undo».
setup-in-use = Questo bot è già in funzione altrove. Fermalo lì, o creane uno nuovo con /newbot, e riprova.
setup-no-answer = Telegram non risponde. Controlla la connessione a internet e riprova. ({ $cause })
setup-no-start = Il bot non è partito. «pinnacolo doctor» dice perché.
setup-paused = Il bot resta in pausa fino alla fine della configurazione.
setup-token = Il tuo bot
setup-botfather =
    1. In Telegram apri https://t.me/BotFather e manda /newbot.
    2. Scegli un nome, e poi uno username che finisca in «bot».
    3. BotFather risponde con un token, come 123456:AbC-d… Copialo.
setup-right-click = Qui si incolla con il tasto destro del mouse, non con Ctrl-V.
setup-ask-token = Incolla il token e premi Invio (resta invisibile):
setup-ask-new-token = Premi Invio per tenere il token, o incollane uno nuovo:
setup-not-a-token = Questo non è un token. Dalla risposta di BotFather copia solo la riga di cifre e lettere con i due punti in mezzo.
setup-rejected = Telegram ha rifiutato il token. Ricopialo per intero, o manda /token a @BotFather per avere quello valido.
setup-token-good = Il token va bene. Il tuo bot è @{ $bot }.
setup-webhook = Ora i messaggi di questo bot vanno a un altro programma, su { $host }.
setup-ask-take-over = Togliere il bot a quel programma?
setup-taken-over = Fatto. Quel programma non riceve più i messaggi del bot.
setup-other-bot = I giocatori e le partite su questo computer sono di un altro bot. Se passano a questo, i pulsanti e i link dell’altro smettono di funzionare.
setup-ask-adopt = Passarli a questo bot?
setup-not-adopted = Non è cambiato nulla. Per un secondo bot serve un altro database: indicalo con DATABASE_URL.
setup-admin = Chi lo gestisce
setup-ask-admin = Aggiungere un’altra persona che lo gestisca?
setup-open-link = Inquadra il codice con il telefono, o apri il link, e premi Avvia. Il primo che lo fa gestirà il bot, quindi tienilo per te.
setup-link =
    { "  " }{ $link }
    Aspetto…
setup-link-expired = Nessuno ha aperto il link in { $minutes } minuti, e ora non vale più. Ricomincia con «pinnacolo setup».
setup-on-the-phone = 👋 Eccoti! Ora torna al computer. Qui compariranno alcuni messaggi di prova in inglese, che poi spariscono: non toccare i loro pulsanti.
setup-admin-is = Lo gestisce { $person } (id { $id }).
setup-players = Chi può giocare
setup-players-choices =
    1. Chiunque trovi il bot.
    2. Solo chi fai entrare tu, con un tocco. Tutti possono comunque accettare una sfida.
setup-ask-players = 1 o 2?
setup-checks = Preparazione
setup-saved = Le impostazioni sono salvate in { $path }
setup-ask-inline = Permettere le sfide dentro ogni chat (modalità inline)?
setup-inline-on = Ora le sfide si possono mandare dentro ogni chat.
setup-inline-by-hand = Facoltativo: per le sfide dentro ogni chat, manda /setinline e /setinlinefeedback (100%) a @BotFather, poi ripeti la configurazione.
setup-ask-picture = Il bot non ha un’immagine. Dargliene una?
setup-picture-on = Ora il bot ha un’immagine.
setup-picture-by-hand = Facoltativo: per dargli un’immagine, manda /setuserpic a @BotFather.
setup-ask-trial = Riprovare ogni tipo di messaggio?
setup-trial = Provo ogni tipo di messaggio sul tuo telefono. Ci vuole mezzo minuto.
setup-trial-good = Funzionano tutti.
setup-trial-faults = Alcuni non hanno funzionato. È probabile che il bot giochi lo stesso. Per favore segnala queste righe, che ritrovi con «pinnacolo doctor --chat { $id }»:
setup-app = Il tavolo a tutto schermo (facoltativo)
setup-no-tailscale =
    Gli serve un indirizzo web, che Tailscale dà gratis. Installalo, accedi e ripeti «pinnacolo setup». Intanto in chat funziona tutto.
        https://tailscale.com/download
setup-tailscale-stopped = Tailscale è installato, ma non è connesso. Aprilo e accedi (su Linux, «sudo tailscale up»), poi ripeti «pinnacolo setup». Intanto in chat funziona tutto.
setup-funnel-full = Tailscale usa già per altro le porte 443, 8443 e 10000, e al tavolo ne serve una tutta sua. Intanto in chat funziona tutto.
setup-funnel =
    Tailscale Funnel può dargli questo indirizzo:
        { $link }
    Chiunque su internet potrà raggiungere la porta { $port } di questo computer, e nient’altro. Lì il bot offre la pagina del tavolo e segnala se funziona. Le carte le vede solo chi le ha in mano, riconosciuto da Telegram. L’indirizzo, che contiene il nome di questo computer, finisce negli elenchi pubblici dei certificati.
setup-ask-funnel = Rendere pubblico questo indirizzo?
setup-port-taken = Un altro programma usa la porta { $port } e diventerebbe pubblico, quindi non ho attivato nulla. Fermalo, o scegli un’altra PORT in .env.
setup-funnel-failed = Tailscale non è riuscito ad attivarlo ({ $cause }). Su Linux può servire prima «sudo tailscale set --operator=$USER». Intanto in chat funziona tutto.
setup-proving = Provo l’indirizzo…
setup-not-proved =
    Non funziona ancora. Per un indirizzo nuovo possono servire dieci minuti. Per una segnalazione, il controllo dice:
        { $cause }
setup-ask-again = Riprovare?
setup-app-on = Da questo computer funziona, e ogni tavolo in chat avrà un pulsante per aprirlo. Sui telefoni possono volerci altri dieci minuti.
setup-app-is = Il suo indirizzo è { $link }
setup-ask-app-off = Spegnere il tavolo a tutto schermo?
setup-funnel-stale = L’indirizzo { $link } non porta più al bot, così com’è configurato.
setup-funnel-off = L’indirizzo { $link } è spento, e non è pubblico.
setup-funnel-left =
    Il bot non usa più { $link }, ma Tailscale non l’ha spento ({ $cause }). Quando Tailscale è attivo, scrivi:
        tailscale funnel --https={ $https } off
setup-service = Tenerlo in funzione
setup-ask-service = Avviare il bot ora, e a ogni accensione del computer?
setup-ask-service-off = Ora si avvia da solo. Togliere l’avvio automatico e fermarlo?
setup-service-elsewhere = Un bot che si avvia da solo è configurato in un’altra cartella, e può essercene uno solo: { $path }
setup-ask-go-there = Modificare quello?
setup-no-manager = Qui non si può far avviare il bot da solo ({ $cause }).
setup-copied = Queste variabili c’erano solo in questo terminale, e ora sono anche in .env: { $settings }
setup-starting = Avvio il bot…
setup-service-on =
    { $when ->
       *[boot] È in funzione, e si avvia con il computer.
        [login] È in funzione, e si avvia ogni volta che accedi a questo computer.
        [session] È in funzione, ma solo finché la tua sessione è aperta. Per rimediare, scrivi «sudo loginctl enable-linger { $user }».
    } Tieni il computer acceso e connesso, e disattiva la sospensione.
setup-service-failed =
    Le impostazioni sono salvate, ma il bot non è partito da solo. Il suo log, { $log }, finisce così:
        { $line }
setup-done = Pronto
setup-challenge =
    La tua prima sfida è sul telefono, con un pulsante per condividerla. Oppure manda a qualcuno questo link:
        { $link }
setup-how-to-challenge = Per invitare qualcuno, manda /sfida a @{ $bot }.
setup-later =
    Puoi chiudere questa finestra. In seguito:
        pinnacolo status         è in funzione?
        pinnacolo setup          cambia qualcosa
        pinnacolo setup --undo   fermalo del tutto
setup-by-hand =
    Il bot non è ancora in funzione, e risponde solo quando lo è. Per avviarlo scrivi, in { $path }:
        pinnacolo run
setup-ask-run = Avviarlo ora, in questa finestra?

## pinnacolo setup --undo

undo-service = Il bot è fermo, e non si avvia più da solo.
undo-no-service = Il bot non era impostato per avviarsi da solo.
undo-still-running = È ancora in funzione, avviato a mano. Lo fermi con Ctrl-C nella sua finestra.
undo-kept = Il token e le partite restano, e con «pinnacolo setup» puoi riattivarlo.

## pinnacolo status

status-not-set-up = In { $path } non è configurato nessun bot. Lo crei con «pinnacolo setup».
status-running = Il bot è in funzione.
status-stopped = Il bot è fermo. «pinnacolo run» lo avvia, e con «pinnacolo setup» può avviarsi da solo.
status-waiting = Il bot si sta avviando, o aspetta la rete.
status-failed = Il bot è fermo, e non dovrebbe. «pinnacolo setup» lo fa ripartire.
status-last-words =
    Il suo log finisce così:
        { $line }
status-admins = Lo gestisce
status-players = Giocatori
status-everybody = tutti
status-let-in = solo chi fai entrare
status-app = App
status-no-app = spenta
status-starts = Si avvia
status-starts-at =
    { $when ->
        [boot] con il computer
        [hand] a mano
       *[login] quando accedi
    }
status-settings = Impostazioni
status-matches = Partite
status-backups = Backup
status-log = Log
status-log-on-screen = sullo schermo, dove viene avviato
