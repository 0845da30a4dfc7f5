"""Finds the op bodies that a C file defines, without a compiler: it relies on the layout that clang-format gives."""

import re

# A definition begins a line, and a call is indented.
DEFINITION = re.compile(r"^(?:\w[\w *]*[ *])?op_(\w+)\(", re.MULTILINE)
MACRO = re.compile(r"^#define (\w+)\((.*?)\)((?:.*\\\n)*.*)", re.MULTILINE)


def expansion(parameters: str, text: str, arguments: str) -> str:
    """A macro's text for one use, indented as if it had been written out."""
    for parameter, argument in zip(parameters.split(", "), arguments.split(", "), strict=False):
        text = re.sub(rf"\b{re.escape(parameter)}\b", argument, text)
    return text.replace("##", "").replace("\n    ", "\n")


def bodies_in(source: str) -> set[str]:
    """The ops whose `op_<name>` it defines, itself or by using one of its own macros."""
    expansions = [
        expansion(parameters, text, arguments)
        for name, parameters, text in MACRO.findall(source)
        for arguments in re.findall(rf"^{name}\((.*)\)$", source, re.MULTILINE)
    ]
    return set(DEFINITION.findall("\n".join([source, *expansions])))
