#!/usr/bin/env bash
# Usage: strength.sh AZAR
# Matches of 400 games from paired openings, through the referee. It takes about five minutes.
set -euo pipefail
azar=$1

# match NAME ARGUMENTS NAME ARGUMENTS
match() {
    "$azar" cube match --games 400 --threads 1 \
        --engine "$1=$azar cube play {color} $2 --moves {moves}" \
        --engine "$3=$azar cube play {color} $4 --moves {moves}"
    echo
}

for level in 1 2 3; do
    match "level-$level" "$level 4" "level-$((level - 1))" "$((level - 1)) 4"
done
match tuned '0 4 --time 20' lines '0 4 --time 20 --evaluation lines'
