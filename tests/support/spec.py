"""Checks traffic against a machine-readable Bot API specification.

The format is that of api.json in github.com/PaulSonOfLars/telegram-bot-api-spec.
"""

import json
import os
import re
from pathlib import Path

from bot.playground import File

_SCALARS = {
    "Integer": (int,),
    "Float": (int, float),
    "String": (str,),
    "Boolean": (bool,),
    "InputFile": (File,),
}
# The specification gives the tag of a union's member only in prose.
_TAG = re.compile(r'(?:always ["“](\w+)["”]|must be (\w+))$')


def load_spec():
    """Read the file that BOT_API_SPEC names, or return None when it is not set."""
    path = os.environ.get("BOT_API_SPEC")
    return json.loads(Path(path).read_text(encoding="utf-8")) if path else None


def violations(spec, calls):
    """List, once each, the ways in which requests and successful replies depart from the spec."""
    found = []
    for call in calls:
        method = spec["methods"].get(call.method)
        if method is None:
            found.append(f"{call.method}: unknown method")
            continue
        found += _check_fields(spec, method, _without_attachments(call.params), call.method)
        if call.status == 200:
            found += _check_any(spec, method["returns"], call.result, f"{call.method} reply")
    return list(dict.fromkeys(found))


def _without_attachments(params):
    if not any(isinstance(value, File) for value in params.values()):
        return params
    attached = re.findall(r'"attach://([^"]+)"', json.dumps(params, default=repr))
    return {name: value for name, value in params.items() if name not in attached}


def _check_any(spec, types, value, path):
    problems = _nearest(spec, types, value, path)
    if problems is None:
        return [f"{path}: expected {' or '.join(types)}, got {value!r}"]
    return problems


def _nearest(spec, types, value, path):
    """A value may be any one of the types, so the one that it misses least is reported."""
    if len(types) == 1:
        return _check(spec, types[0], value, path)
    attempts = (_check(spec, name, value, path) for name in types)
    return min((problems for problems in attempts if problems is not None), key=len, default=None)


def _check(spec, name, value, path):
    """Return the problems inside a value, or None if it has not even the shape of the type."""
    if name in _SCALARS:
        return [] if type(value) in _SCALARS[name] else None
    if name.startswith("Array of "):
        if not isinstance(value, list):
            return None
        types = [name.removeprefix("Array of ")]
        return [problem for item in value for problem in _check_any(spec, types, item, f"{path}[]")]
    definition = spec["types"][name]
    if subtypes := definition.get("subtypes"):
        return _nearest(spec, subtypes, value, path)
    return _check_fields(spec, definition, value, path) if isinstance(value, dict) else None


def _check_fields(spec, definition, value, path):
    if (fields := definition.get("by_name")) is None:
        fields = definition["by_name"] = {f["name"]: f for f in definition.get("fields", [])}
    problems = [f"{path}.{name}: unknown" for name in value if name not in fields]
    for name, field in fields.items():
        if name in value:
            problems += _check_any(spec, field["types"], value[name], f"{path}.{name}")
            tag = name in ("type", "status") and _TAG.search(field.get("description", ""))
            if tag and value[name] != (expected := tag[1] or tag[2]):
                problems.append(f"{path}.{name}: expected {expected!r}, got {value[name]!r}")
        elif field["required"]:
            problems.append(f"{path}.{name}: missing")
    return problems
