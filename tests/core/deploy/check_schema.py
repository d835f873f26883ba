"""Usage: check_schema.py CRD FILE...

Validates each file against the definition's schema for its version. A key that the schema does
not know is an error, since Kubernetes would drop it.
"""

import sys

import jsonschema
import yaml


def close(schema):
    if "properties" in schema and not schema.get("x-kubernetes-preserve-unknown-fields"):
        schema.setdefault("additionalProperties", False)
    for inner in [*schema.get("properties", {}).values(), schema.get("items")]:
        if inner:
            close(inner)
    return schema


def load(path):
    with open(path, encoding="utf-8") as file:
        return yaml.load(file, yaml.CSafeLoader)


spec = load(sys.argv[1])["spec"]
validators = {
    spec["group"] + "/" + version["name"]: jsonschema.Draft4Validator(close(version["schema"]["openAPIV3Schema"]))
    for version in spec["versions"]
}
for name in sys.argv[2:]:
    document = load(name)
    validators[document["apiVersion"]].validate(document)
