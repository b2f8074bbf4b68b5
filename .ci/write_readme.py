"""Write README.md from nbs/index.ipynb, or with --check fail if it is out of date.

nbdev-readme points links at a published site. These point at the notebooks, so they work in any clone.
"""

import re
import sys
from pathlib import Path

import nbformat

parts = ["<!-- Written from nbs/index.ipynb by `make export`. Edit that notebook. -->"]
for cell in nbformat.read("nbs/index.ipynb", 4).cells:
    if cell.cell_type == "markdown":
        parts.append(re.sub(r"\]\((?!\w+:|#)", "](nbs/", cell.source))
    elif not cell.source.startswith("#| hide"):
        parts.append(f"```python\n{cell.source}\n```")
        parts += [f"```text\n{output.text.rstrip()}\n```" for output in cell.outputs if output.output_type == "stream"]
text, readme = "\n\n".join(parts) + "\n", Path("README.md")

if "--check" not in sys.argv:
    readme.write_text(text, "utf-8")
elif readme.read_text("utf-8") != text:
    sys.exit("README.md is not what nbs/index.ipynb says. Run `make export`.")
