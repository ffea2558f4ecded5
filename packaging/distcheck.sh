#!/bin/bash
# Usage: distcheck.sh TARBALL [GOAL...]
# Does what a user would with the tarball, in a scratch folder. The goals are `test` by default.
set -euo pipefail
tarball=$(realpath "$1")
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

mkdir source
tar --extract --file "$tarball" --directory source --strip-components 1
MAKEFLAGS='' make --silent -C source -j"$(nproc)" install "${@:-test}" PREFIX="$scratch/prefix"
rm -rf source

export PKG_CONFIG_PATH=$scratch/prefix/lib/pkgconfig
prefix/bin/azar yatzy --plot throws.svg --quiet
test -s throws.svg
# shellcheck disable=SC2046 # a list of flags
${CC:-cc} prefix/share/doc/azar/examples/craps.c $(pkg-config --cflags --libs azar) -o craps
./craps
echo "$tarball builds, installs and runs"
