"""The languages, which are the folders of `locales/`."""

from importlib.resources import files

LOCALES = files("bot") / "locales"
LANGUAGES = tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))
DEFAULT_LANGUAGE = "en"


def language_for(language_code: str | None) -> str:
    """The catalogue for one of Telegram's language tags, English where we have none."""
    language = (language_code or "").lower().partition("-")[0]
    return language if language in LANGUAGES else DEFAULT_LANGUAGE
