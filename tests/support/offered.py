"""What a version offers to other programs, as plain data that two versions can be compared by."""

import dataclasses
import inspect
import pkgutil
from enum import EnumType
from typing import get_args, get_type_hints

from typer.main import get_command

REQUIRED = "required"


def python_name(path):
    """The parameters of a function or class, such as `meneur.setup:plan`; None if it takes no call."""
    owner_path, _, member = path.rpartition(".") if "." in path.partition(":")[2] else (path, "", "")
    found = pkgutil.resolve_name(owner_path)
    if member:
        if dataclasses.is_dataclass(found) and member in {field.name for field in dataclasses.fields(found)}:
            return None
        found = getattr(found, member)
    if not inspect.isroutine(found) and not inspect.isclass(found):
        return None
    return [
        [each.name, each.kind.name.lower(), REQUIRED if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(found).parameters.values()
    ]


def broken_calls(then, now):
    """The parameters for which a call that was right with `then` may be wrong with `now`."""
    present = {name: (place, kind, default) for place, (name, kind, default) in enumerate(now)}

    def still_works(place, name, kind, default):
        if name not in present:
            return False
        new_place, new_kind, new_default = present[name]
        return (
            (new_place == place or not kind.startswith("positional"))
            and new_kind in (kind, "positional_or_keyword")
            and default in (REQUIRED, new_default)
        )

    broken = [parameter[0] for place, parameter in enumerate(then) if not still_works(place, *parameter)]
    known = {name for name, _, _ in then}
    needed = (name for name, kind, default in now if default == REQUIRED and not kind.startswith("var"))
    return broken + [name for name in needed if name not in known]


def command_line(app):
    """A line for each command, argument, flag, choice and variable, and for each thing that must be given."""
    root = get_command(app)
    return {
        f"meneur {name}".strip() + line
        for name, command in {"": root, **root.commands}.items()
        for line in ("", *_parameters(command))
    }


def _parameters(command):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        if each in arguments:
            spellings = [f"argument {arguments.index(each) + 1}"]
        else:
            spellings = [
                flag if each.is_flag else f"{flag} VALUE" for flag in each.opts + each.secondary_opts
            ]
        facts = ["", *(f" = {choice}" for choice in _choices(command, each))]
        facts += [" (repeated)"] * (each.multiple or each.nargs == -1)
        facts += [f" ({REQUIRED})"] * each.required
        facts += [f" (from {each.envvar})"] * bool(each.envvar)
        yield from (f" {spelling}{fact}" for spelling in spellings for fact in facts)


def _choices(command, parameter):
    hint = get_type_hints(inspect.unwrap(command.callback))[parameter.name]
    kinds = (hint, *get_args(hint))
    return [each.value for kind in kinds if isinstance(kind, EnumType) for each in kind]


def json_api(schema):
    """A line for each route, status, field, type and enum value, and for each field that is required."""

    def walk(where, shape, within=()):
        yield where
        if name := shape.get("$ref"):
            if name not in within:  # a question holds questions
                yield from walk(where, schema["components"]["schemas"][name.split("/")[-1]], (*within, name))
            return
        if "type" in shape:
            yield f"{where}: {shape['type']}"
        yield from (f"{where} = {value!r}" for value in shape.get("enum", ()))
        yield from [f"{where} = {shape['const']!r}"] if "const" in shape else []
        yield from (f"{where}.{field} ({REQUIRED})" for field in shape.get("required", ()))
        inner = [(f".{field}", each) for field, each in shape.get("properties", {}).items()]
        inner += [("", each) for key in ("anyOf", "oneOf", "allOf") for each in shape.get(key, ())]
        inner += [("[]", shape.get("items")), ("{}", shape.get("additionalProperties"))]
        for step, each in inner:
            if isinstance(each, dict):
                yield from walk(where + step, each, within)

    lines = set()
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            route = f"{method.upper()} {path}"
            given = operation.get("parameters", ())
            parameters = {
                "properties": {each["name"]: each["schema"] for each in given},
                "required": [each["name"] for each in given if each["required"]],
            }
            lines.update(walk(f"{route} takes parameters", parameters))
            bodies = {f"gives {status}": reply for status, reply in operation["responses"].items()}
            for role, body in {"takes": operation.get("requestBody", {}), **bodies}.items():
                lines.add(f"{route} {role}")
                for media_type, content in body.get("content", {}).items():
                    lines.update(walk(f"{route} {role} {media_type} body", content["schema"]))
    return lines
