## The terminal

terminal-yes = y yes
terminal-no = n no
terminal-again = That is not one of the answers. Enter alone picks the usual one.

## pinnacolo run

run-no-token =
    There is no bot here yet: TELEGRAM_BOT_TOKEN is not set.
    To make a real one, with a token from @BotFather, press Ctrl-C and run:
        pinnacolo setup
    Meanwhile, here is the playground.
run-ready =
    Your bot is ready: https://t.me/{ $bot }
    Open that link, press Start, and send /challenge to invite someone.
    { $admins ->
        [none] It has no admin yet. To become one, stop it and run `pinnacolo setup`.
       *[some] Send /admin there for the host's page.
    }
    It plays only while this program runs, so keep the computer on. Ctrl-C stops it.

## pinnacolo setup

setup-welcome = This puts your own Pinnacolo bot on Telegram, in about five minutes. Keep your phone at hand. Ctrl-C stops it at any point.
setup-again = This is how the bot is set up. At each question, Enter leaves things as they are.
setup-elevated = This terminal was opened “as administrator”, so the bot may be unable to read what is saved here. Better to close it, and open an ordinary one.
setup-ask-go-on = Go on even so?
setup-stopped = Stopped. The unfinished step changed nothing. Run “pinnacolo setup” again when you like.
setup-failed = That did not work ({ $cause }).
setup-bad-settings = Put this right first, in { $path } or in the environment:
setup-overridden = { $setting } is set in this terminal’s environment, which wins over .env. Remove it from there, and try again.
setup-read-only = You cannot write in { $path }, where the settings would go. Go to a folder of your own, and try again.
setup-no-database = The database does not answer ({ $cause }). Check DATABASE_URL, and try again.
setup-running = The bot is already running on this computer. Stop it first, with Ctrl-C in its window, and try again.
setup-running-as-service = The bot is already running, and starts by itself from { $path }. Run setup in that folder. If the folder has moved, first run “pinnacolo setup --undo”.
setup-in-use = This bot is already running somewhere else. Stop it there, or make a new one with /newbot, and try again.
setup-no-answer = Telegram does not answer. Check the internet connection, and try again. ({ $cause })
setup-no-start = The bot did not start. “pinnacolo doctor” says why.
setup-paused = The bot is paused until setup ends.
setup-token = Your bot
setup-botfather =
    1. In Telegram, open https://t.me/BotFather and send /newbot.
    2. Choose a name, and then a username that ends in “bot”.
    3. BotFather answers with a token, like 123456:AbC-d… Copy it.
setup-right-click = Here you paste with a right click, and not with Ctrl-V.
setup-ask-token = Paste the token and press Enter (it stays invisible):
setup-ask-new-token = Press Enter to keep the token, or paste a new one:
setup-not-a-token = That is not a token. Copy only the line of digits and letters, with a colon in it, from BotFather’s answer.
setup-rejected = Telegram rejected that token. Copy all of it again, or send /token to @BotFather for the current one.
setup-token-good = The token is good. Your bot is @{ $bot }.
setup-webhook = This bot’s messages now go to another program, at { $host }.
setup-ask-take-over = Take the bot away from that program?
setup-taken-over = Done. That program no longer gets the bot’s messages.
setup-other-bot = The players and matches on this computer belong to another bot. If this one takes them over, the other’s buttons and links stop working.
setup-ask-adopt = Hand them over to this bot?
setup-not-adopted = Nothing was changed. For a second bot, give it a database of its own with DATABASE_URL.
setup-admin = Its admin
setup-ask-admin = Add another admin?
setup-open-link = Point your phone’s camera at this code, or open the link, and press Start. Whoever does so first becomes the admin, so keep it to yourself.
setup-link =
    { "  " }{ $link }
    Waiting…
setup-link-expired = Nobody opened the link in { $minutes } minutes, so it no longer works. Run “pinnacolo setup” again.
setup-on-the-phone = 👋 There you are! Now go back to the computer. A few test messages will appear here and then vanish: leave their buttons alone.
setup-admin-is = The admin is { $person } (id { $id }).
setup-players = Who may play
setup-players-choices =
    1. Everybody who finds the bot.
    2. Only people you let in, each with one tap. Anyone can still accept a challenge.
setup-ask-players = 1 or 2?
setup-checks = Getting it ready
setup-saved = The settings are saved in { $path }
setup-ask-inline = Allow challenges inside any chat (inline mode)?
setup-inline-on = Challenges can now be sent inside any chat.
setup-inline-by-hand = Optional: for challenges inside any chat, send /setinline and /setinlinefeedback (100%) to @BotFather, and run setup again.
setup-ask-picture = The bot has no picture. Give it one?
setup-picture-on = The bot now has a picture.
setup-picture-by-hand = Optional: for a picture, send /setuserpic to @BotFather.
setup-ask-trial = Try each kind of message again?
setup-trial = Trying each kind of message on your phone. It takes half a minute.
setup-trial-good = They all work.
setup-trial-faults = Some did not work. The bot may well play even so. Please report these lines, which “pinnacolo doctor --chat { $id }” gives again:
setup-app = The full-screen table (optional)
setup-no-tailscale =
    It needs a web address, which Tailscale gives free. Install it, sign in, and run “pinnacolo setup” again. Meanwhile, everything works in the chat.
        https://tailscale.com/download
setup-tailscale-stopped = Tailscale is installed, but not connected. Open it and sign in (on Linux, “sudo tailscale up”), and run “pinnacolo setup” again. Meanwhile, everything works in the chat.
setup-funnel-full = Tailscale already serves other things on ports 443, 8443 and 10000, and the table needs one of those to itself. Meanwhile, everything works in the chat.
setup-funnel =
    Tailscale Funnel can give it this address:
        { $link }
    Anyone on the internet could then reach port { $port } of this computer, and nothing else on it. There the bot serves the table’s page and says whether it is healthy. Cards are shown only to their player, signed in by Telegram. The address, with this computer’s name in it, appears in public lists of certificates.
setup-ask-funnel = Make that address public?
setup-port-taken = Another program is using port { $port }, and would become public, so nothing was turned on. Stop it, or choose another PORT in .env.
setup-funnel-failed = Tailscale could not turn it on ({ $cause }). On Linux it may first need “sudo tailscale set --operator=$USER”. Meanwhile, everything works in the chat.
setup-proving = Trying the address…
setup-not-proved =
    It does not work yet. A new address can take ten minutes. For a report, the check says:
        { $cause }
setup-ask-again = Try it again?
setup-app-on = It works from this computer, and every table in the chat gets a button that opens it. Phones may need ten minutes more.
setup-app-is = Its address is { $link }
setup-ask-app-off = Turn the full-screen table off?
setup-funnel-stale = The address { $link } no longer leads to the bot as it is set up.
setup-funnel-off = The address { $link } is off, and not public.
setup-funnel-left =
    The bot no longer uses { $link }, but Tailscale did not turn it off ({ $cause }). When Tailscale is running, run:
        tailscale funnel --https={ $https } off
setup-service = Keeping it running
setup-ask-service = Start the bot now, and whenever this computer starts?
setup-ask-service-off = It starts by itself. Stop that, and stop the bot?
setup-service-elsewhere = A bot that starts by itself is set up in another folder, and there can be only one: { $path }
setup-ask-go-there = Change that one?
setup-no-manager = Here the bot cannot be made to start by itself ({ $cause }).
setup-copied = These were set only in this terminal, and are now in .env too: { $settings }
setup-starting = Starting the bot…
setup-service-on =
    { $when ->
       *[boot] It is running, and starts with the computer.
        [login] It is running, and starts whenever you log in to this computer.
        [session] It is running, but only while you are logged in. To change that, run “sudo loginctl enable-linger { $user }”.
    } Keep the computer on, online and awake.
setup-service-failed =
    The settings are saved, but the bot did not start by itself. Its log, { $log }, ends with:
        { $line }
setup-done = Ready
setup-challenge =
    Your first challenge is on your phone, with a button to share it. Or send someone this link:
        { $link }
setup-how-to-challenge = To invite someone, send /challenge to @{ $bot }.
setup-later =
    You can close this window. Later:
        pinnacolo status         is it running?
        pinnacolo setup          change something
        pinnacolo setup --undo   stop it for good
setup-by-hand =
    The bot is not running yet, and answers only while it is. To start it, run this in { $path }:
        pinnacolo run
setup-ask-run = Start it now, in this window?

## pinnacolo setup --undo

undo-service = The bot is stopped, and no longer starts by itself.
undo-no-service = The bot was not set to start by itself.
undo-still-running = It is still running, started by hand. Ctrl-C in its window stops it.
undo-kept = The token and the matches are kept, and “pinnacolo setup” can start it again.

## pinnacolo status

status-not-set-up = No bot is set up in { $path }. “pinnacolo setup” makes one.
status-running = The bot is running.
status-stopped = The bot is not running. “pinnacolo run” starts it, and “pinnacolo setup” can make it start by itself.
status-waiting = The bot is starting, or waiting for the network.
status-failed = The bot is not running, though it should be. “pinnacolo setup” starts it again.
status-last-words =
    Its log ends with:
        { $line }
status-admins = Admins
status-players = Players
status-everybody = everybody
status-let-in = only people let in
status-app = App
status-no-app = off
status-starts = Starts
status-starts-at =
    { $when ->
        [boot] with the computer
        [hand] by hand
       *[login] when you log in
    }
status-settings = Settings
status-matches = Matches
status-backups = Backups
status-log = Log
status-log-on-screen = on the screen, wherever it is started
