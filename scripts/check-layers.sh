#!/usr/bin/env bash
# Usage: check-layers.sh OBJECT...
# Holds the sources under the current folder to the rules in docs/architecture.md. The objects are
# those of the code outside cli/, which may not print, exit or keep mutable global state.
set -euo pipefail
shopt -s extglob

# A pattern for the headers of this project that a file may include.
allowed_for() {
    case $1 in
    include/*) echo '$^' ;;
    base/*) echo 'base/' ;;
    rules/*) echo 'base/|rules/' ;;
    sim/*) echo "base/|rules/|sim/engine/|$(cut -d / -f 1,2 <<<"$1")/" ;;
    analysis/*) echo 'base/|rules/|analysis/' ;;
    study/*) echo 'base/|rules/|sim/|analysis/|study/|(include/)?azar\.h' ;;
    cli/*) echo 'base/|rules/|sim/|analysis/|study/|cli/|(include/)?azar\.h' ;;
    esac
}

wrong_includes() {
    local file header
    grep -rE '^\s*#\s*include' -- @(include|base|rules|sim|analysis|study|cli)/ |
        sed -E 's/:[^"<]*["<]([^">]*).*/ \1/' | while read -r file header; do
        [[ -e $header || -e include/$header || -e $(dirname "$file")/$header ]] || continue
        [[ $header != *..* && $header =~ ^($(allowed_for "$file")) ]] ||
            echo "$file may not include $header"
    done
}

# base/output.c hands out standard output as the file "-", for cli/ to write to.
printing_or_exiting() {
    nm --print-file-name --undefined-only "$@" | awk '
        $NF ~ /^(__)?(v?printf|puts|putchar|perror|v?errx?|v?warnx?|stdout|stderr|exit|quick_exit|abort)(_chk)?$/ &&
        !($1 ~ /base\/output\.o/ && $NF == "stdout") { print $1, "only cli/ may use", $NF }'
}

# base/interrupt.c holds the signal flag.
mutable_globals() {
    nm --print-file-name --defined-only --format=sysv "$@" | awk -F '|' '
        $NF ~ /^\.t?(data|bss)/ && $NF !~ /^\.data\.rel\.ro/ && $1 !~ /base\/interrupt\.o|\.omp_|\.gomp_/ {
            sub(/ +$/, "", $1); print $1, "is mutable global state" }'
}

faults=$(wrong_includes && printing_or_exiting "$@" && mutable_globals "$@")
[ -z "$faults" ] || { echo "$faults" >&2 && exit 1; }
