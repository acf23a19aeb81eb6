# shellcheck shell=bash
# Builds and tests the Python package, for ./dev.
: "${root:?}"

python=python3

has_modules() {
  "$python" -c 'import importlib.util as u, sys; sys.exit(not all(map(u.find_spec, sys.argv[1:])))' "$@" 2>/dev/null
}

# provide_python MODULE...: sets `python` to one that has these. Debian lacks most of them, so unless python3 has them
# all, they come from conda-forge into build/python-tools, with a Python of the same version.
provide_python() {
  local tools=$root/build/python-tools version
  has_modules "$@" && return
  python=$tools/bin/python
  has_modules "$@" && return
  command -v micromamba >/dev/null || return 1
  version=$(python3 -c 'import sys; print(*max(sys.version_info[:2], (3, 11)), sep=".")')
  local wanted=("python=$version" pip nanobind scikit-build-core auditwheel patchelf numpy gymnasium pytest mypy)
  say "Installing with micromamba: ${wanted[*]}"
  micromamba create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge "${wanted[@]}" \
    >&2 </dev/null
}

# need_python WHAT MODULE...
need_python() {
  provide_python "${@:2}" || fail "$1 needs a python3 with ${*:2}, or micromamba, with which ./dev installs them."
}

release_setting() { sed -n "s/^$1:[A-Z]*=//p" "$root/build/release/CMakeCache.txt"; }

# With the release build's compiler and flags, ccache has every object but the package's own.
run_pip() {
  CXX=$(release_setting CMAKE_CXX_COMPILER) CXXFLAGS=$(release_setting CMAKE_CXX_FLAGS) \
  TALUS_WARNINGS_AS_ERRORS=$(release_setting TALUS_WARNINGS_AS_ERRORS) \
    "$python" -m pip --quiet --disable-pip-version-check "$@" --no-index --no-deps --no-build-isolation >&2 </dev/null
}

wheel_modules=(pip nanobind scikit_build_core auditwheel)

# Leaves one wheel in build/release/packages, with the libraries that it needs inside it.
make_wheel() {
  local plain=$root/build/release/plain-wheel packages=$root/build/release/packages report
  rm -rf "$plain" "$packages"/talus-*.whl
  run_pip wheel --wheel-dir "$plain" "$root" || fail "could not build the wheel"
  report=$(PATH=$(dirname "$(command -v "$python")"):$PATH "$python" -m auditwheel repair -w "$packages" "$plain"/* 2>&1) ||
    fail "auditwheel could not bundle the wheel's libraries:"$'\n'"$report"
  say "Made $(echo "$packages"/talus-*.whl)"
}

make_wheel_if_possible() {
  if provide_python "${wheel_modules[@]}"; then
    make_wheel
  else
    say "No wheel was made. It needs micromamba, or a python3 in which you have run:" \
      "  pip install nanobind scikit-build-core auditwheel patchelf"
  fi
}

# install_python_package FOLDER WHAT: installs a wheel, a folder or a URL in a new environment. That sees the tools'
# packages, for NumPy, Gymnasium and pytest.
install_python_package() {
  "$python" -m venv --without-pip "$1"
  local folder='import sysconfig; print(sysconfig.get_path("purelib"))' site
  site=$("$1/bin/python" -c "$folder")
  "$python" -c "$folder" >"$site/tools.pth"
  run_pip install --root-user-action=ignore --target "$site" "$2"
}

# test_python [--short] [OPTION]...: the options go to pytest.
test_python() {
  local whole=true options=() work source outside
  if [[ ${1-} == --short ]]; then
    whole=false options=(-m 'not whole')
    shift
  fi
  set_up release run window cache python
  is_configured release || configure release -DTALUS_TESTS=OFF
  provide_native_talus
  need_python "the Python package's test" "${wheel_modules[@]}" numpy gymnasium pytest
  make_wheel
  work=$(mktemp -d)
  # shellcheck disable=SC2064  # the name is local
  trap "rm -rf ${work@Q}" EXIT
  cd "$work" || exit
  export PYTHONDONTWRITEBYTECODE=1
  local pytest=(-m pytest --quiet -p no:cacheprovider --config-file "$root/pyproject.toml")

  install_python_package "$work/wheel" "$root"/build/release/packages/talus-*.whl
  outside=$(ldd "$work"/wheel/lib/*/site-packages/talus/_core*.so | grep -F '=>' | grep -vF "=> $work/" |
    grep -vE '^\s*lib(c|m|z|gcc_s|stdc\+\+|pthread|dl|rt)\.so' || true)
  [[ -z $outside ]] || fail "the wheel needs libraries that a user may lack:"$'\n'"$outside"
  wheel/bin/python "${pytest[@]}" "$root/tests/python" "${options[@]}" "$@"
  $whole || return 0

  # pip clones into its temporary folder, and ccache shares objects only within the checkout.
  mkdir -p "$root/build/tmp"
  for source in "$root" "git+$("$python" -c 'import pathlib, sys; print(pathlib.Path(sys.argv[1]).as_uri())' "$root")"; do
    say "Installing $source"
    rm -rf built
    TMPDIR=$root/build/tmp install_python_package "$work/built" "$source"
    built/bin/python "${pytest[@]}" "$root"/tests/python/test_{package,world}.py
  done
}
