"""Scripts and stylesheets that ship in the package."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from starlette.staticfiles import StaticFiles


def serve_files(app: FastAPI, path: str, folder: Path) -> None:
    # Windows' registry may call these plain text, and a browser then refuses them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app.mount(path, StaticFiles(directory=folder))
