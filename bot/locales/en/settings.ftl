settings =
    ⚙️ <b>Settings</b>
    Tap one to change it. “Spoken cards” is for screen readers.

    Rules of your challenges:
language-auto = Auto (as Telegram)
language = English
setting-pictures = Picture table
setting-four_colours = Four-colour suits
setting-large_cards = Large-letter cards
setting-spoken = Spoken cards
setting-confirm = Confirm before playing
setting-auto_play = Play forced cards
setting-reminders = Reminders
setting-remarks = Messages and remarks
setting-photo = Show my photo
button-default-terms = Rules of my challenges…
button-blocked = Blocked people ({ $count })
button-unblock = Unblock { $name }
blocked = { $count ->
        [0] You haven’t blocked anybody.
       *[other] You get no challenges from these people.
    }

## Privacy

privacy =
    🔐 <b>What I store</b>
    Your Telegram id, first name, username and language; your settings, whether you last played in the app, and whether it has offered you its icon; your invitations, with the name of whoever you invite; the people you block; your matches, with their cards, moves and times; the groups in which you use me, with your ratings, tournaments and alerts there; your deals of the day. I store no phone numbers. Once a message is read, only its number, sender and time stay, for two days. On your device, the app notes your language, whether sound is on, how your cards are laid out, and how far you have seen each match.

    <b>Who sees it</b>
    Your name is seen by whoever plays with you or opens your invitation, and by a group in which you choose to play: by a challenge, a tournament or its button for the deal of the day. That group sees your results there, your rating and how you do in the deal of the day, and can watch the face-up cards of your matches there. Whoever hosts the bot can read the whole database.

    <b>Erasing it</b>
    /forget ends your matches, withdraws you from tournaments, and erases you from the database. Your opponents and circles keep the results, without your name. What also remains: messages and files already sent, the host’s backups, and your id in the host’s logs and in any ban. A scrambled mark stays, so that restoring a backup doesn’t bring you back. Another keeps you from playing the same deal of the day again.
privacy-photo =
    <b>Your photo</b>
    In the app, your Telegram photo is seen by those who have played with you, and by the members of a group in which you play. Blocking someone hides it from them, and /settings hides it from everybody. I never save it: I hold it in memory for about an hour. After /forget I show it to nobody.
privacy-backups =
    <b>Backups</b>
    Each day I copy the database for the host, and I delete each copy of mine after { $days } days.
forget-question =
    <b>Erase all your data?</b>
    Your name, settings, invitations, statistics and places in standings and tournaments go, for good. { $count ->
        [0] {""}
        [one] Your open match counts as resigned.
       *[other] Your { $count } open matches count as resigned.
    }
forget-done = Done: your data is erased. If you write to me again, we start afresh.
forget-kept = Nothing was erased.
button-forget-yes = Yes, erase everything
button-forget-no = No, keep it
