"""Measuring text."""


def utf16_length(text: str) -> int:
    """As Telegram's limits and a browser's fields count, where an emoji takes two."""
    return len(text.encode("utf-16-le", "replace")) // 2
