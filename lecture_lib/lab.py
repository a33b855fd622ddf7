"""JupyterLab, set up for the course. Its token and its loopback address stay as they are."""

import os
import signal
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyterlab.labapp import LabApp
from traitlets.config import Config

from lecture_lib.saving import before_saving

ANNOUNCEMENTS = "@jupyterlab/apputils-extension:announcements"


class OnlyThisPython(KernelSpecManager):
    """Offers one kernel, the running interpreter, since that is the one that has lecture_lib."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.kernel_dirs = []  # With nowhere to look, Jupyter uses sys.executable as "python3".


class WithoutDelay(ZMQChannelsWebsocketConnection):
    """Sends each message at once. During a drag, TCP would hold a picture back for 40 ms."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


def open_lab(folder: Path, options: list[str]) -> None:
    """Serve JupyterLab in a folder until Ctrl-C. The options are JupyterLab's own."""
    config = Config()
    config.ServerApp.kernel_spec_manager_class = OnlyThisPython
    config.ServerApp.kernel_websocket_connection_class = WithoutDelay
    # In a container root is often the only account. Someone who typed sudo has their own.
    config.ServerApp.allow_root = "SUDO_USER" not in os.environ
    config.LabApp.extension_manager = "readonly"  # The default one searches PyPI.

    arguments = [str(folder), *options]
    server = LabApp.initialize_server(arguments, config=config)  # type: ignore[no-untyped-call]
    server.contents_manager.register_pre_save_hook(before_saving)
    server.web_app.settings["page_config_hook"] = _without_announcements
    # Jupyter shuts its kernels down on SIGTERM. Ctrl-C does the same, without a question.
    signal.signal(signal.SIGINT, signal.getsignal(signal.SIGTERM))
    server.start()


def _without_announcements(_handler: object, page_config: dict[str, Any]) -> dict[str, Any]:
    """Turn off the plugin that asks about news and looks for updates."""
    return page_config | {"disabledExtensions": [*page_config["disabledExtensions"], ANNOUNCEMENTS]}
