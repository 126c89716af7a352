"""Field masks, and checking requests against Google's discovery documents where those are at hand."""

import json
import os
import re
from functools import cache
from pathlib import Path

SPECS = os.environ.get("HOSTKIT_SPECS")

_METHODS = {
    "read": ("sheets.v4.json", "spreadsheets", "get"),
    "write": ("sheets.v4.json", "spreadsheets", "batchUpdate"),
    "create": ("sheets.v4.json", "spreadsheets", "create"),
    "sharing": ("drive.v3.json", "permissions", "list"),
}
_TYPES = {"string": (str,), "boolean": (bool,), "integer": (int,), "number": (int, float), "array": (list,)}
_MASKED = {"UpdateCellsRequest": "CellData", "RepeatCellRequest": "CellData"}
_MASKED |= {"UpdateSheetPropertiesRequest": "SheetProperties"}
_MASKED |= {"UpdateDimensionPropertiesRequest": "DimensionProperties"}


@cache
def parse_mask(text):
    """`a(b,c),d.e` as nested dictionaries, in which an empty one selects everything below it."""
    levels = [{}]
    for token in re.findall(r"[\w.]+|[()]", text):
        if token == ")":
            levels.pop()
        elif token != "(":
            last = levels[-1]
            for name in token.split("."):
                last = last.setdefault(name, {})
        else:
            levels.append(last)
    return levels[0]


def masked(value, mask):
    """As Google does, this leaves out zeros, and fields with nothing in them."""
    if isinstance(value, list):
        return [masked(item, mask) for item in value]
    if not isinstance(value, dict):
        return value
    fields = ((name, masked(value[name], mask.get(name, {}))) for name in mask or value if name in value)
    return {name: found for name, found in fields if found or name.endswith("Value")}


@cache
def document(name):
    return json.loads(Path(SPECS, name).read_bytes()) if SPECS else None


def validate(kind, verb, path, query, body):
    name, resource, action = _METHODS[kind]
    if (spec := document(name)) is None:
        return
    method, schemas = spec["resources"][resource]["methods"][action], spec["schemas"]
    assert verb == method["httpMethod"]
    assert re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", f"/{spec['servicePath']}{method['path']}"), path), path
    assert query.keys() <= method.get("parameters", {}).keys() | spec["parameters"].keys(), query
    _check_mask(parse_mask(query["fields"]), method["response"], schemas)
    if "request" in method:
        _check(body, method["request"], schemas, "body")


def _check(value, schema, schemas, where):
    schema = schemas.get(schema.get("$ref"), schema)
    assert type(value) in _TYPES.get(schema["type"], (dict,)), f"{where} is not of type {schema['type']}"
    assert "enum" not in schema or value in schema["enum"], f"{where} may not be {value}"
    if schema["type"] == "array":
        for item in value:
            _check(item, schema["items"], schemas, where)
    elif schema["type"] == "object":
        for name, item in value.items():
            known = schema["properties"].get(name)
            assert known and not known.get("deprecated") and not known.get("readOnly"), f"{where}.{name} is no field"
            _check(item, known, schemas, f"{where}.{name}")
        if schema["id"] in _MASKED:
            _check_mask(parse_mask(value["fields"]), schemas[_MASKED[schema["id"]]], schemas)


def _check_mask(mask, schema, schemas):
    schema = schema.get("items", schema)
    schema = schemas.get(schema.get("$ref"), schema)
    for name, inner in mask.items():
        assert name in schema["properties"], f"{schema['id']} has no field {name}"
        _check_mask(inner, schema["properties"][name], schemas)
