"""What the two Linux packages share: the menu entry, icons, AppStream data and size limits."""

import os
import time
from html import escape
from pathlib import Path

import texts
from product import APPSTREAM_IDENTIFIER, AUTHORS, ICON, PACKAGING, VERSION
from tools import BuildError, copy, megabytes, size_of

MOST_MIB_INSTALLED, MOST_MB_TO_DOWNLOAD = 120, 45


def add_desktop_files(share: Path, work: Path) -> None:
    (share / "applications").mkdir(parents=True, exist_ok=True)
    (share / "applications" / "klondike.desktop").write_text(menu_entry(), encoding="utf-8")
    copy(work / "icons" / "hicolor", share / "icons" / "hicolor")
    copy(ICON, share / "icons" / "hicolor" / "scalable" / "apps" / ICON.name)
    template = (PACKAGING / "linux" / "metainfo.xml").read_text(encoding="utf-8")
    today = time.gmtime(float(os.environ.get("SOURCE_DATE_EPOCH", time.time())))
    date = time.strftime("%Y-%m-%d", today)
    identifier = APPSTREAM_IDENTIFIER
    text = template.format(
        texts=_name_and_summary(),
        identifier=identifier,
        authors=AUTHORS,
        version=VERSION,
        date=date,
    )
    (share / "metainfo").mkdir()
    (share / "metainfo" / f"{identifier}.metainfo.xml").write_text(text, encoding="utf-8")


def menu_entry() -> str:
    keys = {
        "Name": texts.NAME,
        "GenericName": texts.GENERIC_NAME,
        "Comment": texts.SUMMARY,
        "Keywords": texts.KEYWORDS,
    }
    lines = [f"{key}={english}" for key, english in keys.items()]
    for language, own in texts.translations().items():
        lines += [f"{key}[{language}]={own[text]}" for key, text in keys.items() if text in own]
    template = (PACKAGING / "linux" / "klondike.desktop").read_text(encoding="utf-8")
    return template.format(texts="\n".join(lines))


def _name_and_summary() -> str:
    tags = {"name": texts.NAME, "summary": texts.SUMMARY}
    lines = [f"<{tag}>{english}</{tag}>" for tag, english in tags.items()]
    for language, own in texts.translations().items():
        lines += [
            f'<{tag} xml:lang="{language}">{escape(own[text], quote=False)}</{tag}>'
            for tag, text in tags.items()
            if text in own
        ]
    return "\n  ".join(lines)


def set_modes(tree: Path, programs: list[Path]) -> None:
    """The builder's umask must not decide who can play."""
    for path in (tree, *tree.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path in programs else 0o644)


def check_size(tree: Path, package: Path) -> None:
    installed, download = size_of(tree) / 2**20, megabytes(package)
    if installed > MOST_MIB_INSTALLED or download > MOST_MB_TO_DOWNLOAD:
        raise BuildError(
            f"{package.name} is {installed:.1f} MiB installed and {download:.1f} MB to download, "
            f"and the limits are {MOST_MIB_INSTALLED} MiB and {MOST_MB_TO_DOWNLOAD} MB"
        )
