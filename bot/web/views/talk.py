"""What a seat's table shows of talking."""

from bot.model.talk.messages import MESSAGE_LENGTH, Conversation, Message, may_write
from bot.web.answers import table as answers
from bot.wording import names
from bot.wording.words import Wording


def talk(words: Wording, conversation: Conversation, opponent: str) -> answers.Talk:
    agreement, name = conversation.agreement, names.short(opponent)
    is_open = may_write(agreement)
    return {
        "messages": [_message(words, each, name) for each in conversation.unread],
        "longest": MESSAGE_LENGTH if is_open else 0,
        "agreed": None if agreement == "needless" else agreement in ("mine", "both"),
        "why_not": None if is_open else words.plain(f"talk-agreed-{agreement}", name=name),
        "muted": conversation.muted,
    }


def _message(words: Wording, message: Message, name: str) -> answers.Message:
    news, content = message.said.kind == "news", message.said.content
    text = words.plain(f"talk-news-{content}", name=name) if news else content
    return {"id": message.id, "text": text, "news": news}
