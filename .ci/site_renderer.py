"""Show each definition on the site as it was written. nbdev's own renderer spells types out and calls classes `def`."""

import ast
import inspect
from functools import cache
from pathlib import Path


@cache
def definitions():
    """The source of every top-level function and class of the package, by its name and docstring."""
    found = {}
    for path in (Path(__file__).parents[1] / "clustab").rglob("*.py"):
        lines = (text := path.read_text("utf-8")).splitlines()
        for node in ast.parse(text).body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                first = min(each.lineno for each in [node, *node.decorator_list])
                signature = "\n".join(lines[node.lineno - 1 : node.body[0].lineno - 1])
                found[node.name, ast.get_docstring(node)] = signature, "\n".join(lines[first - 1 : node.end_lineno])
    return found


class AsWritten:
    def __init__(self, sym, name=None, title_level=3):
        self.name, self.doc, self.level = name or sym.__name__, inspect.getdoc(sym), title_level

    def _repr_markdown_(self):
        signature, source = definitions().get((self.name, self.doc), (self.name, ""))
        code = f"<details><summary>Source</summary>\n\n```python\n{source}\n```\n\n</details>" if source else ""
        return f"{'#' * self.level} {self.name}\n\n```python\n{signature}\n```\n\n{self.doc or ''}\n\n{code}"
