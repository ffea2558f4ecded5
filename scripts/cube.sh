#!/usr/bin/env bash
# What does looking ahead cost, and what does it gain?
# shellcheck source=scripts/notebook.sh
source "$(dirname "$0")/notebook.sh"

say <<END
## Cube: what does looking ahead cost, and what does it gain?

Sixteen pegs stand in a square, and each holds four beads. White and blue take turns to drop a bead
on a peg, and the first with four in a straight line, in any direction, wins. There is no chance in
this game, but there are far too many ways to play it to try them all.

### The cost

Each further move, or *ply*, multiplies the positions by up to sixteen. Alpha-beta finds the same
best move as trying them all, but drops a move as soon as one reply refutes it. The sooner it tries
that reply, the more it saves.
END

azar cube nodes --depth 9 --max-nodes 2e7 --seed "$SEED" --csv nodes.csv --plot nodes.svg
azar cube perft --depth 7 --csv perft.csv
at_seven() { cell nodes.csv "$1" depth=7; }
counted=$(cell perft.csv nodes depth=7)
if holds "$(at_seven estimate_low) <= $counted && $counted <= $(at_seven estimate_high)"; then
    coverage='holds the count'
else
    coverage='misses the count, as about one in twenty does'
fi

say <<END
Seven plies can be played in $(grouped <<<"$counted") ways. Alpha-beta reaches
$(at_seven alphabeta | grouped) of them. Trying the likeliest moves first, and remembering positions
that it has met, it reaches $(at_seven ordered | grouped).

Chance helps even here. Knuth's estimate plays random games, and multiplies the numbers of moves to
choose from along each. From $(at_seven probes | grouped) games it puts the count at
$(at_seven estimate | grouped), with a 95% interval of $(at_seven estimate_low | grouped) to
$(at_seven estimate_high | grouped) that $coverage. It goes on where counting stops: nine plies
make about $(calc "$(cell nodes.csv estimate depth=9) / 1e9" | fixed 1) billion.
END

figure nodes.svg 'Positions that each search reaches. The dashed line is the best case of alpha-beta without a memory, if every position had sixteen moves.'

say <<END
### The gain

A player at level L looks ahead L replies of its opponent, and then judges the position with a small
network that has learnt from playing itself. In this championship three levels meet a player at level
2 that only counts the lines still open to each side. Each random opening is played with both colours.
END

entries=()
for level in 0 1 2; do
    entries+=(--engine "level $level=azar cube play {color} $level 4 --moves {moves}")
done
azar cube match "${entries[@]}" \
    --engine 'lines 2=azar cube play {color} 2 4 --moves {moves} --evaluation lines' \
    --games 60 --seed "$SEED" --summary standings.csv --plot standings.svg
elo() { cell standings.csv elo "engine=$1"; }
gap() { calc "$(elo "$1") - $(elo "$2")" | fixed 0; }

table standings.csv 'engine|Player|' 'wins|Won|grouped' 'draws|Drawn|grouped' 'losses|Lost|grouped' \
    'elo|Elo|fixed 0' 'elo_low|95% low|fixed 0' 'elo_high|95% high|fixed 0'

say <<END
Going from level 0 to level 2 is worth $(gap 'level 2' 'level 0') Elo points, where a lead of 200
means three points out of four. At one and the same depth, judging positions well is worth
$(gap 'level 2' 'lines 2').
END

figure standings.svg 'The ratings, with 95% intervals.'

say <<END
### A cube that can be solved

With nine pegs of three beads, the search reaches the end of the game. It does so after each of the
three kinds of first move.
END

for peg in 2,2 1,1 1,2; do
    azar cube analyze --size 3 --moves "$peg" --solve --csv "solved-${peg/,/}.csv"
done
fate() {
    case $(cell "solved-$1.csv" result) in
    loss) echo "wins by ply $(cell "solved-$1.csv" ends_by)" ;;
    win) echo "loses by ply $(cell "solved-$1.csv" ends_by)" ;;
    *) fail "the opening $1 is not decided" ;;
    esac
}

say <<END
From the centre white $(fate 22), from a corner it $(fate 11), and from an edge it $(fate 12).
END
