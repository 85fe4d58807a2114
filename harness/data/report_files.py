"""A report's files on disk. Its script, tables and figures all hold subjects' scores."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from ontology.files.drafts import DRAFT, replacing

# Lists what was written, since the folder may hold the user's own files too.
LIST = ".radar-report"
SCRIPT = "analysis.R"


def write_report(files: Mapping[str, str], out: Path) -> None:
    with replacing(out, _files_of(out) if (out / LIST).exists() else ()) as draft:
        for name, text in {**files, LIST: "\n".join(files)}.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_text(text, encoding="utf-8", newline="")


def reports_in(folder: Path) -> list[Path]:
    """A script with no report beside it may be the user's own."""
    near = {path.parent for name in (LIST, SCRIPT) for path in folder.rglob(name)}
    return sorted(each for each in near if _files_of(each))


def delete_report(folder: Path) -> list[str]:
    """Gives a line for the user, if there was a report."""
    files = _files_of(folder)
    shutil.rmtree(folder / DRAFT, ignore_errors=True)
    for path in files:
        path.unlink(missing_ok=True)
    return [f"the report in {folder}"] * bool(files)


def _files_of(folder: Path) -> list[Path]:
    if (folder / LIST).is_file():
        names = (folder / LIST).read_text(encoding="utf-8").splitlines()
        return [folder / name for name in (*names, LIST) if _inside(folder, folder / name)]
    # Release 0.1 wrote no list, and an erasure by it left all but the two pages.
    tables = [path for path in folder.glob("tables/*.tex") if path.with_suffix(".csv").exists()]
    if folder / "tables/all-nodes.tex" not in tables and not (folder / "quicklook.html").exists():
        return []
    pages = [folder / name for name in ("quicklook.html", "report.html", SCRIPT)]
    twins = [path.with_suffix(".csv") for path in tables]
    return [*pages, *tables, *twins, *folder.glob("figures/*.svg")]


def _inside(folder: Path, path: Path) -> bool:
    return path.resolve().is_relative_to(folder.resolve())
