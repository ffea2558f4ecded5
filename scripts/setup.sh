#!/bin/sh
# Usage: setup.sh check|install PURPOSE...
# Finds the Debian packages that are missing for each purpose, and names or installs them.
set -eu

program() { command -v "$1" >/dev/null || echo "$2"; }
header() { echo "#include <$1>" | ${CC:-cc} -E -x c - >/dev/null 2>&1 || echo "$2"; }

missing_for() {
    case $1 in
    build)
        program "${CC:-cc}" gcc
        header gsl/gsl_version.h libgsl-dev
        header gmp.h libgmp-dev
        header csv.h libcsv-dev
        header Random123/array.h librandom123-dev
        ;;
    report)
        program gnuplot gnuplot-nox
        program cmark-gfm cmark-gfm
        ;;
    test)
        header cmocka.h libcmocka-dev
        program bats bats
        ;;
    lint)
        program clang-format clang-format
        program clang-tidy clang-tidy
        program shellcheck shellcheck
        ;;
    mpi) program mpicc libopenmpi-dev ;;
    install) program scdoc scdoc ;;
    esac
}

action=$1
shift
missing=$(for purpose; do missing_for "$purpose"; done | sort -u | xargs)
[ -n "$missing" ] || exit 0

if [ "$action" = check ]; then
    echo "Missing: run \`make setup\`, or \`apt-get install $missing\`" >&2
    exit 1
fi
sudo=$([ "$(id -u)" = 0 ] || echo sudo)
$sudo apt-get update
# shellcheck disable=SC2086 # a list of packages
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $missing
