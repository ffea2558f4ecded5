# What the referee's tests share.
load common

# entry HABIT [NAME [ARGUMENTS]]: the option that enters engine.sh with a habit.
entry() {
    echo "--engine=${2:-$1}='$ROOT/tests/commands/engine.sh' $1 ${3:-}"
}

# eventually COMMAND...: it succeeds within half a minute.
eventually() {
    for _ in {1..600}; do
        "$@" && return
        sleep 0.05
    done
    return 1
}

has_lines() {
    [ -e "$1" ] && [ "$(wc -l <"$1")" -ge "$2" ]
}

none_left() {
    local pid
    [ -s pids ] || return
    while read -r pid; do
        [ ! -e "/proc/$pid" ] || return
    done <pids
}

# column FILE NAME: the column's cells on one line.
column() {
    values "$@" | paste -sd ' '
}
