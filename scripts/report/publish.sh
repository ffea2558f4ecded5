#!/usr/bin/env bash
# Usage: publish.sh FROM TO STUDY...
# Brings the report in TO up to date with FROM, and touches only the files that differ. All of them
# are written aside before any is renamed, so a full disk leaves the old report whole. Tables and
# figures that a study no longer makes are removed.
set -euo pipefail
from=$1 to=$2
shift 2

mkdir -p "$to"
if [ -n "$(ls "$to")" ] && ! grep -qsxF "$(head -n 1 "$from/README.md")" "$to/README.md"; then
    echo "$to holds other files than a report: name a new or empty folder with RESULTS=" >&2
    exit 1
fi
aside=$(mktemp -d "$to/.new.XXXXXX")
trap 'rm -rf "$aside"' EXIT

# files FOLDER PATH...: the files under those paths, but for each study's part of README.md.
files() {
    (cd "$1" && find "${@:2}" -type f ! -path '[!.]*/README.md')
}

files "$from" README.md report.html "$@" | while IFS= read -r file; do
    cmp -s "$from/$file" "$to/$file" || install -D -m 644 "$from/$file" "$aside/$file"
done

trap '' INT TERM HUP
(cd "$to" && mkdir -p "$@")
files "$aside" . | while IFS= read -r file; do
    mkdir -p "$(dirname "$to/$file")"
    mv "$aside/$file" "$to/$file"
done
files "$to" "$@" | while IFS= read -r file; do
    [[ -e $from/$file || $file != *.@(csv|svg) ]] || rm "$to/$file"
done
