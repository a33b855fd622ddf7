"""The JupyterLab that we launch, as a real server on the loopback address."""

import copy
import json
import re
import signal
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection

import pytest
from jupyter_server.services.contents.manager import ContentsManager
from traitlets.config import Config

from lecture_lib.saving import WIDGET, keep_stills

VIEW = {"model_id": "abc", "version_major": 2, "version_minor": 0}
STILL = {"text/html": '<img alt="A line">', "text/plain": "A line"}


def notebook_showing(explorer):
    """An explorer among a student's own words, code, widget, table and printed text."""
    bundles = [explorer, {WIDGET: VIEW, "text/plain": "IntSlider()"}, {"text/html": "<table>"}]
    outputs = [{"output_type": "display_data", "data": data, "metadata": {}} for data in bundles]
    outputs.append({"output_type": "stream", "name": "stdout", "text": WIDGET})
    cells = [
        {"cell_type": "markdown", "metadata": {}, "source": "My notes on λ"},
        {
            "cell_type": "code",
            "metadata": {"tags": ["explorer"]},
            "source": f"print({WIDGET!r})",
            "execution_count": 1,
            "outputs": outputs,
        },
    ]
    return copy.deepcopy({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def test_keep_stills_drops_only_the_explorers_widget():
    notebook = notebook_showing({WIDGET: VIEW} | STILL)
    keep_stills(notebook)
    assert notebook == notebook_showing(STILL)


def test_the_manuals_line_for_a_hub_keeps_stills(project):
    manual = (project / "docs" / "students.md").read_text(encoding="utf-8")
    (line,) = re.findall(r"^c\.ContentsManager\..*", manual, re.MULTILINE)
    config = Config()
    exec(line, {"c": config})
    model = {"type": "notebook", "content": notebook_showing({WIDGET: VIEW} | STILL)}
    ContentsManager(config=config).run_pre_save_hooks(model=model, path="01_first.ipynb")
    assert model["content"] == notebook_showing(STILL)


class Lab:
    """A running `python -m lecture_lib`, reached as a browser would reach it."""

    def __init__(self, process, runtime):
        self.process = process
        deadline = time.monotonic() + 90
        while process.poll() is None and time.monotonic() < deadline:
            try:
                (announcement,) = runtime.glob("jpserver-*.json")
                self.info = json.loads(announcement.read_bytes())
                self.request("GET", "/api/status")
                return
            except (ValueError, ConnectionError):
                time.sleep(0.1)
        pytest.fail("JupyterLab did not start")

    def request(self, method, path, body=None, *, token=True):
        headers = {"Authorization": f"token {self.info['token']}"} if token else {}
        connection = HTTPConnection(self.info["hostname"], self.info["port"], timeout=60)
        try:
            connection.request(method, path, body and json.dumps(body), headers)
            response = connection.getresponse()
            return response.status, response.read().decode()
        finally:
            connection.close()


@pytest.fixture
def lab(environment, tmp_path):
    # A kernel of the same name from another installation, as many students have.
    other = tmp_path / "jupyter" / "data" / "kernels" / "python3"
    other.mkdir(parents=True)
    spec = {"argv": ["another-python"], "display_name": "Other", "language": "python"}
    (other / "kernel.json").write_text(json.dumps(spec))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--no-browser", "--allow-root", "--port", str(port)]
    command = [sys.executable, "-m", "lecture_lib", "my work", *options]
    variables = environment | {"JUPYTER_PREFER_ENV_PATH": "0"}
    with subprocess.Popen(
        command, cwd=tmp_path, env=variables, stdin=subprocess.DEVNULL
    ) as process:
        try:
            yield Lab(process, tmp_path / "jupyter" / "data" / "runtime")
        finally:
            process.terminate()


def test_serves_the_folder_privately_with_this_python_and_no_news(lab):
    assert lab.info["hostname"] in {"localhost", "127.0.0.1"}
    assert lab.request("GET", "/api/contents", token=False)[0] == 403
    listing = json.loads(lab.request("GET", "/api/contents")[1])["content"]
    assert sorted(file["name"] for file in listing) == ["01_first.ipynb", "02_second.ipynb"]
    kernels = json.loads(lab.request("GET", "/api/kernelspecs")[1])["kernelspecs"]
    assert {name: kernel["spec"]["argv"][0] for name, kernel in kernels.items()} == {
        "python3": sys.executable
    }
    assert "apputils-extension:announcements" in lab.request("GET", "/lab")[1]


def test_saving_keeps_stills_and_leaves_other_files_alone(lab, tmp_path):
    live = notebook_showing({WIDGET: VIEW} | STILL)
    lab.request("PUT", "/api/contents/01_first.ipynb", {"type": "notebook", "content": live})
    saved = json.loads(lab.request("GET", "/api/contents/01_first.ipynb")[1])["content"]
    assert saved["cells"][1]["outputs"] == notebook_showing(STILL)["cells"][1]["outputs"]
    assert [cell["source"] for cell in saved["cells"]] == [cell["source"] for cell in live["cells"]]

    text = {"type": "file", "format": "text", "content": json.dumps(live)}
    lab.request("PUT", "/api/contents/notes.json", text)
    assert json.loads((tmp_path / "my work" / "notes.json").read_bytes()) == live


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send SIGINT to one process")
def test_ctrl_c_stops_the_server_and_its_kernels(lab, tmp_path):
    runtime = tmp_path / "jupyter" / "data" / "runtime"
    assert lab.request("POST", "/api/kernels", {"name": "python3"})[0] == 201
    assert list(runtime.glob("kernel-*.json"))
    lab.process.send_signal(signal.SIGINT)
    assert lab.process.wait(timeout=60) == 0
    assert not list(runtime.glob("*.json"))
