#!/bin/sh
# Usage: board.sh [SQUARES [SIDES [JUMPS]]], as in: board.sh 30 6 '3:22 11:26 27:1'
# Prints a game of snakes and ladders for `azar chain`. 100 squares have the classic jumps by default.
LADDERS='1:38 4:14 9:31 21:42 28:84 36:44 51:67 71:91 80:100'
SNAKES='16:6 47:26 49:11 56:53 62:19 64:60 87:24 93:73 95:75 98:78'
[ "${1:-100}" != 100 ] || CLASSIC="$LADDERS $SNAKES"

awk -v last="${1:-100}" -v sides="${2:-6}" -v jumps="${3-$CLASSIC}" 'BEGIN {
    for (at = split(jumps, pairs, " "); at > 0; at--) {
        split(pairs[at], ends, ":")
        if (pairs[at] !~ /^[1-9][0-9]*:[0-9]+$/ || ends[1] >= last || ends[2] > last) {
            print "board.sh: " pairs[at] " is not FROM:TO on this board" >"/dev/stderr"
            exit 2
        }
        jump[ends[1]] = ends[2]
    }

    print "from,to,probability"
    for (square = 0; square < last; square++) {
        if (square in jump) continue # nobody rests at the start of a jump
        for (roll = 1; roll <= sides; roll++) {
            to = square + roll
            if (to > last) to = square # the last square takes an exact roll
            for (hop = 0; to in jump && hop < last; hop++) to = jump[to]
            print square "," to ",1/" sides
        }
    }
}'
