"""Drive a real JupyterLab, started as a student starts it. The browser tests use this too."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, Page

PATIENCE_MS = 180_000


@dataclass
class Lab:
    """A running server on a temporary copy of the lessons."""

    folder: Path
    url: str
    token: str

    @contextmanager
    def notebook(self, browser: Browser, name: str, height: int = 900) -> Iterator[Page]:
        """The notebook open on a high-density screen, with an idle kernel."""
        with browser.new_context(
            viewport={"width": 1280, "height": height}, device_scale_factor=2
        ) as context:
            page = context.new_page()
            page.set_default_timeout(PATIENCE_MS)
            page.goto(f"{self.url}lab/tree/{name}?reset&token={self.token}")
            wait_until_idle(page)
            try:
                yield page
            finally:
                page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")


@contextmanager
def running_lab() -> Iterator[Lab]:
    """Start `python -m lecture_lib` with settings of its own, and stop it afterwards."""
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        private = ("JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR", "IPYTHONDIR")
        settings = os.environ | {key: str(home / key) for key in private}
        command = [sys.executable, "-m", "lecture_lib", str(home / "my lessons"), "--no-browser"]
        command += ["--allow-root", "--expose-app-in-browser"]
        log = home / "log"
        with log.open("w") as output:
            server = subprocess.Popen(command, env=settings, stdout=output, stderr=output)
        try:
            # Jupyter logs this line after it has written its record.
            while "copy and paste one of these URLs" not in log.read_text(encoding="utf-8"):
                if server.poll() is not None:
                    raise RuntimeError(log.read_text(encoding="utf-8"))
                time.sleep(0.1)
            (record,) = (home / "JUPYTER_RUNTIME_DIR").glob("jpserver-*.json")
            details = json.loads(record.read_text(encoding="utf-8"))
            yield Lab(home / "my lessons", details["url"], details["token"])
        finally:
            server.terminate()
            server.wait()


def wait_until_idle(page: Page) -> None:
    """Wait for a connected kernel with nothing to do."""
    page.wait_for_function(
        """() => {
            const session = window.jupyterapp?.shell.currentWidget?.sessionContext?.session;
            return session?.kernel?.connectionStatus === "connected"
                && session.kernel.status === "idle";
        }"""
    )


def run_all(page: Page) -> None:
    """Run ▸ Run All Cells, and wait for the last of them."""
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => null)")
    wait_until_idle(page)


def scroll_to_cell(page: Page, index: int) -> None:
    """Make this cell the active one and bring it into view: JupyterLab draws no others."""
    page.evaluate(
        """async index => {
            const notebook = jupyterapp.shell.currentWidget.content;
            notebook.activeCellIndex = index;
            await notebook.scrollToItem(index, "start");
        }""",
        index,
    )
