"""The Bot API's envelope: JSON objects and refusals."""

from typing import Any

Json = dict[str, Any]


def present(**fields: object) -> Json:
    """Build an object as Telegram does, leaving out the fields that have no value."""
    return {name: value for name, value in fields.items() if value is not None}


class ApiError(Exception):
    """A refusal. Its status is both the HTTP status and the body's error code."""

    def __init__(
        self,
        status: int,
        description: str,
        retry_after: int | None = None,
        migrate_to_chat_id: int | None = None,
    ) -> None:
        super().__init__(description)
        self.status = status
        self.description = description
        self.retry_after = retry_after
        self.migrate_to_chat_id = migrate_to_chat_id

    def to_json(self) -> Json:
        parameters = present(
            retry_after=self.retry_after, migrate_to_chat_id=self.migrate_to_chat_id
        )
        return present(
            ok=False,
            error_code=self.status,
            description=self.description,
            parameters=parameters or None,
        )


def bad_request(reason: str) -> ApiError:
    return ApiError(400, f"Bad Request: {reason}")


def too_many_requests(retry_after: int) -> ApiError:
    return ApiError(429, f"Too Many Requests: retry after {retry_after}", retry_after)


def unsupported(feature: str) -> ApiError:
    """Refuse what Telegram allows but the fake lacks, so that no test passes by accident."""
    return bad_request(f"the playground does not support {feature}")
