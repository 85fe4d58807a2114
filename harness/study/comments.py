"""Carrying people's comments over from one version of a YAML file to the next."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from typing import Any

import yaml

Keys = tuple[str | int, ...]


def with_comments(old: str, new: str, stock: Container[str]) -> str:
    """Each comment of `old` goes above its key or item in `new` or, if that is gone, above what
    held it. Those in `stock` are the writer's own, and are left behind."""
    starts = sorted(_starts(yaml.compose(old, yaml.CBaseLoader)), key=lambda start: start[1])
    places = dict(_starts(yaml.compose(new, yaml.CBaseLoader)))
    lines, above = new.split("\n"), defaultdict[int, list[str]](list)
    for line, comment in _comments(old):
        keys = next((keys for keys, start in starts if start >= line), ())
        while keys and keys not in places:
            keys = keys[:-1]
        if comment not in stock:
            above[places.get(keys, len(lines) - 1)].append(comment)
    for number, comments in above.items():
        indent = " " * (len(lines[number]) - len(lines[number].lstrip(" ")))
        lines[number] = "".join(f"{indent}{comment}\n" for comment in comments) + lines[number]
    return "\n".join(lines)


def _starts(node: yaml.Node | None, keys: Keys = ()) -> Iterator[tuple[Keys, int]]:
    """The line of every key and item, except those inside brackets."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        for index, child in enumerate(node.value):
            head, value = child if isinstance(child, tuple) else (child, child)
            step = head.value if isinstance(child, tuple) else index
            yield (*keys, step), head.start_mark.line
            yield from _starts(value, (*keys, step))


def _comments(text: str) -> Iterator[tuple[int, str]]:
    """With their lines. A # inside a value is none."""
    values = []
    token: Any
    for token in yaml.scan(text, yaml.CBaseLoader):
        if token.id == "<scalar>":
            start, end = ((mark.line, mark.column) for mark in (token.start_mark, token.end_mark))
            # A block of text begins below the line of its key, which may have a comment.
            values.append(((start[0] + 1, 0) if token.style in ("|", ">") else start, end))
    for number, line in enumerate(text.split("\n")):
        for found in re.finditer(r"(?<!\S)#", line):
            place = number, found.start()
            if not any(start <= place < end for start, end in values):
                yield number, line[found.start() :].rstrip()
                break
