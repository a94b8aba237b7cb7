#!/bin/sh
# Installs Klondike for you alone, under ~/.local. With --remove, removes it.
# Neither touches your games and statistics.
set -eu
here=$(cd "$(dirname "$0")" && pwd -P)
home="$HOME/.local/lib/klondike"
bin="$HOME/.local/bin"
share="${XDG_DATA_HOME:-$HOME/.local/share}"
menu="$share/applications"

remove() {
    for command in klondike klondike-solve; do
        if [ "$(readlink "$bin/$command")" = "$home/$command" ]; then rm "$bin/$command"; fi
    done
    rm -rf "$home"
    rm -f "$menu/klondike.desktop" \
        "$share"/icons/hicolor/*/apps/klondike.* "$share"/metainfo/*.Klondike.metainfo.xml
}

forget_links() {
    list="${XDG_CONFIG_HOME:-$HOME/.config}/mimeapps.list"
    [ -w "$list" ] || return 0
    # Written in place, since the list may be a link into the player's own files.
    rest=$(sed '/^x-scheme-handler\/klondike=klondike\.desktop;*$/d' "$list")
    printf '%s\n' "$rest" >"$list"
}

install() {
    # The copy comes first, so that a full disk leaves the old version as it was.
    rm -rf "$home.new"
    mkdir -p "$home.new" "$bin" "$share"
    cp -RP "$here/." "$home.new"
    remove
    mv "$home.new" "$home"
    ln -sf "$home/klondike" "$home/klondike-solve" "$bin"
    for folder in "$home"/share/*; do
        mkdir -p "$share/${folder##*/}"
        cp -R "$folder/." "$share/${folder##*/}"
    done
    write_menu_entry
}

write_menu_entry() {
    entry="$home/share/applications/klondike.desktop" program="$home/klondike"
    # xdg-open misreads a quoted path, so it is quoted only if it must be.
    case $program in *[!A-Za-z0-9/._-]*)
        # shellcheck disable=SC2016
        program=\"$(printf %s "$program" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')\"
    esac
    { grep -v ^Exec= "$entry" && printf 'Exec=%s %%u\n' "$program"; } >"$menu/klondike.desktop"
    mkdir -p "${XDG_CONFIG_HOME:-$HOME/.config}"
    xdg-mime default klondike.desktop x-scheme-handler/klondike 2>/dev/null || true
}

case "$*" in
    "")
        install
        echo "Klondike is in your menu, and its commands are in $bin."
        echo "To remove it: '$home/install.sh' --remove"
        ;;
    --remove)
        remove
        forget_links
        echo "Klondike is removed. Your games and statistics are still in $share/klondike."
        ;;
    *)
        echo "usage: install.sh [--remove]" >&2
        exit 2
        ;;
esac
update-desktop-database "$menu" 2>/dev/null || true
touch -c "$share/icons/hicolor"  # Tells desktops that their icon cache is stale.
