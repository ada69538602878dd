## As BotFather writes them: a name in a-z, 0-9 and _, then its line in the menu. Names never change.

command-challenge = challenge - Challenge someone
command-computer = computer - Play the computer
command-daily = daily - The deal of the day
command-games = games - Your open matches
command-tutorial = tutorial - Learn in two minutes
command-rules = rules - The rules of the game
command-stats = stats - Your statistics
command-history = history - Your finished matches
command-standings = standings - Your circle’s standings
command-tournament = tournament - A tournament in your group
command-settings = settings - Settings
command-export = export - Export your last finished match
command-resign = resign - Resign a match
command-help = help - How to use the bot
command-privacy = privacy - What the bot knows about you
command-forget = forget - Erase your data
command-start = start - Main menu
