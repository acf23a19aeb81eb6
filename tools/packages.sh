# shellcheck shell=bash
# Installs the system packages of packages.txt, for ./dev. Nothing here reads standard input or writes standard output,
# but to return a value.

package_list=$(dirname "${BASH_SOURCE[0]}")/../packages.txt

say() { printf '%s\n' "$@" >&2; }

fail() {
  say "dev: $1"
  exit 1
}

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

# packages_of GROUP...: prints "package description" for each package of the groups, once.
packages_of() {
  local group package description seen=' '
  while read -r group package description; do
    if [[ " $* " == *" $group "* && -n $package && $seen != *" $package "* ]]; then
      seen+="$package "
      echo "$package $description"
    fi
  done <"$package_list"
}

# choices_of PACKAGE: prints the names that will do, the best first: both of one|other, and for tool-16+ each version.
choices_of() {
  local version
  if [[ $1 =~ ^(.*)-([0-9]+)\+(-dev)?$ ]]; then
    for ((version = BASH_REMATCH[2]; version < BASH_REMATCH[2] + 16; version++)); do
      echo "${BASH_REMATCH[1]}-$version${BASH_REMATCH[3]}"
    done
  else
    echo "${1//|/ }"
  fi
}

# first_choice TEST PACKAGE: prints the first name that passes the test.
first_choice() {
  local name
  for name in $(choices_of "$2"); do
    "$1" "$name" && echo "$name" && return
  done
  return 1
}

is_installed() { [[ $(dpkg-query --show --showformat=' ${db:Status-Status}' "$1" 2>/dev/null) == *' installed'* ]]; }

is_on_offer() { apt-get install --simulate --no-remove --no-install-recommends "$1" &>/dev/null </dev/null; }

apt_as_root() {
  local command=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=120 -q "$@")
  [[ $(id -u) == 0 ]] || command=(sudo "${command[@]}")
  "${command[@]}" >&2 </dev/null
}

apt_install() {
  local package names=()
  for package in "$@"; do
    [[ $(choices_of "$package") == "$package" ]] || package=$(first_choice is_on_offer "$package") || return 1
    names+=("$package")
  done
  apt_as_root install --yes --no-remove --no-install-recommends "${names[@]}"
}

# provide_packages GROUP...: installs those that are missing, and removes none. Without apt it can only list them all.
provide_packages() {
  local package description missing=()
  if ! has_apt; then
    say "This system has no apt, so nothing will be installed. Talus needs these, with their development files:"
    while read -r package description; do
      printf '  %-36s (in Debian: %s)\n' "$description" "$package" >&2
    done < <(packages_of "$@")
    say "Going on, in case they are all there."
    return
  fi

  while read -r package description; do
    first_choice is_installed "$package" >/dev/null || missing+=("$package")
  done < <(packages_of "$@")
  [[ ${#missing[@]} -gt 0 ]] || return 0

  say "Installing with apt: ${missing[*]}"
  if [[ $(id -u) != 0 ]]; then
    command -v sudo >/dev/null || fail "this needs root, and there is no sudo. As root, run: ./dev install $*"
    sudo true </dev/null || fail "sudo refused. As root, run: ./dev install $*"
  fi
  apt_install "${missing[@]}" && return
  say "The package index may be absent or out of date. Updating it, and trying again."
  # One source that cannot be reached fails the update, though the others may hold all that is needed.
  apt_as_root update || say "The update did not finish."
  apt_install "${missing[@]}" || fail "apt could not install: ${missing[*]}. Nothing was removed to make room."
}

# provide_from_conda PROGRAM FOLDER: for one that Debian lacks. Unless it is on the PATH, it comes from conda-forge.
provide_from_conda() {
  PATH=$PATH:$2/bin
  command -v "$1" >/dev/null && return
  command -v micromamba >/dev/null ||
    fail "this needs $1. Put it on the PATH, or micromamba, with which ./dev installs it from conda-forge in $2."
  say "Installing with micromamba: $1"
  micromamba create --yes --quiet --prefix "$2" --override-channels --channel conda-forge "$1" >&2 </dev/null ||
    fail "micromamba could not install $1"
}
