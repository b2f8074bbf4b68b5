#!/usr/bin/env bash
# Install the committed tree as a user would, from a wheel and from a git URL, and run it outside the checkout.
set -euo pipefail
checkout=$(pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

git clone --quiet "$checkout" source
python -m build --outdir dist source >build.log 2>&1 || { cat build.log; exit 1; }
python -m venv env
env/bin/pip install --quiet dist/*.whl
env/bin/python -c "from sklearn.datasets import load_wine; load_wine(as_frame=True).data.to_excel('wine.xlsx')"

analyse() {
  rm -rf out
  env/bin/clustab wine.xlsx --out out | grep "3 clusters in 178 samples"
  test -s out/report.html
}
analyse
test -e env/lib/*/site-packages/clustab/py.typed

# The optional packages are absent here, and their absence must name the cure.
touch cells.h5ad
(env/bin/clustab cells.h5ad 2>&1 || true) | grep "pip install anndata"
(env/bin/python -c "import clustab; clustab.explore_xi()" 2>&1 || true) | grep "pip install ipywidgets"

env/bin/pip uninstall --quiet --yes clustab
env/bin/pip install --quiet "git+file://$checkout"
analyse
