#!/usr/bin/env bash
# Usage: run.sh [PART...]
# The benchmark behind `make bench`. Each ratio compares two measurements of this one run.
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C.UTF-8

ROOT=$(cd "$(dirname "$0")/.." && pwd)
BUILD=$(cd "$ROOT" && realpath "${BUILD:-build}")
PATH=$BUILD:$PATH
PARTS=(games languages limit threads scale raw cube exact seating)
# shellcheck source=bench/measure.sh
source "$ROOT/bench/measure.sh"

# heading FORMAT CELL...: starts a table, whose rows have that format.
heading() {
    FORMAT=$1
    echo
    row "${@:2}"
}

row() {
    # shellcheck disable=SC2059 # the table's format
    printf "$FORMAT\n" "$@"
}

rounded() { printf "%.${2:-0}f" "$(calc "$1")"; }

# against_gsl NAME 'ARGUMENT...' FLAG...
against_gsl() {
    local loop ours
    loop=$(gsl_rate "${@:2}")
    # shellcheck disable=SC2086 # a list of arguments
    ours=$(azar_rate $2)
    row "$1" "$(millions "$loop")" "$(millions "$ours")" "$(rounded "$ours / $loop" 1)"
}

part_games() {
    heading '%-44s %9s %9s %9s' 'Million games a second, one thread' 'GSL loop' azar ratio
    against_gsl 'Yatzy, five fair dice' yatzy
    AZAR_ISA=portable against_gsl 'Yatzy, five fair dice, AZAR_ISA=portable' yatzy
    against_gsl 'Yatzy, five fair dice, --kernel plain' 'yatzy --kernel plain'
    against_gsl 'Yatzy, 6 dice' 'yatzy --dice 6' -DDICE=6
    against_gsl 'Yatzy, 20 sides' 'yatzy --sides 20' -DSIDES=20
    against_gsl 'Yatzy, 20 dice of 20 sides' 'yatzy --dice 20 --sides 20' -DDICE=20 -DSIDES=20
    against_gsl 'Yatzy, --p-top 0.25' 'yatzy --p-top 0.25' -DWEIGHTS=3,3,3,3,3,5
    against_gsl 'Yatzy, --weights 1,2,3,4,5,6' 'yatzy --weights 1,2,3,4,5,6' -DWEIGHTS=1,2,3,4,5,6
    against_gsl 'Seven & Half, whole sweep' sevenhalf
    against_gsl 'Seven & Half, one deck' 'sevenhalf --decks 1' -DDECKS=1
}

# against_language NAME COMMAND...
against_language() {
    local rate
    [ -n "$2" ] || { row "$1" 'not installed' '' && return; }
    rate=$(baseline_rate yatzy "${@:2}")
    row "$1" "$(millions "$rate")" "$(rounded "$OURS / $rate")"
}

python_with() {
    for python in python3 /usr/bin/python3; do
        if "$python" -c "import $1" 2>/dev/null; then echo "$python" && return; fi
    done
}

part_languages() {
    local from=$ROOT/bench/baselines
    heading '%-44s %14s %14s' 'Five-dice Yatzy, one thread' 'million/s' 'azar, times'
    OURS=$(azar_rate yatzy)
    row azar "$(millions "$OURS")" 1
    against_language 'Numba, a compiled loop' "$(python_with numba)" -B "$from/yatzy_numba.py"
    against_language 'NumPy, on arrays' "$(python_with numpy)" -B "$from/yatzy_numpy.py"
    against_language 'Octave, on arrays' "$(command -v octave-cli)" --norc --no-history "$from/yatzy.m"
}

# against_limit NAME GAME OUTCOMES: a draw with that many outcomes takes their logarithm in bits.
against_limit() {
    local bits ours
    gsl_rate "$2" >/dev/null
    bits=$(calc "$(cell baseline.csv draws) * log($3) / log(2)")
    ours=$(azar_rate "$2")
    row "$1" "$(rounded "$bits" 1)" "$(millions "$GENERATOR / $bits")" "$(millions "$ours")" \
        "$(rounded "100 * $ours * $bits / $GENERATOR")%"
}

part_limit() {
    GENERATOR=$("$BUILD/bench/generator")
    printf '\nThe generator alone gives %s billion bits a second.' "$(rounded "$GENERATOR / 1e9")"
    heading '%-44s %9s %9s %9s %9s' 'Million games a second if no bit were wasted' 'bits/game' limit azar share
    against_limit 'Yatzy, five fair dice' yatzy 6
    # The queen, the jack and the king are alike, so a card holds as much as 7.2 equal outcomes.
    against_limit 'Seven & Half, whole sweep' sevenhalf '10 / 3 ^ 0.3'
}

part_threads() {
    local trials one
    heading '%-44s %9s %9s %9s' 'Seconds on the clock' '1 thread' '2 threads' ratio
    for game in yatzy sevenhalf; do
        trials=$(trials_for 2 $game)
        measure azar $game --quiet --trials "$trials" --threads 1
        one=$WALL
        measure azar $game --quiet --trials "$trials" --threads 2
        row "$game --trials $trials" "$one" "$WALL" "$(rounded "$one / $WALL" 2)"
    done
}

part_scale() {
    local trials first
    heading '%-44s %9s %9s %9s' 'Ten times the trials, one thread' seconds ratio MB
    for game in yatzy sevenhalf; do
        trials=$(trials_for 0.2 $game) first=''
        for trials in "$trials" "${trials}0"; do
            measure azar $game --quiet --trials "$trials" --threads 1
            first=${first:-$CPU}
            row "$game --trials $trials" "$(rounded "$CPU" 3)" "$(rounded "$CPU / $first" 1)" "$(rounded "$MB" 1)"
        done
    done
}

part_raw() {
    local rows=10000000
    heading '%-44s %9s %9s %9s' 'Million rows a second, one thread' 'by clock' 'by CPU' MB
    measure azar yatzy --quiet --threads 1 --trials $rows --raw raw.csv
    [ "$(wc -l <raw.csv)" = $((rows + 1)) ] || give_up "--raw did not write $rows rows"
    row 'yatzy --raw, to a file' "$(millions "$rows / $WALL")" "$(millions "$rows / $CPU")" "$(rounded "$MB" 1)"
}

part_cube() {
    local nodes
    heading '%-44s %9s %9s %9s' 'The cube, 4 x 4 x 4, searched for a second' 'million/s' depth MB
    for moves in '' '1,1 4,4 1,4 4,1 2,2 3,3'; do
        measure azar cube analyze --quiet --time 1000 --moves "$moves" --csv search.csv
        nodes=$(cell search.csv nodes)
        row "Nodes, from $(wc -w <<<"$moves") beads" "$(millions "$nodes / $CPU")" \
            "$(cell search.csv depth)" "$(rounded "$MB" 1)"
    done
}

# time_and_memory ARGUMENT...
time_and_memory() {
    measure azar "$@" --quiet
    row "$*" "$WALL" "$(rounded "$MB" 1)"
}

part_exact() {
    heading '%-54s %9s %9s' 'The exact solvers' seconds MB
    time_and_memory yatzy --exact --dice 40 --sides 40
    time_and_memory yatzy --exact --dice 100 --sides 6
    time_and_memory yatzy --exact --dice 100 --sides 100
    time_and_memory sevenhalf --exact --decks 1
    time_and_memory sevenhalf --exact --decks 1 --teto optimal
}

part_seating() {
    heading '%-54s %9s %9s' 'The planner' seconds MB
    time_and_memory seat plan --players 24
    time_and_memory seat plan --players 1000 --rounds 10
}

for part; do
    [[ " ${PARTS[*]} " == *" $part "* ]] || give_up "there is no part '$part'; choose from: ${PARTS[*]}"
done
[ $# = 0 ] || PARTS=("$@")

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

azar --version
echo "$(lscpu | sed -n 's/^Model name: *//p' | head -n 1), $(nproc) cores, $(uname -m); $(${CC:-cc} --version | head -n 1)"
echo "The load before this run was $(cut -d " " -f 1 /proc/loadavg); times on the clock need an idle machine."
echo "Each figure is the best of three runs. Every baseline's mean is checked against the exact value."
for part in "${PARTS[@]}"; do
    "part_$part"
done
printf '\nThis took %d seconds.\n' "$SECONDS"
