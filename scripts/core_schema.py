"""Prints one JSON Schema for the whole core, from which the TypeScript types are made."""

import json
from importlib import import_module
from pathlib import Path
from typing import Any, is_typeddict

import msgspec

import py_rules
from py_rules.language import ACTIONS, QUESTIONS, load
from py_rules.line import Line
from py_rules.rule_set import RuleSet

Json = dict[str, Any]


def shapes() -> Json:
    """Every TypedDict in a `shapes.py`."""
    root = Path(py_rules.__file__).parent.parent
    files = sorted(root.glob("py_rules/**/shapes.py"))
    modules = [import_module(".".join(f.relative_to(root).with_suffix("").parts)) for f in files]
    found = {shape for module in modules for shape in vars(module).values() if is_typeddict(shape)}
    ordered = sorted(found, key=lambda shape: str(shape.__name__))
    definitions: Json = msgspec.json.schema_components(ordered, ref_template="#/$defs/{name}")[1]
    for definition in definitions.values():
        definition["additionalProperties"] = False
        if "told" in definition["properties"]:
            definition["properties"]["told"]["items"] = {"$ref": "#/$defs/Line"}
    return definitions


def hoisted(schema: Any, definitions: Json) -> Any:
    """Move each record into the definitions, so that it becomes one named type."""
    if isinstance(schema, list):
        return [hoisted(item, definitions) for item in schema]
    if not isinstance(schema, dict):
        return schema
    # Bounds on a list would become unions of tuples.
    kept = {k: hoisted(v, definitions) for k, v in schema.items() if not k.endswith("Items")}
    if isinstance(kept.get("title"), str):
        definitions[kept["title"]] = kept
        return {"$ref": f"#/$defs/{kept['title']}"}
    return kept


def requests(key: str, paths: dict[str, str]) -> list[Json]:
    schemas = []
    for name, path in paths.items():
        schema = load(path).schema()
        schema["properties"] = {key: {"const": name}, **schema["properties"]}
        schema["required"].append(key)
        schemas.append(schema)
    return schemas


def main() -> None:
    definitions = shapes()
    action = {"title": "Action", "anyOf": requests("do", ACTIONS)}
    question = {"title": "Question", "anyOf": requests("ask", QUESTIONS)}
    hoisted([action, question, Line.schema(), RuleSet.schema()], definitions)
    everything = [{"$ref": f"#/$defs/{name}"} for name in definitions]
    print(json.dumps({"title": "Core", "anyOf": everything, "$defs": definitions}))


if __name__ == "__main__":
    main()
