"""environment.yml and pyproject.toml ask for the same things."""

import re
import tomllib

import yaml

CONDA_NAMES = {
    "build": "python-build",
    "matplotlib": "matplotlib-base",
    "playwright": "playwright-python",
}
PROGRAMS = {"make", "nodejs", "pip"}


def bounds(requirements):
    """Map each name to its lower bound. Any other kind of version, such as a pin, fails."""
    matches = [re.fullmatch(r"([\w-]+)(?:>=([\d.]+))?", line) for line in requirements]
    assert all(matches), requirements
    return dict(match.groups() for match in matches)


def test_conda_and_pip_have_the_same_packages_and_lower_bounds(project):
    declared = tomllib.loads((project / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [line for extra in declared["optional-dependencies"].values() for line in extra]
    lines = ["python" + declared["requires-python"], *declared["dependencies"], *extras]
    pip = bounds([line for line in lines if not line.startswith("lecture-lib[")])
    assert all(pip.values())

    environment = yaml.safe_load((project / "environment.yml").read_bytes())
    conda = bounds(environment["dependencies"])
    assert environment["channels"] == ["conda-forge", "nodefaults"]
    assert conda.keys() >= PROGRAMS
    assert {name: bound for name, bound in conda.items() if name not in PROGRAMS} == {
        CONDA_NAMES.get(name, name): bound for name, bound in pip.items()
    }
