#!/bin/sh
# Runs tests on Windows' Python, under wine. Arguments go to pytest. Needs git, fontconfig, xvfb and
# openbox, and what wine_setup.sh does.
set -eu
tree=$(realpath "$(dirname "$0")/../..")
# shellcheck source=packaging/checks/desktop.sh
. "$tree/packaging/checks/desktop.sh"
# shellcheck source=packaging/checks/wine_setup.sh
. "$tree/packaging/checks/wine_setup.sh"

start_display
[ -e "$cache/ready" ] || make_prefix
install_requirements test
install_game
# This gives the commands and the metadata. With no compiler its kernels are not built, but the
# copy that install_game made comes first on the path.
"$cache/host/bin/pip" install --quiet --no-compile --target "$scratch/site" pip
git -C "$tree" checkout-index --all --prefix="$scratch/source/"
true | windows_python -m pip install --quiet --no-index --no-deps --no-build-isolation \
    --force-reinstall --no-warn-script-location "Z:$scratch/source" 2>&1 | cat
(cd "$tree" && cp -R tests benchmarks scripts docs resources packaging requirements \
    pyproject.toml "$scratch/site")
# Wine leaves this folder empty, and offscreen Qt looks nowhere else.
cp "$(fc-match --format '%{file}' sans)" "$(fc-match --format '%{file}' sans:bold)" \
    "$(fc-match --format '%{file}' sans:lang=ja)" "$WINEPREFIX/drive_c/windows/Fonts"
cd "$scratch/site"
# Under wine, Python takes pipes for its standard streams, but not files.
true | { windows_python -m pytest "$@" 2>&1 && touch passed; } | cat
[ -e passed ]
