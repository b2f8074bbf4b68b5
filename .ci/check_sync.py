"""Fail unless clustab/ is exactly the export of the notebooks. The checkout is left untouched."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory


def modules(root: Path) -> dict[str, str]:
    return {str(path.relative_to(root)): path.read_text("utf-8") for path in (root / "clustab").rglob("*.py")}


with TemporaryDirectory() as scratch:
    shutil.copytree("nbs", Path(scratch, "nbs"))
    shutil.copy("pyproject.toml", scratch)
    subprocess.run(["nbdev-export"], cwd=scratch, check=True)
    fresh, committed = modules(Path(scratch)), modules(Path())

stale = sorted(name for name in fresh | committed if fresh.get(name) != committed.get(name))
if stale:
    sys.exit(f"Not the export of nbs/: {', '.join(stale)}. Run `make export`, and delete modules with no notebook.")
print(f"{len(fresh)} modules match their notebooks.")
