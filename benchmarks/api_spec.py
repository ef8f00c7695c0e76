"""Checking requests against Discord's own OpenAPI file, from https://github.com/discord/discord-api-spec."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match


def _ids_as_text(value: Any, key: str = "") -> Any:
    """The file types an id as text. discord.py sends some as numbers, which Discord also takes."""
    if isinstance(value, dict):
        if "filename" in value and "id" in value:
            value = value | {"id": str(value["id"])}
        return {name: _ids_as_text(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [str(item) if key in ("users", "roles") else _ids_as_text(item) for item in value]
    return value


class ApiSpec:
    def __init__(self, file: Path) -> None:
        self._spec = json.loads(file.read_bytes())
        self._validator = cache(self._new_validator)
        # A fixed word, such as `@original`, goes before a parameter in its place.
        self._paths = {
            path: re.compile(re.sub(r"\{\w+\}", "[^/]+", path))
            for path in sorted(self._spec["paths"], key=lambda path: path.count("{"))
        }

    def _new_validator(self, path: str, method: str) -> Draft202012Validator:
        schema = self._spec["paths"][path][method]["requestBody"]["content"]["application/json"]["schema"]
        return Draft202012Validator(schema | {"components": self._spec["components"]})

    def fault(self, method: str, path: str, body: object) -> str | None:
        known = next((known for known, pattern in self._paths.items() if pattern.fullmatch(path)), None)
        if known is None or method.lower() not in self._spec["paths"][known]:
            return f"{method} {path} is no operation"
        if not body:
            return None
        error = best_match(self._validator(known, method.lower()).iter_errors(_ids_as_text(body)))
        return error and f"{method} {known}, at {error.json_path}: {error.message[-200:]}"
