# Every target sets up what it needs in .venv.
PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)
READY := .venv/.ready
# Quarto comes from conda-forge unless it is already installed.
QUARTO_ENV := $(CURDIR)/.quarto-env
WITH_QUARTO := $(if $(shell command -v quarto),,micromamba run -p $(QUARTO_ENV))

.PHONY: demo lab export test lint sync notebooks test-install test-versions test-browser quarto docs benchmarks

demo: $(READY)
	mkdir -p demo
	python -c "from sklearn.datasets import load_wine; load_wine(as_frame=True).frame.to_csv('demo/wine.csv', index=False)"
	clustab demo/wine.csv --out demo/wine

$(READY): settings.ini setup.py
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet --editable ".[dev]"
	touch $@

lab: $(READY)
	jupyter lab nbs/index.ipynb

export: $(READY)
	ruff format --quiet .
	nbdev-export
	CLUSTAB_REDRAW=1 jupyter execute --inplace nbs/index.ipynb
	nbdev-clean
	python .ci/write_readme.py

test: lint sync notebooks

lint: $(READY)
	ruff check .
	ruff format --check .
	mypy

sync: $(READY)
	python .ci/check_sync.py
	python .ci/write_readme.py --check

# A fresh cache, or numba can serve a notebook the kernel of an earlier edit. One thread for each worker.
notebooks: $(READY)
	cache=$$(mktemp -d) && trap 'rm -rf "$$cache"' EXIT && \
	XDG_CACHE_HOME=$$cache OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 MPLBACKEND=Agg nbdev-test --n-workers 2

test-install: $(READY)
	bash .ci/check_install.sh

test-versions: $(READY)
	bash .ci/check_versions.sh

test-browser: $(READY)
	python .ci/check_browser.py

quarto:
	$(if $(WITH_QUARTO),test -d $(QUARTO_ENV) || micromamba create --yes --quiet -p $(QUARTO_ENV) -c conda-forge quarto)

docs: $(READY) quarto
	PYTHONPATH=$(CURDIR)/.ci $(WITH_QUARTO) nbdev-docs
	python .ci/check_links.py _docs

# SETS names folders of .npz or .csv files to measure as well; see nbs/benchmarks.ipynb.
benchmarks: $(READY)
	python -m pip install --quiet stepmix
	CLUSTAB_SETS="$(SETS)" jupyter execute --inplace --timeout=-1 nbs/benchmarks.ipynb
	jupyter execute --inplace --timeout=-1 nbs/engine/23_constants.ipynb
	nbdev-clean
