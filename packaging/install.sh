#!/bin/bash
# Usage: install.sh install|uninstall
# Run by make/install.mk, which sets DESTDIR and the AZAR_ variables.
# shellcheck disable=SC2153,SC2154
set -euo pipefail
umask 022
action=$1

# A shell leaves the tilde of PREFIX=~/x alone when it is not bash, and pkg-config needs whole paths.
absolute() { realpath --canonicalize-missing --no-symlinks -- "${1/#\~\//$HOME/}"; }
prefix=$(absolute "${AZAR_PREFIX:-/}")
bin=$(absolute "$AZAR_BINDIR")
lib=$(absolute "$AZAR_LIBDIR")
include=$(absolute "$AZAR_INCLUDEDIR")
share=$(absolute "$AZAR_DATADIR")
shared_library=libazar.so.$AZAR_VERSION

pkg_config_file() {
    # Outside /usr the dynamic loader may not know the folder, so programs are told where it is.
    # shellcheck disable=SC2016 # pkg-config's own variable
    local rpath=' -Wl,-rpath,${libdir}'
    [ "$prefix" != /usr ] || rpath=
    cat <<END
prefix=${prefix// /\\ }
libdir=${lib// /\\ }
includedir=${include// /\\ }

Name: azar
Description: Simulate a game on all cores, and test it against exact theory
Version: $AZAR_VERSION
Cflags: -I\${includedir}
Libs: -L\${libdir}$rpath -lazar
Libs.private: $AZAR_LIBRARIES -fopenmp
END
}

manual_page() { packaging/manual.sh "$AZAR_BUILD/azar" | scdoc; }

# place PATH MODE COMMAND...: the file is what the command prints. The mode "link" makes a link to it.
place() {
    local path=$DESTDIR$1
    if [ "$action" = uninstall ]; then
        rm -fv -- "$path"
        return
    fi
    mkdir -p -- "$(dirname -- "$path")"
    if [ "$2" = link ]; then
        ln -sfn -- "$("${@:3}")" "$path"
    else
        "${@:3}" >"$scratch"
        install -m "$2" -- "$scratch" "$path"
    fi
    echo "installed $path"
}

scratch=$(mktemp)
trap 'rm -f "$scratch"' EXIT

place "$bin/azar" 755 cat "$AZAR_BUILD/azar"
place "$include/azar.h" 644 cat include/azar.h
place "$lib/libazar.a" 644 cat "$AZAR_BUILD/libazar.a"
place "$lib/$shared_library" 644 cat "$AZAR_BUILD/$shared_library"
place "$lib/$AZAR_SONAME" link echo "$shared_library"
place "$lib/libazar.so" link echo "$AZAR_SONAME"
place "$lib/pkgconfig/azar.pc" 644 pkg_config_file
place "$share/man/man1/azar.1" 644 manual_page
place "$share/bash-completion/completions/azar" 644 cat packaging/completion.bash

# The guides and examples, for whoever has removed the source.
guides=$share/doc/azar
if [ "$action" = uninstall ]; then
    rm -rf -- "$DESTDIR$guides"
else
    mkdir -p -- "$DESTDIR$guides"
    cp -R LICENSE docs examples "$DESTDIR$guides"
    chmod -R a+rX -- "$DESTDIR$guides"
    echo "installed $DESTDIR$guides"
fi
