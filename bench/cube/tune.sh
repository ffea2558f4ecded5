#!/usr/bin/env bash
# Usage: tune.sh LAB FOLDER WEIGHTS FROM ROUNDS GAMES SEED
# In each round the champion plays itself, a challenger learns from the latest games, and it takes
# over only if a match shows it to be stronger. WEIGHTS is replaced on the same condition.
set -euo pipefail
lab=$1 folder=$2 weights=$3 champion=$4 rounds=$5 games=$6 seed=$7
readonly SELFPLAY_NODES=1200 EPOCHS=4 KEPT_ROUNDS=3 MATCH_NODES=3000 MATCH_GAMES=2000

beats() {
    "$lab" duel "$1" "$MATCH_NODES" "$2" "$MATCH_NODES" "$MATCH_GAMES" "$3" || { (($? == 1)) || exit 2; return 1; }
}

mkdir -p "$folder"
files=()
for ((round = 1; round <= rounds; round++)); do
    echo "Round $round of $rounds"
    files=("$folder/games-$round" "${files[@]:0:KEPT_ROUNDS-1}")
    "$lab" selfplay "$champion" "$games" "$SELFPLAY_NODES" "$((seed * 1000 + round))" >"${files[0]}"
    "$lab" train "$champion" "$EPOCHS" "${files[@]}" >"$folder/weights-$round"
    if beats "$folder/weights-$round" "$champion" "$((seed * 1000 + round))"; then
        champion=$folder/weights-$round
    fi
done

if [[ $champion == "$folder"/* ]] && beats "$champion" "$weights" "$((seed * 1000))"; then
    cp "$champion" "$weights"
    echo "$weights now holds $champion: run make"
else
    echo "$weights stays as it is"
fi
