#!/bin/bash
# Usage: manual.sh AZAR
# Prints the manual page in scdoc's format. The commands come from --help, so they cannot go stale.
set -euo pipefail
azar=$1

describe_command() {
    # shellcheck disable=SC2086 # a command's name may be two words
    "$azar" $1 --help | awk -v name="$1" '
        # Escapes what scdoc would take for markup.
        function plain(text) {
            gsub(/[\\*_+]/, "\\\\&", text)
            return text ~ /^[-#.|\[\]:;`]/ ? "\\" text : text
        }
        NR == 1 { printf "## azar %s\n\n*azar %s*%s\n", name, name, plain(substr($0, 13 + length(name))); next }
        /^Options:$/ { part = "options"; next }
        /^Examples:$/ { part = "examples"; print "Examples:\n\n```"; next }
        part == "examples" { gsub(/\\/, "&&"); print; next }
        part == "options" && /^  --/ {
            split(substr($0, 3), cells, /  +/)
            printf "\n*%s*%s\n", $1, plain(substr(cells[1], length($1) + 1))
            $0 = substr($0, 3 + length(cells[1]))
            if ($0 == "") next
        }
        part == "options" && /./ { sub(/^ +/, ""); print "\t" plain($0); next }
        { print plain($0) }
        END { print "```\n" }'
}

sed '/^@COMMANDS@$/,$d' packaging/azar.1.scd
"$azar" --help | awk -F '  +' '/^  [a-z]/ { print $2 }' | while read -r name; do
    describe_command "$name"
done
sed '1,/^@COMMANDS@$/d' packaging/azar.1.scd
