name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 5 1 * *" # Monthly: dependencies change even when the course does not.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.11", targets: lint test test-faults }
          - { os: ubuntu-latest, python: "3.11", targets: test-oldest }
          - { os: ubuntu-latest, python: "3.x", targets: test }
          - { os: macos-latest, python: "3.x", targets: test }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: make ${{ matrix.targets }}

  # Windows has no make, so these steps spell out `make test-notebooks` and the student's route.
  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
      - run: python -m pip install --editable ".[test]"
      - run: python -m pytest tests/install
      - run: >-
          python -m pytest --nbval --nbval-current-env
          --nbval-sanitize-with tests/lessons/nbval.cfg notebooks tests/lessons

  conda:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-file: environment.yml
      - run: make test slides
        shell: bash -el {0} # A login shell activates the environment.

  # The runner comes with Chrome and Node.js.
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
      - run: make test-browser
      - uses: actions/upload-artifact@v5
        with:
          name: site
          path: build/site
          if-no-files-found: error
      - uses: actions/upload-artifact@v5
        with:
          name: slides
          path: build/slides
          if-no-files-found: error
