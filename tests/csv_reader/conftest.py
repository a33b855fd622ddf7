import pytest

from lecture_lib.csv_reader import load_csv


@pytest.fixture
def load(tmp_path):
    """Return a function that saves text or bytes, and loads the target y and the feature x."""

    def save_and_load(content, target="y", features=("x",), **options):
        path = tmp_path / "my data.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_csv(path, target, features, **options)

    return save_and_load
