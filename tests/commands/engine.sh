#!/bin/sh
# A cube engine for testing the referee: engine.sh HABIT COLOR LEVEL SIZE [MOVES].
# With no bad habit it plays the first peg that has room.
# It adds its arguments to the file `starts`, and its processes to `pids`.
habit=$1 color=$2 size=$4 beads=0 taken=
echo "$*" >>starts
echo $$ >>pids

linger() {
    "$@" sleep 300 &
    echo $! >>pids
}

drop() {
    taken="$taken $1"
    beads=$((beads + 1))
}

choose() {
    peg=-1 height=$size
    while [ "$height" = "$size" ]; do
        peg=$((peg + 1)) height=0
        x=$((peg % size + 1)) y=$((peg / size + 1))
        for move in $taken; do
            [ "$move" != $x,$y ] || height=$((height + 1))
        done
    done
}

case $habit in
hang) trap '' INT TERM HUP && exec sleep 300 ;;
slow) sleep 8 ;;
crash) echo 'first words' >&2 && echo '  last words' >&2 && kill -SEGV $$ ;;
quit) linger && exit 7 ;;
unflushed) { echo 1 1 && sleep 300; } | tail -n 1 ;;
flood) exec yes 'a flood' ;;
endless-line) exec cat /dev/zero ;;
blank-lines) exec yes '' ;;
flood-errors) exec yes >&2 ;;
noisy) head -c 1000000 /dev/zero >&2 ;;
same-peg) exec yes '1 1' ;;
off-board) exec echo '0 1' ;;
binary) exec printf '1 1\000\033\377\n' ;;
litter) linger && linger setsid && (linger setsid) ;;
litter-and-hang) linger && (linger setsid) && linger setsid && wait ;;
stall-late) [ ! -e stall ] || [ "$(wc -l <starts)" -lt "$(cat stall)" ] || exec sleep 300 ;;
esac

for move in ${5:-}; do
    drop "$move"
done
while [ $beads -lt $((size * size * size)) ]; do
    case $color$((beads % 2)) in
    white0 | blue1)
        choose
        case $habit in
        crlf) printf '\r\n  %s \t%s \r\n' "$x" "$y" ;;
        dribble) printf %s "$x" && sleep 0.01 && echo " $y" ;;
        *) echo "$x" "$y" ;;
        esac
        ;;
    *) read -r x y || break ;;
    esac
    drop "$x,$y"
done
case $habit in
stay) exec sleep 300 ;;
diary) sleep 0.3 && echo "$taken" >>diary ;;
esac
