## As BotFather writes them: a name in a-z, 0-9 and _, then its line in the menu. Names never change.

command-challenge = sfida - Sfida qualcuno
command-computer = computer - Gioca contro il computer
command-daily = oggi - La smazzata del giorno
command-games = partite - Le tue partite aperte
command-tutorial = impara - Impara in due minuti
command-rules = regole - Le regole del gioco
command-stats = statistiche - Le tue statistiche
command-history = storico - Le partite finite
command-standings = classifica - La classifica del circolo
command-tournament = torneo - Un torneo nel gruppo
command-settings = impostazioni - Impostazioni
command-export = esporta - Esporta l’ultima partita finita
command-resign = abbandona - Abbandona una partita
command-help = aiuto - Come si usa
command-privacy = privacy - Che cosa sa di te il bot
command-forget = dimenticami - Cancella i tuoi dati
command-start = start - Menu principale
