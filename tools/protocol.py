"""Writes the page's view of the protocol: its types, and the choices of its settings.

Run it as `python build.py protocol`.
"""

from __future__ import annotations

import ast
import inspect
import json
import textwrap
from collections.abc import Iterator, Mapping
from itertools import pairwise
from pathlib import Path

from daifugo import _page
from daifugo._page.core.registry import COMMANDS, Command
from daifugo._page.core.settings import CHOICES
from daifugo._page.table.pacing import CUT_INS_MS, PAUSES_MS

_ENGINE = Path(__file__).parents[1] / "web" / "engine"
_HEADER = """\
// biome-ignore-all format: generated
// Generated from src/daifugo/_page/ by `python build.py protocol`. Do not edit.
"""
_PLAIN = {"str": "string", "int": "number", "float": "number", "bool": "boolean"}
_OTHER_KEYS = "_others"
"""A field of this name gives the type of all the keys that are not listed."""


def generated() -> dict[Path, str]:
    modules = sorted(Path(_page.__file__).parent.rglob("protocol.py"))
    blocks = [block for path in modules for block in _module(ast.parse(path.read_text("utf-8")))]
    return {
        _ENGINE / "protocol.d.ts": "\n".join([_HEADER, *blocks, _commands(COMMANDS)]),
        _ENGINE / "choices.js": f"{_HEADER}\n{_choices()}",
    }


def _module(module: ast.Module) -> Iterator[str]:
    yield f"// {ast.get_docstring(module)}\n"
    for node in module.body:
        match node:
            case ast.ClassDef():
                yield _interface(node)
            case ast.Assign([ast.Name(name)], value):
                yield f"export type {name} = {_type(value)};\n"


def _interface(node: ast.ClassDef) -> str:
    bases = ", ".join(name for base in node.bases if (name := _type(base)) != "TypedDict")
    text = _comment(ast.get_docstring(node), "")
    text += f"export interface {node.name}{bases and ' extends '}{bases} {{\n"
    for field, following in pairwise([*node.body, None]):
        match following:
            case ast.Expr(ast.Constant(str(about))) if isinstance(field, ast.AnnAssign):
                text += _comment(about, "  ")
        match field:
            case ast.AnnAssign(ast.Name(name), ast.Subscript(ast.Name("NotRequired"), kind)):
                key = "[name: string]" if name == _OTHER_KEYS else f"{name}?"
                text += f"  {key}: {_type(kind)};\n"
            case ast.AnnAssign(ast.Name(name), ast.Constant(str(quoted))):
                text += f"  {name}: {_written(quoted)};\n"
            case ast.AnnAssign(ast.Name(name), kind):
                text += f"  {name}: {_type(kind)};\n"
    return text + "}\n"


def _commands(commands: Mapping[str, Command]) -> str:
    text = "export interface Commands {\n"
    for name, (command, *_) in sorted(commands.items()):
        signature = inspect.signature(command)
        args = "; ".join(
            f"{each.name}{'' if each.default is each.empty else '?'}: {_written(each.annotation)}"
            for each in list(signature.parameters.values())[1:]
        )
        args = f"{{ {args} }}" if args else "Record<string, never>"
        text += _comment(inspect.getdoc(command), "  ")
        text += f"  {name}: {{ args: {args}; result: {_written(signature.return_annotation)} }};\n"
    return text + "}\n"


def _written(annotation: str) -> str:
    return _type(ast.parse(annotation, mode="eval").body)


def _type(node: ast.expr) -> str:
    match node:
        case ast.Constant(value):
            return json.dumps(value)
        case ast.Name(name) | ast.Attribute(attr=name):
            return "unknown" if name == "object" else _PLAIN.get(name, name)
        case ast.BinOp(left, ast.BitOr(), right):
            return f"{_type(left)} | {_type(right)}"
        case ast.Subscript(ast.Name(generic), inner):
            parts = inner.elts if isinstance(inner, ast.Tuple) else [inner]
            return _generic(generic, [_type(part) for part in parts])
    raise TypeError(f"{ast.unparse(node)} has no form in TypeScript")


def _generic(name: str, parts: list[str]) -> str:
    match name, parts:
        case "Literal", _:
            return " | ".join(parts)
        case "tuple", _:
            return f"[{', '.join(parts)}]"
        case "list" | "Sequence", [item]:
            return f"({item})[]" if "|" in item else f"{item}[]"
        case "dict", ["string", value]:
            return "object" if value == "unknown" else f"Record<string, {value}>"
    raise TypeError(f"{name}[{', '.join(parts)}] has no form in TypeScript")


def _comment(text: str | None, indent: str) -> str:
    lines = textwrap.wrap(" ".join((text or "").split()), 93 - len(indent))
    if len(lines) < 2:
        return "".join(f"{indent}/** {line} */\n" for line in lines)
    return "".join(f"{indent}{line}\n" for line in ["/**", *(f" * {x}" for x in lines), " */"])


def _choices() -> str:
    allowed = "What each of the page's own settings may be. The first is the default."
    return "\n".join(
        [
            _constant("CHOICES", CHOICES, allowed),
            _constant("SCENE_MS", PAUSES_MS["scene"], "How long a scene lasts at each speed."),
            _constant("CUT_INS_MS", CUT_INS_MS, "How long a cut-in shows, by size and speed."),
        ]
    )


def _constant(name: str, table: Mapping[str, object], about: str) -> str:
    rows = "".join(f"  {key}: {json.dumps(value)},\n" for key, value in table.items())
    return f"{_comment(about, '')}export const {name} = /** @type {{const}} */ ({{\n{rows}}});\n"


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8", newline="\n")
