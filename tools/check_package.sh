#!/usr/bin/env bash
# check_package.sh [--install] BUILD_DIRECTORY: packs a finished build, and uses the packages as their users would, away
# from the checkout. With --install the .deb files are really installed, as root or through sudo, and purged afterwards.
# Without it they are only unpacked. FetchContent takes the last commit.
set -euo pipefail
install=false
if [[ ${1-} == --install ]]; then
  install=true
  shift
fi
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$(cd "${1:?give a build directory}" && pwd)
work=$(mktemp -d)
installed=()
as_root=()
[[ $(id -u) == 0 ]] || as_root=(sudo)

clean_up() {
  rm -rf "$work"
  [[ ${#installed[@]} == 0 ]] || quietly "${as_root[@]}" dpkg --purge "${installed[@]}"
}
trap clean_up EXIT

fail() {
  echo "check_package: $*" >&2
  exit 1
}

# quietly COMMAND...: shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || fail "$* failed:"$'\n'"$output"
}

# expect WHAT PATTERN TEXT
expect() { grep -qE -- "$2" <<<"$3" || fail "$1: expected $2 in:"$'\n'"$3"; }

setting() { sed -n "s/^$1:[A-Z]*=//p" "$build/CMakeCache.txt"; }

# Sets `system` and `tarball` to the two prefixes.
pack() {
  quietly cpack --config "$build/CPackConfig.cmake" -B "$work/packages"
  tarball=$work/tarball
  mkdir "$tarball"
  tar -xf "$work"/packages/*.tar.gz -C "$tarball" --strip-components=1
  local deb package
  if $install; then
    for package in talus libtalus0 libtalus-dev; do
      if dpkg -s $package &>/dev/null; then fail "$package is installed already, and would be lost; leave out --install"; fi
    done
    installed=(talus libtalus0 libtalus-dev)
    quietly "${as_root[@]}" dpkg --install "$work"/packages/*.deb
    system=/usr
  else
    for deb in "$work"/packages/*.deb; do dpkg-deb --extract "$deb" "$work/debs"; done
    system=$work/debs/usr
  fi
  if grep -rlF -e "$root" -e "$build" "$tarball" >&2; then fail "these files name the checkout"; fi
}

# Sets `hash` to that of the world which tests/package/outside.c makes.
check_program() {
  local prefix report
  for prefix in "$system" "$tarball"; do
    report=$(env -i "$prefix/bin/talus" run -s volcano --width 160 --height 90 --ticks 100 --json --out a.talus)
    hash=$(sed -E 's/.*"hash": "([0-9a-f]{16})".*/\1/' <<<"$report")
    expect "the hash" '^[0-9a-f]{16}$' "$hash"
  done
  # The window writes its outline once it has drawn a frame.
  # shellcheck disable=SC2016
  quietly env -i PATH="$PATH" HOME="$work" TALUS_OUTLINE="$work/outline" xvfb-run --auto-servernum timeout 120 bash -c \
    '"$0" --cpu a.talus & until [[ -s outline ]]; do kill -0 $! || exit; sleep 0.1; done; kill $!; wait' "$system/bin/talus"
}

check_desktop() {
  expect "the desktop entry" '^$' "$(desktop-file-validate "$system/share/applications/talus.desktop" 2>&1)"
  [[ -s $system/share/icons/hicolor/scalable/apps/talus.svg ]] || fail "there is no icon"
  quietly update-mime-database "$tarball/share/mime"
  expect "the file type" "$(sed -n 's/^MimeType=\(.*\);/\1/p' "$system/share/applications/talus.desktop"):\*\.talus" \
    "$(<"$tarball/share/mime/globs2")"
}

# complete_in_bash WORD...: the last is the one being typed.
complete_in_bash() {
  COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
  _talus "$1" "${*: -1}" "${*: -2:1}" 2>/dev/null || true
  printf '%s\n' "${COMPREPLY[@]}"
}

complete_in_fish() {
  # shellcheck disable=SC2016
  HOME=$work fish --no-config -c 'source $argv[1]; complete -C "$argv[2..]"' -- \
    "$tarball/share/fish/vendor_completions.d/talus.fish" "$@" | cut -f1
}

# Every option that --help shows must be in the manual and in each shell's completion.
check_manual_and_completion() {
  local PATH=$tarball/bin:$PATH zsh=$tarball/share/zsh/vendor-completions/_talus
  local manual commands command options option shell offered
  manual=$(LC_ALL=C.UTF-8 MANWIDTH=80 man --warnings=w -l "$tarball/share/man/man1/talus.1.gz" 2>warnings)
  expect "the manual's warnings" '^$' "$(tr -d '\n' <warnings)"
  zsh -n "$zsh"
  # shellcheck disable=SC1091
  source "$tarball/share/bash-completion/completions/talus"
  commands=$(talus --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]\+\) .*/\1/p')
  expect "the commands" '^run$' "$commands"
  for command in '' $commands; do
    options=$(talus ${command:+"$command"} --help | sed -nE 's/^  (-.,)?(--[a-z-]+).*/\2/p')
    expect "the options of talus $command" '^--help$' "$options"
    for shell in bash fish; do
      offered=$("complete_in_$shell" talus ${command:+"$command"} --)
      for option in $options; do expect "$shell, after talus $command" "^$option\$" "$offered"; done
    done
    for option in $options; do
      [[ $manual == *"$option"[\ ,.$'\n']* ]] || fail "the manual lacks $option"
      grep -qE -- "'\*$option=?\[" "$zsh" || fail "zsh's completion lacks $option"
    done
  done
  for shell in bash fish; do
    expect "$shell's commands" '^bench$' "$("complete_in_$shell" talus be)"
    expect "$shell's scenarios" '^volcano$' "$("complete_in_$shell" talus run -s vol)"
  done
}

check_exports() {
  local declared exported
  declared=$(sed -nE 's/^TALUS_API [^(]*(talus_[a-z_]+)\(.*/\1/p' "$tarball"/include/talus/*.h | sort)
  exported=$(nm -D --defined-only "$library" | awk '$2 != "A" { sub(/@.*/, "", $3); print $3 }' | sort)
  diff <(echo "$declared") <(echo "$exported") >&2 || fail "the library must export what the headers declare, and no more"
}

# build_outside SOURCE FOLDER OPTION...
build_outside() {
  quietly cmake -G Ninja -S "$1" -B "$2" "${@:3}"
  quietly cmake --build "$2"
}

check_installed_library() {
  cp -r "$root/tests/package" project
  build_outside project found -DCMAKE_PREFIX_PATH="$system"
  expect "the project that uses find_package" "^$hash\$" "$(found/outside)"

  local examples=$tarball/share/doc/libtalus-dev/examples flags
  read -ra flags < <(PKG_CONFIG_PATH=${library%/*}/pkgconfig pkg-config --cflags --libs talus)
  cc project/outside.c "${flags[@]}" -o by-hand
  expect "the program that uses pkg-config" "^$hash\$" "$(LD_LIBRARY_PATH=${library%/*} ./by-hand)"

  build_outside "$examples" examples -DCMAKE_PREFIX_PATH="$tarball" -DCMAKE_UNITY_BUILD=ON \
    -DCMAKE_{C,CXX}_FLAGS="-Wall -Wextra -Wpedantic -Werror"
  expect "pour" '~+#+~+' "$(examples/pour)"
  expect "seesaw" 'something thuds' "$(examples/seesaw)"
  expect "dig" '^gems: 2, scrolls: [1-9].* waded: 1.* blasts: [1-9].* loudest: 0\.[1-9].* [1-9][0-9]* frames, the same$' \
    "$(examples/dig --check)"
  expect "slopes.py" '^Sand +3[0-9] degrees' "$("$examples/slopes.py" "$library")"
}

# Given the same flags and the same folder to work in, ccache has every object from the build that was packed.
check_fetched_library() {
  local options=() name
  for name in CMAKE_{BUILD_TYPE,CXX_COMPILER,CXX_FLAGS,UNITY_BUILD,UNITY_BUILD_BATCH_SIZE} TALUS_WARNINGS_AS_ERRORS; do
    [[ -z $(setting "$name") ]] || options+=("-D$name=$(setting "$name")")
  done
  cat >launcher <<'END'
#!/usr/bin/env bash
export CCACHE_BASEDIR=$PWD/talus
words=("${@/#talus\/build\/release\//$PWD/talus/build/release/}")
cd talus/build/release && exec ccache "${words[@]}"
END
  chmod +x launcher
  if command -v ccache >/dev/null; then options+=("-DCMAKE_CXX_COMPILER_LAUNCHER=$work/launcher"); fi
  CCACHE_STATSLOG=$work/cache.log build_outside project fetched "${options[@]}" -DTALUS_URL="file://$root" \
    -DTALUS_COMMIT="$(git -C "$root" rev-parse HEAD)"
  expect "the project that uses FetchContent" "^$hash\$" "$(fetched/outside)"
  [[ ! -f cache.log ]] || echo "FetchContent: $(grep -c cache_hit cache.log) of $(grep -c '^#' cache.log) objects came from ccache"
}

cd "$work"
pack
library=$(find "$tarball" -name libtalus.so.0)
for check in program desktop manual_and_completion exports installed_library fetched_library; do
  "check_$check"
  echo "check_package: ${check//_/ } passed, at $SECONDS s"
done
