# Every target does its own set-up. Written for GNU make 3.81, which macOS ships.

PYTHON ?= python3
VENV = .venv
OLDEST = build/oldest

# LESSON reaches its command through the environment, so neither make nor the shell interprets it.
# This comes before any $(shell), for which make 4.4 would expand it.
override LESSON := $(value LESSON)
export LESSON
ONE_LESSON = $${LESSON:+"$$LESSON"}

# Conda records the variables of environment.yml in conda-meta/state, so the mark there tells our
# environment from any other that happens to be active.
IN_CONDA := $(shell grep -ls LECTURE_LIB_ENVIRONMENT "$$CONDA_PREFIX/conda-meta/state")
ENVIRONMENT = $(if $(IN_CONDA),$$CONDA_PREFIX,$(VENV))
PY = "$(ENVIRONMENT)/bin/python"

# A "python3" kernel installed for this user must not shadow the environment's own.
export JUPYTER_PREFER_ENV_PATH = 1

ONE_THREAD = OPENBLAS_NUM_THREADS=1 OMP_NUM_THREADS=1 MKL_NUM_THREADS=1 VECLIB_MAXIMUM_THREADS=1

.NOTPARALLEL:
.PHONY: help lab edit setup test test-unit test-notebooks test-browser test-oldest test-faults \
	lint bench refresh slides pdf site handout

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-15s %s\n", $$1, $$2 }' Makefile

lab: ready-lab ## open your own copies of the lessons, in workbook/ (LAB_OPTIONS go to JupyterLab)
	@$(PY) -m lecture_lib workbook $(LAB_OPTIONS)

edit: ready-lab ## open notebooks/ itself, for instructors and authors
	@$(PY) -m lecture_lib notebooks $(LAB_OPTIONS)

setup: ready-dev ## install everything that a contributor needs

test: test-unit test-notebooks ## run the unit tests and every notebook; needs no browser

test-unit: ready-test ## run the unit tests
	$(PY) -m pytest tests --ignore=tests/browser --ignore=tests/lessons --ignore=tests/faults

# loadscope keeps the cells of a notebook in order, on one worker.
test-notebooks: ready-test ## run every notebook and check what it prints, draws and claims
	$(ONE_THREAD) $(PY) -m pytest --numprocesses auto --maxprocesses 4 --dist loadscope \
		--nbval --nbval-current-env --nbval-sanitize-with tests/lessons/nbval.cfg \
		notebooks/*.ipynb tests/lessons

test-browser: ready-dev slides site ## test JupyterLab, the decks and the site in Chromium
	$(PY) -m pytest tests/browser

test-oldest: ready-dev ## run `make test` on the oldest Python and packages that we declare
	$(PY) -m uv venv --quiet --seed --allow-existing --python 3.11 "$(OLDEST)"
	$(PY) -m uv pip install --python "$(OLDEST)" --resolution lowest-direct --editable ".[dev]"
	$(MAKE) test IN_CONDA= VENV="$(OLDEST)"

test-faults: ready-test ## break copies of the course, and see that the lessons' tests notice
	$(ONE_THREAD) $(PY) -m pytest --numprocesses auto --maxprocesses 4 tests/faults

lint: ready-dev ## check style, formatting and types
	$(PY) -m ruff check .
	$(PY) -m ruff format --check .
	$(PY) -m mypy

bench: ready-dev ## time the library, the sliders and Run All against their peers
	$(PY) -m benchmarks.core
	$(PY) -m benchmarks.sliders
	$(PY) -m benchmarks.run_all

refresh: ready-slides ## re-execute the lessons in place (LESSON=07 for one)
	@$(PY) -m publish.refresh $(ONE_LESSON)

slides: ready-slides ## write the decks to build/slides/ (LESSON=07 for one)
	@$(PY) -m publish.slides $(ONE_LESSON)

pdf: ready-pdf ## write the decks as PDFs to build/pdf/ (LESSON=07 for one)
	@$(PY) -m publish.pdf $(ONE_LESSON)

site: ready-site ## write the course site to build/site/
	@$(PY) -m publish.site

handout: ready-slides ## write the course without its solutions to build/handout/
	@$(PY) -m publish.handout

# ready-EXTRA installs this checkout with that extra of pyproject.toml; ready-lab, with none.
# RECORD lists what is installed, under a first line that changes when the folder moves or when
# Python or pyproject.toml changes.
RECORD = "$(ENVIRONMENT)/lecture-lib.installed"
STATE = "$$(pwd -P) $$($(PY) -V 2>/dev/null) $$(cksum < pyproject.toml)"

ready-%:
	@set -e; \
	if grep -qsFx -e $(STATE) $(RECORD); then \
		if grep -qx -e $* -e dev $(RECORD); then exit 0; fi; \
	else \
		rm -f $(RECORD); \
	fi; \
	$(if $(IN_CONDA),$(INSTALL_IN_CONDA),$(MAKE_VENV); $(INSTALL_IN_VENV)); \
	[ -s $(RECORD) ] || printf '%s\n' $(STATE) lab > $(RECORD); \
	echo $* >> $(RECORD)

# Conda has installed the dependencies already.
INSTALL_IN_CONDA = \
	echo "Adding this checkout to the active conda environment."; \
	$(PY) -m pip install --quiet --no-index --no-deps --no-build-isolation --editable .

MAKE_VENV = \
	if ! $(PY) -m pip install --help >/dev/null 2>&1; then \
		"$(PYTHON)" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
			echo "The course needs Python 3.11 or newer, and $(PYTHON) is older or missing:" \
				"install one and name it, as in: make $(MAKECMDGOALS) PYTHON=python3.13" >&2; \
			exit 1; }; \
		"$(PYTHON)" -c 'import ensurepip, venv' 2>/dev/null || { \
			echo "$(PYTHON) cannot make virtual environments:" \
				"on Debian or Ubuntu, run: sudo apt install python3-venv" >&2; \
			exit 1; }; \
		"$(PYTHON)" -m venv --clear "$(VENV)"; \
	fi

# pip writes a package's INSTALLER file after its contents. Without one, the package was
# interrupted, and removing its metadata makes pip install it again.
INSTALL_IN_VENV = \
	echo "Installing packages into $(VENV). This needs a network, once, and can take minutes."; \
	for package in "$(VENV)"/lib/*/site-packages/*.dist-info; do \
		[ -e "$$package/INSTALLER" ] || rm -rf "$$package"; \
	done; \
	$(PY) -m pip install --quiet --disable-pip-version-check \
		--editable ".$(if $(filter-out lab,$*),[$*])"
