# Sourced by scripts/play and scripts/test, with $root set. Makes $root/.venv ready for use.

venv="$root/.venv"

# Each entry is what to look for, a library or a command, and the Debian package that has it.
PLAY_NEEDS="libGL.so.1:libgl1 libEGL.so.1:libegl1 libglib-2.0.so.0:libglib2.0-0
libfontconfig.so.1:libfontconfig1 libdbus-1.so.3:libdbus-1-3 libxkbcommon.so.0:libxkbcommon0
libgssapi_krb5.so.2:libgssapi-krb5-2 libxcb-cursor.so.0:libxcb-cursor0
libxcb-icccm.so.4:libxcb-icccm4 libxcb-image.so.0:libxcb-image0
libxcb-keysyms.so.1:libxcb-keysyms1 libxcb-render-util.so.0:libxcb-render-util0
libxcb-render.so.0:libxcb-render0 libxcb-shape.so.0:libxcb-shape0 libxcb-util.so.1:libxcb-util1
libxcb-xkb.so.1:libxcb-xkb1 libxkbcommon-x11.so.0:libxkbcommon-x11-0
libwayland-client.so.0:libwayland-client0 libwayland-cursor.so.0:libwayland-cursor0"
ARM_NEEDS="libSM.so.6:libsm6 libICE.so.6:libice6"  # Qt's Arm wheels link to these too.
TEST_NEEDS="Xvfb:xvfb xdotool:xdotool xclip:xclip openbox:openbox dbus-run-session:dbus
orca:orca pgrep:procps weston:weston
setxkbmap:x11-xkb-utils objdump:binutils dpkg-shlibdeps:dpkg-dev
desktop-file-validate:desktop-file-utils appstreamcli:appstream"
# On a desktop, installing PulseAudio could remove PipeWire. Without these, three tests skip.
CI_NEEDS="pulseaudio:pulseaudio pactl:pulseaudio-utils makensis:nsis"

say() { echo "klondike: $*" >&2; }

find_python() {
    for python in "${PYTHON:-python3}" python3.14 python3.13 python3.12 python3.11 python; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
    done
    say "Python 3.11 or later is needed, and none was found."
    exit 1
}

missing_packages() {
    libraries=$(PATH="$PATH:/sbin:/usr/sbin" ldconfig -p 2>/dev/null || true)
    needs=$PLAY_NEEDS
    [ "$(uname -m)" != aarch64 ] || needs="$needs $ARM_NEEDS"
    [ "$1" = play ] || needs="$needs $TEST_NEEDS ${CI:+$CI_NEEDS}"
    for need in $needs; do
        case "${need%:*}" in
            *.so.*) echo "$libraries" | grep -qF "${need%:*} " || echo "${need#*:}" ;;
            *) command -v "${need%:*}" >/dev/null || echo "${need#*:}" ;;
        esac
    done
    series=$("$python" -c 'import sys; print("python%d.%d" % sys.version_info[:2])')
    headers=$("$python" -c 'import sysconfig; print(sysconfig.get_path("include"))')
    "$python" -c 'import ensurepip' 2>/dev/null || echo "$series-venv"
    [ -f "$headers/Python.h" ] || echo "$series-dev"
    echo '#include <stdlib.h>' | cc -E - >/dev/null 2>&1 || echo gcc libc6-dev
    find /usr/share/fonts -name '*.[ot]t[fc]' 2>/dev/null | grep -q . || echo fonts-dejavu-core
    if [ "$1" = test ]; then
        fc-list :lang=ja:lang=zh-cn 2>/dev/null | grep -q . || echo fonts-wqy-microhei
        find /usr/lib* -maxdepth 2 -name at-spi-bus-launcher | grep -q . || echo at-spi2-core
    fi
}

install_system_packages() {
    [ "$(uname)" = Linux ] || return 0
    missing=$(missing_packages "$1" | xargs)
    [ -n "$missing" ] || return 0
    if command -v apt-get >/dev/null; then
        say "installing these system packages with apt-get: $missing"
        sudo=$([ "$(id -u)" = 0 ] || echo sudo)
        $sudo apt-get update -qq || true  # One broken source needn't stop the rest.
        # shellcheck disable=SC2086
        $sudo env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends $missing >&2 && return
    fi
    say "please install these packages (Debian's names) and run this again: $missing"
    complete=no
}

# prepare play|test. Once that has been done for these files, it returns at once.
prepare() {
    stamp=$(cd "$root" && find pyproject.toml setup.py requirements scripts/setup.sh \
        klondike_qt/solver/*/kernel -type f ! -name '*.c' ! -name '*.so' ! -name '*.pyc' |
        sort | xargs cat | cksum)"$root"
    [ -x "$venv/bin/python" ] && [ "$(cat "$venv/ready-$1" 2>/dev/null)" = "$stamp" ] && return
    complete=yes
    find_python
    install_system_packages "$1"
    say "setting up $venv. This takes a minute or two, once."
    # One that was moved, or left half made, can't run its own pip.
    "$venv/bin/pip" --version >/dev/null 2>&1 || "$python" -m venv --clear "$venv"
    install="install --quiet --disable-pip-version-check"
    # shellcheck disable=SC2086
    "$venv/bin/python" -m pip $install -r "$root/requirements/$1.txt" >&2
    # shellcheck disable=SC2086
    "$venv/bin/python" -m pip $install --no-deps --no-build-isolation -e "$root" >&2
    "$venv/bin/python" -m compileall -q "$root/klondike_qt" >&2
    [ "$complete" = no ] || echo "$stamp" | tee "$venv/ready-$1" >"$venv/ready-play"
}
