# shellcheck shell=bash disable=SC2154  # ./dev sets root
# The tests in other browsers and under Wayland, for ./dev.

# test_browsers [--short] [OPTION]...: the options go to Playwright.
test_browsers() {
  local groups=(browsers)
  if [[ ${1:-} == --short ]]; then
    set -- --grep @short "${@:2}"
    # WebKit's optimizing compiler and its compositing in software would take four fifths of its time.
    export JSC_useOMGJIT=0 WEBKIT_DISABLE_COMPOSITING_MODE=1
  else
    groups+=(browser all-browsers)
  fi
  build_site "${groups[@]}"
  provide_from_conda geckodriver "$root/build/geckodriver"
  provide_native_talus
  cd "$root/web" || exit
  exec xvfb-run --auto-servernum --server-args='-screen 0 1280x900x24' node_modules/.bin/playwright test --config tests/browsers "$@"
}

# test_wayland [--short] [TEST]...
test_wayland() {
  [[ ${1:-} != --short ]] || set -- -k paints_and_saves "${@:2}"
  provide_packages wayland
  provide_native_talus
  exec python3 -B "$root/tests/desktop/wayland_test.py" "$TALUS" "$@"
}
