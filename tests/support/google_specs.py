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
_NOT_STRUCK = ("strikethrough", False)
"""Google keeps this zero, by which a run of text overrides its cell."""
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
    return {name: found for name, found in fields if found or name.endswith("Value") or (name, found) == _NOT_STRUCK}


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
        _checker(name, method["request"]["$ref"])(body)


@cache
def _checker(document_name, schema_id):
    """A function that checks an object against a schema. The schema is looked into once, not for each object."""
    schemas = document(document_name)["schemas"]

    def for_field(schema, where):
        if "$ref" in schema:
            return _checker(document_name, schema["$ref"])
        types, allowed = _TYPES[schema["type"]], schema.get("enum")
        check_item = for_field(schema["items"], where) if "items" in schema else None

        def check_field(value):
            assert type(value) in types, f"{where} is not of type {schema['type']}"
            assert not allowed or value in allowed, f"{where} may not be {value}"
            if check_item:
                for item in value:
                    check_item(item)

        return check_field

    @cache
    def field(name):
        known = schemas[schema_id]["properties"].get(name)
        assert known and not known.get("deprecated") and not known.get("readOnly"), f"{schema_id}.{name} is no field"
        return for_field(known, f"{schema_id}.{name}")

    @cache
    def check_mask(fields):
        _check_mask(parse_mask(fields), schemas[_MASKED[schema_id]], schemas)

    def check(value):
        assert type(value) is dict, f"{schema_id} is not an object"
        for name, item in value.items():
            field(name)(item)
        if schema_id in _MASKED:
            check_mask(value["fields"])

    return check


def _check_mask(mask, schema, schemas):
    schema = schema.get("items", schema)
    schema = schemas.get(schema.get("$ref"), schema)
    for name, inner in mask.items():
        assert name in schema["properties"], f"{schema['id']} has no field {name}"
        _check_mask(inner, schema["properties"][name], schemas)
