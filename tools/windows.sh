# shellcheck shell=bash disable=SC2154 # root is ./dev's
# Builds Talus for Windows, and tests it under Wine, for ./dev.

set_up_for_windows() {
  set_up windows run windows
  provide_sources "$root/build/sources" sources cross-sources windows-sources
}

# For the sources that only Windows compiles.
configure_windows_lint() {
  set_up_for_windows
  configure lint-windows
}

# pack_for_windows [OPTION]...: the options go to CMake.
pack_for_windows() {
  set_up_for_windows
  if [[ $# -gt 0 ]] || ! is_configured windows; then configure windows -DTALUS_TESTS=OFF "$@"; fi
  build windows --target talus talus_shared
  rm -f "$root"/build/windows/packages/*.zip
  cpack --config "$root/build/windows/CPackConfig.cmake" >&2
}

# Wine keeps all that it writes under build/windows, downloads neither Mono nor Gecko, and adds nothing to any menu.
start_wine() {
  export WINEPREFIX=$root/build/windows/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
  export LC_ALL=C.UTF-8 # by which Wine reads the names of files
  trap 'wineserver --kill || true' EXIT
  [[ -f $WINEPREFIX/system.reg ]] && return
  # Wine would make its Documents and Pictures links to those of this home.
  mkdir -p "$WINEPREFIX"
  env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_CONFIG_HOME HOME="$WINEPREFIX" wine wineboot --init &>/dev/null </dev/null ||
    fail "Wine could not set up $WINEPREFIX"
  wineserver --wait
}

# test_on_windows [--short | OPTION...]: the options go to ctest, and then nothing else is run.
# The hashes must be those of the native program: that in $TALUS, or else a release build.
test_on_windows() {
  set_up windows run window test windows wine
  if [[ $* == --short ]]; then
    pack_for_windows
    start_wine
  else
    pack_for_windows -DTALUS_TESTS=ON
    build windows
    start_wine
    (cd "$root" && xvfb-run --auto-servernum ctest --preset windows --parallel "$(nproc)" "$@")
    wineserver --kill || true
    [[ $# -eq 0 ]] || return 0
  fi
  provide_native_talus
  python3 -B "$root/tests/windows/zip_test.py" "$root"/build/windows/packages/*.zip "$TALUS" ${1:+Short}
}
