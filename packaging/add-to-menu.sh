#!/bin/sh
# Adds the MatchDesk in this folder to the user's application menu. Run it again after a move.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/matchdesk.desktop"
    printf 'Exec="%s/matchdesk"\nIcon=%s/matchdesk.svg\n' "$here" "$here"
} > "$menu/matchdesk.desktop"
