# Sourced after desktop.sh. Makes a wine prefix with a Windows Python in it, once, under $cache.
# Needs wine, wine64, gcc-mingw-w64-x86-64-win32 and micromamba.

cache="${KLONDIKE_CHECK_CACHE:-$HOME/.cache/klondike-checks}/wine"
mkdir -p "$cache"
export WINEPREFIX="$cache/prefix" WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree=;mshtml=;winedbg.exe=d;winemenubuilder.exe=d;mscms=n"
system32="$WINEPREFIX/drive_c/windows/system32"
trap 'wineserver --kill || true; clean_up' EXIT

windows_python() {
    python=$(winepath --windows "$cache/python")
    env WINEPATH="$python;$python\\Library\\bin" PYTHONPATH="Z:$scratch/site" \
        wine "$cache/python/python.exe" "$@"
}

# Windows would compile the kernels with MSVC. Here setup.py only writes their C, for mingw.
install_game() {
    mkdir "$scratch/site"
    cp -R "$tree/klondike_qt" "$scratch/site"
    cp -R "$tree/resources" "$scratch/site/klondike_qt"
    (cd "$tree" && CC=true LDSHARED=true "$cache/host/bin/python" setup.py --quiet build_ext \
        --build-temp "$scratch/c" --build-lib "$scratch/linux")
    for source in "$scratch"/c/*/compiled.c; do
        package=$(basename "$(dirname "$source")" | tr . /)
        x86_64-w64-mingw32-gcc -shared -O3 -s -static-libgcc -DMS_WIN64= \
            -I"$cache/python/include" -o "$scratch/site/$package/compiled.pyd" \
            "$source" "$cache/python/python312.dll"
    done
}

# pip reads markers for the system that it runs on, so the Windows ones are taken off.
install_requirements() {
    wanted=$(cat "$tree"/requirements/*.txt | cksum)
    if [ -e "$cache/$1.sum" ] && [ "$(cat "$cache/$1.sum")" = "$wanted" ]; then return; fi
    sed -e '/darwin/d; s/;.*//' -e "s|^-r |-r $tree/requirements/|" \
        "$tree/requirements/$1.txt" >"$scratch/windows.txt"
    "$cache/host/bin/pip" install --quiet --upgrade --target "$cache/python/Lib/site-packages" \
        --platform win_amd64 --python-version 3.12 --only-binary :all: --no-compile \
        -r "$scratch/windows.txt"
    echo "$wanted" >"$cache/$1.sum"
}

make_prefix() {
    wineboot --init
    wine winecfg -v win10
    for package in python=3.12 icu; do
        micromamba create --yes --quiet --prefix "$cache/${package%=*}" --platform win-64 \
            --channel conda-forge "$package"
    done
    rm "$cache/python/DLLs/_wmi.pyd"  # It needs more of WMI than wine 8 has.
    python3 -m venv "$cache/host"
    "$cache/host/bin/pip" install --quiet -r "$tree/requirements/play.txt"
    install_requirements package
    # Wine 8 lacks this call too, and shutil can do without it.
    echo "import _winapi; del _winapi.CopyFile2" >"$cache/python/Lib/site-packages/wine.pth"
    add_icu
    add_colour_profiles
    touch "$cache/ready"
}

# The next two stand in for parts of Windows 10 that Qt uses and wine 8 lacks. Neither is shipped.

add_icu() {
    icu=$(cd "$cache/icu/Library/bin" && echo icuuc[0-9]*.dll | tr -cd 0-9)
    cp "$cache/icu/Library/bin/icuuc$icu.dll" "$cache/icu/Library/bin/icudt$icu.dll" "$system32"
    x86_64-w64-mingw32-objdump -p "$cache/python/Lib/site-packages/PySide6/Qt6Core.dll" |
        awk -v icu="$icu" 'BEGIN { print "EXPORTS" }
            tolower($3) ~ /^ucnv_/ { print $3 "=icuuc" icu "." $3 "_" icu }' >"$scratch/icuuc.def"
    x86_64-w64-mingw32-gcc -shared -o "$system32/icuuc.dll" "$scratch/icuuc.def"
}

add_colour_profiles() {
    for name in OpenColorProfileW CloseColorProfile GetColorProfileFromHandle WcsCreateIccProfile; do
        echo "void *$name(void) { return 0; }"
    done | x86_64-w64-mingw32-gcc -shared -o "$system32/mscms.dll" -x c -
}
