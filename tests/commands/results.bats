# The committed report: its simulations are played again, on the parameters that their files record.
load common

MOST_TRIALS=10000000 MOST_RUNS=16

cells() {
    awk -f "$ROOT/scripts/report/cells.awk" "$@"
}

# The command that writes a file with this header, the option that asks for it, and its counts.
kind_of() {
    case $1 in
    throws,count,*,stream_version*) echo yatzy --csv throws,count ;;
    trials,mean,*,dice,*,stream_version*) echo yatzy --summary mean,variance ;;
    face,count,*,stream_version*) echo dice --csv face,count ;;
    teto,trials,wins,*,stream_version*) echo sevenhalf --csv teto,wins ;;
    steps,count,*,stream_version*) echo chain --csv steps,count ;;
    esac
}

# The columns of a header that are named after options of the command.
parameters_of() {
    azar "$1" --help | sed -n 's/^  --\([a-z-]*\).*/\1/p' | tr - _ | grep -vxE 'teto|alpha' |
        cat - <(printf '%s\n' strategy chain_digest) | grep -Fxf <(tr , '\n' <<<"$2") | paste -s -d ,
}

# A file records its chain by a digest.
example_with() {
    for chain in "$ROOT"/examples/*.csv; do
        if azar chain "$chain" --exact --summary - 2>&1 | grep -qF "$1"; then echo "$chain" && return; fi
    done
}

# Lines spread evenly over the input.
sample() {
    awk -v most=$MOST_RUNS '{ lines[NR] = $0 } END { for (at = 1; at <= NR; at += NR > most ? NR / most : 1) print lines[int(at)] }'
}

# replay FILE: prints a line for each run that it tries, and fails at the first whose counts are not fresh.
replay() {
    local command output counts names run at words conditions columns recorded
    read -r command output counts <<<"$(kind_of "$(head -n 1 "$1")")"
    [ -n "$command" ] || return 0
    names=$(parameters_of "$command" "$(head -n 1 "$1")")
    IFS=, read -r -a columns <<<"$names"

    while IFS= read -r run; do
        mapfile -t recorded <<<"${run//$'\t'/$'\n'}"
        words=("$command") conditions=()
        for at in "${!columns[@]}"; do
            conditions+=("${columns[at]}=${recorded[at]}")
            case ${conditions[-1]} in
            *= | strategy=teto) ;;
            strategy=optimal) words+=(--teto optimal) ;;
            chain_digest=*) words+=("$(example_with "${recorded[at]}")") ;;
            *) words+=("--${columns[at]//_/-}" "${recorded[at]}") ;;
            esac
            [[ ${columns[at]} != trials ]] || ((recorded[at] > 0 && recorded[at] <= MOST_TRIALS)) || continue 2
        done
        azar "${words[@]}" --quiet "$output" fresh.csv </dev/null &&
            cells "$1" "$counts,stream_version" "${conditions[@]}" >recorded.txt &&
            cells fresh.csv "$counts,stream_version" >fresh.txt || return
        ! grep -vxFf fresh.txt recorded.txt >&2 ||
            { echo "azar ${words[*]} does not give these rows of $1: run make report" >&2 && return 1; }
        echo "$command"
    done < <(cells "$1" "$names" | uniq | sample)
}

@test "the committed counts are those of a fresh run" {
    for file in "$ROOT"/results/*/*.csv; do
        replay "$file" >>replayed
    done
    [ "$(sort -u replayed | xargs)" = 'chain dice sevenhalf yatzy' ]
}

@test "one changed count is noticed" {
    azar yatzy --trials 1000 --dice 2,3 --weights 1,2,3 --seed 9 --quiet --csv run.csv
    [ "$(replay run.csv | xargs)" = 'yatzy yatzy' ]
    sed -i '$s/^\([0-9]*\),0,/\1,1,/' run.csv
    run -1 replay run.csv
    [[ $output == *'--dice 3 '*'does not give these rows'* ]]
}
