#!/usr/bin/env bash
# How many rounds can be played before two players meet again?
# shellcheck source=scripts/notebook.sh
source "$(dirname "$0")/notebook.sh"

say <<END
## Seating: how many rounds before two players meet again?

In a card tournament, 24 players sit at six tables of four, and change tables after each round. No
two should share a table twice. A player meets three others in a round and there are 23 to meet, so
seven rounds is the most that one could hope for. Can they be found?

### Trying every seat

The textbook method fills the seats in order, and backs up when no player fits. Putting a player in
a seat is one *placement*. Here it looks for just four rounds, under three rules for cutting the
search short.
END

for rule in order first-free lookahead; do
    azar seat search --rounds 4 --prune "$rule" --probes 1000 --seed "$SEED" \
        --csv "depths-$rule.csv" --summary "search-$rule.csv"
done
placements() { cell "search-$1.csv" placements | grouped; }
busiest() { cells depths-order.csv placements,round | sort -n | tail -n 1 | cut -f 2; }

say <<END
All three find the same schedule. Keeping players and tables in alphabetical order takes
$(placements order) placements, and starting each table with the first free player brings that down
to $(placements first-free). The work is far from even: the busiest seat is in round $(busiest), where
the search learns only at the last tables that the first ones were badly chosen. Looking ahead sees
that coming, and needs only $(placements lookahead); with the looking counted in, it does the work
of $(cell search-lookahead.csv nodes | grouped) placements. Yet none of these rules gets as far as seven rounds.
END

plot placements placements.svg depths-{order,first-free,lookahead}.csv -- \
    "$(placements order)" "$(placements first-free)" "$(placements lookahead)"
figure placements.svg 'Placements on each of the 96 seats of four rounds, by pruning rule.'

say <<END
### Asking for symmetry

It pays to ask for more. Put 21 of the players on three wheels of seven, leave three standing still,
and demand that each round be the one before with the wheels turned a step. Only one round then has
to be found, and that is a small search.
END

azar seat plan --players 24 --seed "$SEED" --csv plan.csv --summary seven.csv --plot meetings.svg
with_output azar seat check plan.csv
azar seat plan --players 24 --rounds 8 --seed "$SEED" --summary eight.csv

say <<END
That gives **$(cell seven.csv rounds) rounds** with $(cell seven.csv repeats | sed 's/^0$/no/') repeats, which a separate
checker confirms. Asked for an eighth round, the planner has to let some pairs meet again. Its best has
$(cell eight.csv repeats) repeats, and no pair meets more than $(cell eight.csv most_meetings | sed 's/$/ times/; s/^2 times/twice/').
END
figure meetings.svg 'The round in which each pair meets. Each player misses just two others.'

say <<END
### Other numbers of players

Where the players do not fill the tables, some tables seat three, and everyone must have a fair share
of those. The bound comes from counting pairs, except that 20 players are known to fall one round
short of it.
END

run "for n in {20..32} {36..64..4}; do
    azar seat plan --players \$n --seed $SEED --summary -
  done | awk 'NR == 1 || NR % 2 == 0' >rounds.csv"
count() { cells rounds.csv rounds,upper_bound,short_tables | awk "$1 { n++ } END { print n + 0 }"; }
full=$(count "\$3 == 0") full_best=$(count "\$3 == 0 && \$1 == \$2")
uneven=$(count "\$3 > 0") uneven_best=$(count "\$3 > 0 && \$1 == \$2")

say <<END
With full tables the plan reaches the bound in $full_best of $full cases, and with short tables in
$uneven_best of $uneven. Where it does not, the bound may be out of any plan's reach, and azar says only
that this is the most that it found.
END

plot rounds rounds.svg rounds.csv -- $((full_best + uneven_best)) $((full + uneven))
figure rounds.svg 'Rounds without a repeat at tables of four, against the bound.'
