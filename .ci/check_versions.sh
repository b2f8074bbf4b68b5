#!/usr/bin/env bash
# Run the chapters on data handling with the newest libraries, pandas 3 among them, and the oldest that are declared.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 MPLBACKEND=Agg
declared=$(sed -nE 's/^(anndata_|parquet_)?requirements = //p' settings.ini)
tools=$(sed -n 's/^dev_requirements = //p' settings.ini | grep -oE '(nbdev|fastcore|execnb)==\S+')

check() { # a name, then the requirements
  local env=$scratch/$1
  python -m venv "$env"
  "$env/bin/pip" install --quiet $tools "${@:2}"
  if [ "$1" = newest ]; then # anndata holds pandas back, but a plain install has no anndata
    "$env/bin/pip" install --quiet --no-warn-conflicts --upgrade "pandas>=3"
    export PYTHONWARNINGS=error::DeprecationWarning:clustab,error::FutureWarning:clustab
  fi
  "$env/bin/pip" install --quiet --no-deps "$scratch"/*.whl
  for chapters in data/ files/ result/ interface/07_files.ipynb interface/03_saving.ipynb interface/08_cli.ipynb; do
    XDG_CACHE_HOME=$env/cache ANNDATA_ALLOW_WRITE_NULLABLE_STRINGS=1 "$env/bin/nbdev-test" "nbs/$chapters" --n-workers 0
  done
  echo "$1: passed with pandas $("$env/bin/python" -c 'import pandas; print(pandas.__version__)')"
}

python -m pip wheel --quiet --no-deps --wheel-dir "$scratch" .
check newest $declared &
newest=$!
check oldest ${declared//>=/==} &
oldest=$!
status=0
wait $newest || status=1
wait $oldest || status=1
exit $status
