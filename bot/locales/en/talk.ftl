### Messages between the two players of a match.

button-talk = 💬 Say something
button-talk-send = Send to { $name }
button-talk-drop = Drop my unsent message
button-talk-answer = Reply or mute
button-talk-from = 💬 From { $name }
button-talk-mute = 🔕 Mute
button-talk-unmute = 🔔 Unmute
button-talk-agree = Agree to messages
button-talk-disagree = Set phrases only

talk-how = 💬 To write to { $name }, just type here. Voice notes work too.
talk-muted = 🔕 You have muted messages and remarks, from everybody.
talk-only-muting = That match is over. To mute messages, use the settings below.
talk-draft = ✉️ { $bold }Not sent yet:{ $end } { $quoted }
talk-quoted = { $kind ->
        [sticker] (sticker)
        [voice] (voice note)
       *[text] “{ $quoted }”
    }
talk-sent = ✓ Sent. { $name } gets it if they take messages.
talk-lapsed = ⌛ Your message wasn’t sent. Type it again, then tap the button.
talk-too-late = Your match with { $name } is over, so I haven’t passed that on. I carry messages only during a match: have a rematch, or write to them directly.

talk-written = 💬 { $name } has written to you: look above the table ↑
talk-from = 💬 <b>{ $name }</b>
talk-refused-sticker = 💬 { $name } sent you a sticker, but Telegram won’t let me pass it on.
talk-refused-voice = 💬 { $name } sent you a voice note, but Telegram won’t let me pass it on. Your privacy settings may bar voice messages.
talk-news-sticker = Sticker in the chat, from { $name }.
talk-news-voice = Voice note in the chat, from { $name }.
talk-news-asks = { $name } would like you to be able to write to each other. It’s up to you.
talk-news-agrees = { $name } has agreed: now you can write to each other.

talk-agreed-nobody = You met { $name } in a group, so there are only set phrases until you both agree to messages.
talk-agreed-mine = You have agreed to messages. Until { $name } does too, there are the set phrases.
talk-agreed-theirs = { $name } has agreed to messages. If you do too, you can write to each other.

refused-phrases_only = Not sent: you met in a group, so there are only set phrases until you both agree to messages.
refused-nobody_to_write_to = Messages are for matches between two people.
refused-empty_message = There is nothing to send.
refused-message_too_long = That is too long to send. A message holds up to 500 characters.
refused-too_many_messages = Not sent: that’s a lot at once. After ten in a row, I pass on one every six seconds.
refused-cannot_be_sent = I can’t pass that on: only words, stickers and voice notes.
refused-draft_full = I hold five messages at a time. Send those, then write the rest again.
refused-draft_gone = That message has already been sent, changed or dropped.

privacy-talk =
    <b>Messages to an opponent</b>
    I keep your words, or Telegram’s reference to a sticker or voice note, only until they are delivered, and a minute past the end of the match at most. What you type and don’t send goes ten minutes after its last line. They never reach a log, a watcher or an export, but a backup made while one is waiting holds it for as long as that backup is kept. I also note when you last sent or got one, and with whom you have agreed to messages. /forget erases all that is waiting, from you or for you.

app-talk = Talk
app-talk-title = Say something
app-talk-field = Your message
app-talk-send = Send
app-talk-mute = Mute messages
app-talk-unmute = Muted: turn messages back on
app-talk-agree = { button-talk-agree }
app-talk-disagree = { button-talk-disagree }
