#!/bin/sh
# Usage: board.sh [SQUARES [SIDES [JUMPS]]], as in: board.sh 30 6 '3:22 11:26 27:1'
# Prints a game of snakes and ladders for `azar chain`. The default is the classic board.
LADDERS='1:38 4:14 9:31 21:42 28:84 36:44 51:67 71:91 80:100'
SNAKES='16:6 47:26 49:11 56:53 62:19 64:60 87:24 93:73 95:75 98:78'

awk -v last="${1:-100}" -v sides="${2:-6}" -v jumps="${3-$LADDERS $SNAKES}" 'BEGIN {
    count = split(jumps, ends, /[ :]+/)
    for (at = 1; at < count; at += 2) jump[ends[at]] = ends[at + 1]

    print "from,to,probability"
    for (square = 0; square < last; square++) {
        if (square in jump) continue # nobody rests at the start of a jump
        for (roll = 1; roll <= sides; roll++) {
            to = square + roll
            if (to > last) to = square # the last square takes an exact roll
            print square "," (to in jump ? jump[to] : to) ",1/" sides
        }
    }
}'
