"""The browser's libraries and fonts, from npm at the versions of package-lock.json."""

import shutil
import subprocess
from pathlib import Path

from publish.files import PUBLISH, fingerprint, write_whole

LOCK = PUBLISH / "package-lock.json"
MODULES = PUBLISH / "node_modules"

# For each package: the folder that holds its built files, and those of them that we load.
NEEDED = {
    "reveal.js": ("dist", ["reveal.js", "reveal.css", "plugin/notes.js"]),
    "katex": (
        "dist",
        ["katex.min.js", "katex.min.css", "contrib/auto-render.min.js", "fonts/*.woff2"],
    ),
    "source-sans": ("WOFF2/TTF", ["*-Regular.*", "*-It.*", "*-Semibold.*", "*-SemiboldIt.*"]),
    "@fontsource/iosevka": ("files", ["iosevka-latin-400-normal.woff2"]),
}


def installed(package: str) -> Path:
    """A package's folder. All are fetched the first time, and again when the lock changes."""
    record = MODULES / ".fetched"
    locked = fingerprint([LOCK])
    if not record.exists() or record.read_text(encoding="ascii") != locked:
        npm = shutil.which("npm")
        if not npm or not shutil.which("node"):
            raise SystemExit(
                "Install Node.js with npm (on Debian or Ubuntu: sudo apt install npm), then retry."
            )
        print("Fetching reveal.js, KaTeX and fonts. This needs a network, once.", flush=True)
        options = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        if subprocess.run([npm, "ci", *options], cwd=PUBLISH, check=False).returncode:
            raise SystemExit("npm could not fetch them: check the network, then retry.")
        write_whole(record, locked.encode())
    return MODULES / package


def copy_packages(folder: Path, *packages: str) -> None:
    """Put the needed files of each package, with its licence, in `folder`/package."""
    for package in packages:
        root = installed(package)
        built, patterns = NEEDED[package]
        for base, wanted in [(root, ["LICENSE*"]), (root / built, patterns)]:
            for pattern in wanted:
                for file in base.glob(pattern):
                    write_whole(folder / package / file.relative_to(base), file.read_bytes())
