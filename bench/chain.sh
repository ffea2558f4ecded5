#!/usr/bin/env bash
# Usage: chain.sh AZAR
# The time and memory of `azar chain`, on one thread, as a Markdown table.
set -euo pipefail
azar=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# random_chain MOVES: 2,000 states with so many moves each. A game takes 100 steps on average.
random_chain() {
    awk -v moves="$1" 'BEGIN { for (from = 0; from < 2000; from++) {
        print from ",end,0.01"
        for (move = 0; move < moves; move++) print from "," (7 * from + 211 * move + 1) % 2000 "," 0.99 / moves
    } }'
}

measure() {
    command time --format "| $1 | %U s | %M kB |" "$azar" chain "${@:2}" --threads 1 --quiet 2>&1
}

random_chain 9 >"$scratch/sparse.csv"
random_chain 2000 >"$scratch/dense.csv"
printf '| Work | CPU time | Memory |\n|---|--:|--:|\n'
measure 'Snakes and ladders, 10^6 games' examples/snakes-and-ladders.csv
measure 'The same with the plain kernel' examples/snakes-and-ladders.csv --kernel plain
measure 'Snakes and ladders, 10^8 games' examples/snakes-and-ladders.csv --trials 1e8
measure '2,000 states with 10 moves each, 10^6 games of 100 steps' "$scratch/sparse.csv"
measure '2,000 states with all 4 million moves, theory alone' "$scratch/dense.csv" --exact
measure 'The same, and 10^6 games of 100 steps' "$scratch/dense.csv"
