"""Builds the packages that this system can, into dist/. docs/releasing.md has the details."""

import argparse
import sys
from pathlib import Path

import archive
import bundle
import deb
import disk_image
import environment
import installer
from product import ROOT
from tools import BuildError, megabytes, require

MAKERS = {"deb": deb, "archive": archive, "installer": installer, "dmg": disk_image}
USUAL = {"linux": ["deb", "archive"], "win32": ["installer"], "darwin": ["dmg"]}


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--only", nargs="+", choices=["bundle", *MAKERS], help="make just these")
    add("--output", type=Path, default=ROOT / "dist", help="where the packages go")
    add("--work", type=Path, default=ROOT / "build" / "packaging", help="where the rest goes")
    add("--no-setup", action="store_true", help="bundle the game that this Python has installed")
    add("--bundle", type=Path, help="package this folder, which an earlier run made")
    return parser.parse_args()


def usual_packages() -> list[str]:
    """Leaves out a package whose tools are missing, and says so."""
    names = []
    for name in USUAL.get(sys.platform, []):
        try:
            require(MAKERS[name].TOOLS)
        except BuildError as error:
            print(f"build: no {name} will be made, as {error}", file=sys.stderr)
        else:
            names.append(name)
    return names


def build(given: argparse.Namespace) -> list[Path]:
    makers = [MAKERS[name] for name in given.only or usual_packages() if name != "bundle"]
    for maker in makers:
        require(maker.TOOLS)
    work, output = given.work.resolve(), given.output.resolve()
    for folder in (work, output):
        folder.mkdir(parents=True, exist_ok=True)
    python, made = Path(sys.executable), []
    if not (given.no_setup or given.bundle):
        python = environment.create(work)
        made += environment.install_game(python, work, output)
    frozen = given.bundle.resolve() if given.bundle else bundle.make(python, work)
    return made + [maker.make(frozen, work, output) for maker in makers]


def main() -> int:
    try:
        for package in build(parse()):
            print(f"{megabytes(package):6.1f} MB  {package}")
    except BuildError as error:
        print(f"build: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
