"""Prints the JSON Schema of the app's answers, from which the page's types are generated."""

import json

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from bot.web.answers import Answer
from bot.web.answers.screens import Failure


class Untitled(GenerateJsonSchema):
    """A field with a title would become a type of its own."""

    def field_title_should_be_set(self, schema):
        return False


schema = TypeAdapter(Answer | Failure).json_schema(schema_generator=Untitled)
print(json.dumps(schema | {"title": "Answer"}))
