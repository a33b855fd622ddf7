"""A built wheel carries the whole course and works away from the checkout."""

import os
import shutil
import zipfile

import pytest


@pytest.fixture
def unpack_wheel(python, tmp_path):
    """Build a project's wheel with no network, and unpack it as pip would."""

    def unpack(source):
        result = python("-m", "build", "--wheel", "--no-isolation", "--outdir", "dist", source)
        assert result.returncode == 0, result.stdout + result.stderr
        (wheel,) = (tmp_path / "dist").glob("*.whl")
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(tmp_path / "site-packages")
        return tmp_path / "site-packages"

    return unpack


def files_in(folder, pattern="**/*"):
    paths = folder.glob(pattern)
    return sorted(path.relative_to(folder).as_posix() for path in paths if path.is_file())


def test_the_real_course_works_from_its_wheel(unpack_wheel, project, python, tmp_path):
    site = unpack_wheel(project)
    assert [path.name for path in site.iterdir() if path.suffix != ".dist-info"] == ["lecture_lib"]
    for source, installed, pattern in [
        ("notebooks/solutions", "lecture_lib/lessons/solutions", "*.py"),
        ("lecture_lib/data", "lecture_lib/data", "*.*"),
    ]:
        assert files_in(site / installed, pattern) == files_in(project / source, pattern) != []

    python("-m", "lecture_lib", "ml", "--no-lab", PYTHONPATH=str(site))
    assert files_in(tmp_path / "ml") == files_in(project / "notebooks", "[0-9]*.ipynb") != []

    code = "import lecture_lib as ll; ll.load_ames(); print(ll.dataset_path('ames'))"
    assert str(site) in python("-c", code, PYTHONPATH=str(site)).stdout


def test_leaves_out_checkpoints_caches_and_drafts(unpack_wheel, checkout):
    lessons = unpack_wheel(checkout) / "lecture_lib" / "lessons"
    assert files_in(lessons) == ["01_first.ipynb", "02_second.ipynb", "solutions/01_first.py"]


def test_builds_without_the_solutions(unpack_wheel, checkout, python, tmp_path):
    shutil.rmtree(checkout / "notebooks" / "solutions")
    site = unpack_wheel(checkout)
    shutil.rmtree(checkout)
    python("-m", "lecture_lib", "ml", "--no-lab", PYTHONPATH=str(site))
    assert sorted(os.listdir(tmp_path / "ml")) == ["01_first.ipynb", "02_second.ipynb"]
