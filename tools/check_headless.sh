#!/usr/bin/env bash
# check_headless.sh BUILD_DIRECTORY: fails if that build of talus looked for, included or loads a window or sound
# library, or does not run. So the proof holds on a machine where those libraries are installed.
set -euo pipefail
build=$1
libraries='SDL[0-9]?|imgui|epoxy|(Open|E)?GLX?|X11|xcb|wayland|alsa|asound|pulse|jack|rtmidi'

# forbid WHAT TEXT: the project's own paths may hold any word, so they are taken out first.
forbid() {
  local text=${2//"$PWD"/}
  if grep -iE "(^|[^[:alnum:]]|lib)($libraries)([^[:alnum:]]|\$)" <<<"$text" | sort -u >&2; then
    echo "The headless build $1 a window or sound library: see the lines above." >&2
    exit 1
  fi
}

settings=$(grep -vE '^(//|#)' "$build/CMakeCache.txt")
headers=$(ninja -C "$build" -t deps)
loaded=$(ldd "$build/talus")
forbid "looks for" "$settings"
forbid "includes" "$headers"
forbid "loads" "$loaded"
"$build/talus" run --width 64 --height 64 --ticks 10 --json
