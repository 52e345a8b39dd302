"""Recording the public names and commands, and finding what a later version has lost of them.

A type that is not exported may be renamed or moved. It is found by following annotations from
the public names, and its recorded name is only a label.
"""

import dataclasses
import inspect
import typing
from enum import Enum, EnumType
from functools import cached_property

import typer

from matchdesk import api
from matchdesk.cli.main import app

_NOT_FOLLOWED = {"wording"}  # a template's letters, as the alignment keeps them
_STILL_HOLDS = {
    "$order": lambda before, now: now[: len(before)] == before,
    "$required": lambda before, now: set(now) <= set(before),
    "$choices": lambda before, now: set(before) <= set(now),
}


def record():
    types = {}
    names = {name: _public(getattr(api, name), types) for name in api.__all__}
    commands = dict(_commands("matchdesk", typer.main.get_command(app)))
    return {"names": names, "types": types, "commands": commands}


def losses(old, new):
    """A line for each part of the record `old` that `new` lacks. Additions are allowed."""

    def compare(before, now, where, assumed):
        if not (isinstance(before, dict) and isinstance(now, dict)):
            if before != now:
                yield f"{where}: was {before!r}, is {now!r}"
            return
        for key, part in before.items():
            here = f"{where}/{key}"
            if key not in now:
                yield f"{here}: is gone"
            elif key == "$types":
                for label in part:
                    tries = [same_type(label, one, here, assumed) for one in now[key]]
                    yield from min(tries, key=len, default=[f"{here}: {label} is gone"])
            elif key in _STILL_HOLDS:
                if not _STILL_HOLDS[key](part, now[key]):
                    yield f"{here}: was {part}, is {now[key]}"
            else:
                yield from compare(part, now[key], here, assumed)

    def same_type(label, other, where, assumed):
        if (label, other) in assumed:  # a type may refer to itself
            return []
        before, now = old["types"][label], new["types"][other]
        return list(compare(before, now, where, assumed | {(label, other)}))

    return [
        line
        for part in ("names", "commands")
        for line in compare(old[part], new[part], part, frozenset())
    ]


def _public(thing, types):
    if typing.get_args(thing):  # a union of types
        return {"$types": _reach(thing, types)}
    if not isinstance(thing, type):
        return _signature(thing, types)
    if issubclass(thing, Exception):
        return {"exception": True}
    found = {"$types": _reach(thing, types)}
    return found if isinstance(thing, EnumType) else found | {"call": _signature(thing, types)}


def _signature(function, types):
    plain = inspect.isfunction(function) or inspect.ismethod(function)
    hints = _hints(function) if plain else _hints(function) or _hints(function.__init__)
    given = [one for one in inspect.signature(function).parameters.values() if one.name != "self"]
    arguments = {}
    for one in given:
        arguments[one.name] = {"kind": one.kind.name, "$types": _reach(hints.get(one.name), types)}
        if one.default is not one.empty:
            arguments[one.name]["default"] = _default(one.default)
    return {
        "$order": [one.name for one in given if one.kind is not one.KEYWORD_ONLY],
        "$required": [one.name for one in given if one.default is one.empty],
        "arguments": arguments,
        "returns": {"$types": _reach(hints.get("return"), types)},
    }


def _default(value):
    if isinstance(value, Enum):
        return value.value
    if dataclasses.is_dataclass(value):
        return {one.name: _default(getattr(value, one.name)) for one in dataclasses.fields(value)}
    if isinstance(value, tuple | list):
        return [_default(one) for one in value]
    return value if isinstance(value, str | int | float | None) else "an object"


class _Foreign(type):
    """Stands for a name that is imported only for type checking."""

    def __getattr__(cls, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return cls

    def __getitem__(cls, _):
        return cls


def _hints(thing):
    missing = {}
    while True:
        try:
            return typing.get_type_hints(thing, localns=missing or None)
        except NameError as error:
            missing[error.name] = _Foreign(error.name, (), {})


def _reach(annotation, types):
    """The labels of MatchDesk's classes in an annotation. Each is described in `types`."""
    parts = annotation if isinstance(annotation, list) else typing.get_args(annotation)
    if parts or not isinstance(annotation, type):
        return sorted({label for part in parts for label in _reach(part, types)})
    if annotation.__module__.partition(".")[0] != "matchdesk":
        return []
    label = f"{annotation.__module__}.{annotation.__qualname__}".removeprefix("matchdesk.")
    if label not in types:
        types[label] = {}
        types[label].update(_members(annotation, types))
    return [label]


def _members(cls, types):
    if isinstance(cls, EnumType):
        yield from ((member.name, member.value) for member in cls)
    else:
        if issubclass(cls, tuple):
            yield "$order", list(cls._fields)
        for name, hint in _hints(cls).items():
            if not name.startswith("_"):
                yield name, {"$types": _reach(hint, types)}
    own = [base for base in reversed(cls.__mro__) if base.__module__.startswith("matchdesk")]
    for name, member in {name: one for base in own for name, one in vars(base).items()}.items():
        if name.startswith("_"):
            continue
        if isinstance(member, property | cached_property):
            hint = _hints(member.fget if isinstance(member, property) else member.func)["return"]
            yield name, {"$types": [] if name in _NOT_FOLLOWED else _reach(hint, types)}
        elif inspect.isfunction(member) or isinstance(member, classmethod | staticmethod):
            yield name, {"call": _signature(getattr(cls, name), types)}


def _commands(name, command):
    def described(one):
        hint = _hints(inspect.unwrap(command.callback)).get(one.name)
        return {
            "default": _default(one.default),
            "many": one.multiple or one.nargs == -1,
            "switch": getattr(one, "is_flag", False),
            "$choices": [choice.value for choice in hint] if isinstance(hint, EnumType) else [],
        }

    # Nobody types an argument's name, so it is known by its place.
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    found = {str(place): one for place, one in enumerate(arguments, 1)}
    for option in (one for one in command.params if one not in arguments):
        found |= dict.fromkeys([*option.opts, *option.secondary_opts], option)
    required = [key for key, one in found.items() if one.required]
    yield name, {"$required": required} | {key: described(one) for key, one in found.items()}
    for word, below in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {word}", below)
