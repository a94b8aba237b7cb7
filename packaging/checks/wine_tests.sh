#!/bin/sh
# Runs tests on Windows' Python, under wine. Arguments go to pytest. Needs xvfb and openbox, and
# what wine_setup.sh does.
set -eu
tree=$(realpath "$(dirname "$0")/../..")
# shellcheck source=packaging/checks/desktop.sh
. "$tree/packaging/checks/desktop.sh"
# shellcheck source=packaging/checks/wine_setup.sh
. "$tree/packaging/checks/wine_setup.sh"

start_display
[ -e "$cache/ready" ] || make_prefix
if [ ! -d "$cache/python/Lib/site-packages/pytest" ]; then
    install_requirements test
fi
install_game
cp -R "$tree/tests" "$tree/scripts" "$tree/docs" "$tree/resources" "$tree/pyproject.toml" "$scratch/site"
cd "$scratch/site"
# Under wine, Python takes pipes for its standard streams, but not files.
true | { windows_python -m pytest "$@" 2>&1 && touch passed; } | cat
[ -e passed ]
