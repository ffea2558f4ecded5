#!/usr/bin/env bash
# Usage: seating-sweep.sh AZAR FOLDER
# Plans every case for which docs/seating-methods.md makes a promise, and checks each with awk.
# FOLDER/sweep.csv gets a row for each, with its CPU time.
set -euo pipefail
azar=$1 folder=$2 failures=0 TIMEFORMAT='%U %S'
mkdir -p "$folder"
echo group,players,seats,leftover,rounds,upper_bound,method,seconds >"$folder/sweep.csv"

# plan GROUP PLAYERS SEATS LEFTOVER LEAST_ROUNDS [OPTION...]
plan() {
    local user system rounds repeats doubled gap
    { time "$azar" seat plan --players "$2" --seats "$3" --leftover "$4" "${@:6}" --quiet \
        --csv "$folder/plan.csv" --summary "$folder/summary.csv" 2>&3; } 3>&2 2>"$folder/time"
    read -r user system <"$folder/time"
    read -r rounds repeats _ doubled gap < <(
        awk -v seats="$3" -f "$(dirname "$0")/seating-facts.awk" "$folder/plan.csv")
    awk -F , -v OFS=, -v row="$1,$2,$3,$4" "NR == 2 { print row, \$2, \$4, \$5, $user + $system }" \
        "$folder/summary.csv" >>"$folder/sweep.csv"
    if ((rounds < $5 || repeats || doubled || gap > 1)); then
        echo "$*: $rounds rounds, $repeats repeats, $doubled seated twice, burdens $gap apart"
        failures=$((failures + 1))
    fi
}

for ((players = 2; players <= 200; players += 2)); do
    plan twos $players 2 short $((players - 1))
done
for ((players = 3; players <= 48; players += 3)); do
    plan threes $players 3 short $((players == 6 ? 1 : players == 12 ? 4 : (players - 1) / 2))
done
for ((players = 4; players <= 64; players += 4)); do
    plan fours $players 4 short $((players < 16 ? 1 : players == 20 ? 5 : (players - 1) / 3))
done
for players in 51 57 60 63 69 72 75 81 84 87 99; do
    plan larger $players 3 short $(((players - 1) / 2))
done
for players in 72 76 84 96 112 256; do
    plan larger $players 4 short $(((players - 1) / 3))
done
for seats in 5 6 7 8; do
    for tables in 5 7 8 9 11 13 16 17 19 23 25 27 29 31 32; do
        ((tables < seats)) || plan fields $((tables * seats)) $seats short $tables
    done
done
for ((players = 16; players <= 64; players++)); do
    plan five-rounds $players 4 short 5 --rounds 5
    ((players < 18)) || plan five-rounds $players 4 bye 5 --rounds 5
    ((players % 4 == 0)) || plan uneven $players 4 short 5
    ((players % 4 == 0)) || plan uneven $players 4 bye $((players < 18 ? 4 : 5))
done
plan thousand 1000 4 short 10 --rounds 10

awk -F , 'NR > 1 { if (!cases[$1]++) order[++groups] = $1; if ($8 > most[$1]) most[$1] = $8 }
    END { for (at = 1; at <= groups; at++)
              printf "%-12s %3d plans, the slowest in %.2f s\n", order[at], cases[order[at]], most[order[at]] }' \
    "$folder/sweep.csv"
echo "$failures fell short. Every case is in $folder/sweep.csv"
((failures == 0))
