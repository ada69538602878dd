"""What the page draws."""

from dataclasses import asdict

from bot.playground.messages import Message
from bot.playground.phone import Phone
from bot.playground.telegram import Telegram
from bot.playground.wire import Json, present

# The whole snapshot travels on each change, so a long evening's chat must not grow it for ever.
MESSAGES_SHOWN = 200


def snapshot(telegram: Telegram) -> Json:
    return {
        "bot": {"name": telegram.user["first_name"], "username": telegram.username},
        "phones": [_phone(phone) for phone in telegram.phones],
    }


def _phone(phone: Phone) -> Json:
    return {
        "id": phone.id,
        "name": phone.name,
        "language": phone.language,
        "description": phone.bot_description,
        "commands": phone.commands,
        "messages": [_message(message) for message in phone.messages[-MESSAGES_SHOWN:]],
    }


def _message(message: Message) -> Json:
    document, photo = message.document, message.photo
    return present(
        id=message.id,
        fromBot=message.from_bot,
        date=message.date,
        alerted=message.alerted,
        text=message.text,
        entities=[entity.to_json() for entity in message.entities],
        keyboard=[[present(**asdict(button)) for button in row] for row in message.keyboard],
        attachment=next(iter(message.content.attachment), None),
        document=document
        and {
            "url": f"/document/{document.id}",
            "name": document.name,
            "size": len(document.content),
        },
        photo=photo and {"url": f"/photo/{photo.id}", **photo.as_photo()[-1]},
    )
