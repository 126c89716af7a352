"""Checking requests against Discord's own OpenAPI description, where it is at hand."""

from functools import cache

from tests.support.google_specs import document

_NAME = "discord-openapi.json"


def validate(template, ids, request):
    if document(_NAME) is None:
        return
    in_path, in_query, bodies = _validators(request.method.lower(), template)
    for id, validator in zip(ids, in_path, strict=True):
        validator.validate(id)
    for name, text in request.query.items():
        in_query[name].validate(_typed(text, in_query[name].schema.get("type")))
    if bodies:
        bodies[request.media_type].validate(request.body)


def _typed(text, type):
    if type == "boolean":
        return {"true": True, "1": True, "false": False, "0": False}[text.lower()]
    return int(text) if type == "integer" else text


@cache
def _validators(method, template):
    from jsonschema import Draft202012Validator

    spec = document(_NAME)
    path = spec["paths"][template]
    root = Draft202012Validator(spec)

    def validator(schema):
        return root.evolve(schema=schema)

    def strict(schema):
        """The description lets in fields that it does not list, and a looser second body for a webhook. We do not."""
        only = schema["anyOf"][0] if template.startswith("/webhooks") else schema
        return validator(only | {"unevaluatedProperties": False})

    bodies = path[method].get("requestBody", {}).get("content", {})
    return (
        [validator(each["schema"]) for each in path.get("parameters", ())],
        {each["name"]: validator(each["schema"]) for each in path[method].get("parameters", ())},
        {media_type: strict(each["schema"]) for media_type, each in bodies.items()},
    )
