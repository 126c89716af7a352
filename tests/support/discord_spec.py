"""Checking requests against Discord's own OpenAPI description, where it is at hand."""

from jsonschema import Draft202012Validator

from tests.support.google_specs import document

_NAME, _PATH = "discord-openapi.json", "/webhooks/{webhook_id}/{webhook_token}"


def validate(path, query, media_type, message):
    if (spec := document(_NAME)) is None:
        return

    def check(value, schema):
        Draft202012Validator(schema | {"components": spec["components"]}).validate(value)

    route = spec["paths"][_PATH]
    base, _, rest = path.partition("/webhooks/")
    assert spec["servers"][0]["url"] == f"https://discord.com{base}"
    for value, parameter in zip(rest.split("/"), route["parameters"], strict=True):
        check(value, parameter["schema"])
    parameters = {each["name"]: each["schema"] for each in route["post"]["parameters"]}
    for name, value in query.items():
        check({"true": True, "false": False}.get(value, value), parameters[name])
    # The description allows a second, looser kind of body, and fields that it does not list. We hold to the first.
    creation = route["post"]["requestBody"]["content"][media_type]["schema"]["anyOf"][0]
    check(message, creation | {"unevaluatedProperties": False})
