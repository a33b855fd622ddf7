# conda env create -f environment.yml, conda activate lecture-lib, then any make target.
# The bounds are those of pyproject.toml; tests/install/test_environment.py keeps the two in step.
name: lecture-lib
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - charset-normalizer>=3.3
  - ipykernel>=6.29
  - ipywidgets>=8.1
  - jupyterlab>=4.2
  - matplotlib-base>=3.10.7
  - numpy>=2.0
  - pillow>=10.1
  # Tests
  - hatchling>=1.27
  - hypothesis>=6.100
  - nbval>=0.11
  - pandas>=2.2.2
  - pytest>=8.2
  - pytest-xdist>=3.6
  - python-build>=1.2
  - pyyaml>=6.0.1
  - scikit-learn>=1.5
  # Slides, PDFs and the site
  - furo>=2024.8.6
  - myst-nb>=1.2
  - nbclient>=0.10
  - nbconvert>=7.16.6
  - nbformat>=5.10
  - nodejs>=20
  - playwright-python>=1.49
  - sphinx>=8.0
  # Lint
  - mypy>=1.14
  - ruff>=0.9
  # Set-up
  - make
  - pip
  - uv>=0.5
variables:
  # The Makefile looks for this mark, and leaves every other conda environment alone.
  LECTURE_LIB_ENVIRONMENT: "1"
