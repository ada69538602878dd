"""Settings, from the environment or from `.env` in the working folder."""

from collections.abc import Iterable
from typing import Annotated

from platformdirs import user_data_path
from pydantic import Field, NonNegativeFloat, SecretStr, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def _default_database() -> str:
    return f"sqlite:///{user_data_path('pinnacolo') / 'pinnacolo.db'}"


class Settings(BaseSettings):
    """`.env.example` explains each of these."""

    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", frozen=True)

    telegram_bot_token: SecretStr | None = None
    telegram_api_url: str = "https://api.telegram.org"
    database_url: str = Field(default_factory=_default_database, repr=False)
    pinnacolo_chat_rate: NonNegativeFloat = 1
    pinnacolo_global_rate: NonNegativeFloat = 30
    pinnacolo_tap_guard_ms: NonNegativeFloat = 500
    pinnacolo_pictures: bool = True
    pinnacolo_allowed_users: Annotated[frozenset[str], NoDecode] = frozenset()

    @field_validator("pinnacolo_allowed_users", mode="before")
    @classmethod
    def _people(cls, value: str | Iterable[object]) -> frozenset[str]:
        words = value.replace(",", " ").split() if isinstance(value, str) else value
        return frozenset(str(word).removeprefix("@").lower() for word in words)


def load_settings() -> Settings:
    return Settings(_env_file=".env")
