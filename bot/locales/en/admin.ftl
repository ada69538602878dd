## The host's page

not-admin =
    This page is for whoever hosts the bot. Your Telegram id is <code>{ $quoted }</code>.
    If you are the host, run <code>pinnacolo setup</code>, or set <code>PINNACOLO_ADMINS={ $quoted }</code> and restart the bot.
admin = 🛠 <b>Host’s page</b> · { $time }
admin-today = <b>Today</b>
admin-month = <b>This month</b>
admin-activity =
    People: { $people }
    Matches: { $begun } begun, { $ended } ended
admin-open = Open matches: { $count }
admin-lag = Delivery lag: { $seconds } s, { $count } waiting
admin-errors = Errors: { $today } today, { $month } this month
admin-backup = Last backup: { $time }
admin-no-backup = Last backup: { $backups ->
        [off] none, they are turned off
        [postgres] PostgreSQL’s are up to you
       *[daily] ⚠️ none yet
    }
admin-set-aside = ⚠️ Matches set aside: { $count }. <code>pinnacolo doctor</code> says why.
admin-stalled = ⚠️ Stalled: <code>{ $parts }</code>. See the log.
admin-going-out = 📣 An announcement is going out: { $count } so far.
admin-usage =
    I didn’t understand that. You can write:
    <code>/admin</code> · your page
    <code>/admin 123456789</code> or <code>/admin @name</code> · a person
    <code>/admin ban @name</code>, <code>/admin unban @name</code>
    <code>/admin announce</code> and your text
button-admin = 🛠 Host’s page
button-asking = Asking to join ({ $count })
button-people = People
button-banned = Banned ({ $count })
button-announce = Announce…
button-announcement = Announcement
button-refresh = Refresh
button-previous = ‹ Previous
button-next = Next ›

## People

admin-people = <b>People</b>, the latest first. Tap one, or write /admin with an id or a username.
admin-asking = <b>Asking to join.</b> Tap one to decide.
admin-banned = <b>Banned.</b> Tap one to lift the ban.
admin-nobody = There is nobody here.
person-id = id <code>{ $id }</code>
person-status = { $status ->
        [admin] An admin.
        [banned] ⛔ Banned.
        [unknown] Has not written to the bot, or has been erased.
        [asked] 🔔 <b>Asks to join.</b> If in doubt, ask them for their id.
        [admitted] ✅ Let in: may challenge anyone.
        [refused] Not let in: may play only when invited.
        [guest] May play only when invited.
       *[member] May play.
    }
ban-question = <b>Ban this person?</b> They will not be able to play, and their invitations close. { $count ->
        [0] {""}
        [one] Their open match is called off, for good.
       *[other] Their { $count } open matches are called off, for good.
    }
button-let-in = Let in
button-turn-away-asked = Don’t let in
button-turn-away-admitted = Take access away
button-ban = Ban…
button-ban-yes = Yes, ban
button-ban-no = No, leave it
button-unban = Lift the ban

## A private bot

private-bot =
    🔒 This bot is private: you can play only when invited. Any matches you have are in /games.

    Your Telegram id is <code>{ $id }</code>. { $asked ->
        [yes] The host has your request, and I’ll write if they let you in.
       *[no] To be let in, give it to whoever hosts the bot.
    }
group-private = This bot is private: you can play only when invited. To ask to join, open @{ $bot } and press Start.
unbanned = ✅ The host has lifted your ban. Tap /start to go on.
admitted = ✅ The host has let you in.

## Announcements

announcement = 📣 <b>From the host</b>
announcement-asking = <b>Write your announcement</b> as your next message, in plain text. You will see it before anybody gets it.
announcement-draft = <b>Send this to { $count ->
        [one] one person
       *[other] { $count } people
    }?</b> It arrives without a sound, and cannot be taken back.
announcement-discarded = Not sent.
announcement-sending = Sending, behind the matches in play. /admin shows how far it is.
announcement-sent = ✅ Sent to { $count ->
        [one] one person
       *[other] { $count } people
    }.
announcement-stopped = Stopped after { $count ->
        [one] one person
       *[other] { $count } people
    }.
button-announcement-send = Yes, send it
button-announcement-cancel = Cancel
button-announcement-stop = Stop sending

## Alarms: one of each a day at most

alarm-set_aside =
    ⚠️ <b>Something failed, and I set it aside.</b> The rest goes on. The log says what, and <code>pinnacolo doctor</code> names any damaged row.
    I won’t write about others today: /admin counts them.
alarm-stall =
    ⚠️ <b>A part of the bot stalled:</b> <code>{ $quoted }</code>. The log says more, and /admin shows whether it is still stalled.
    I won’t write about other stalls today.
alarm-backup = ⚠️ <b>Today’s backup failed.</b> The older ones are kept, and I try again each hour. The log says why, and /admin shows the last good one.
