#!/usr/bin/env bash
# The report's section on Seven & Half.
# shellcheck source=scripts/notebook.sh
source "$(dirname "$0")/notebook.sh"

ID=5262199

say <<'END'
## Seven & Half: does the bank profit whatever the bettor does?

Ace to 7 count at face value, and queen, jack and king one half. Above 7.5 a hand is bust. The
bettor draws while below a ceiling, the *teto*; then the bank draws while it would lose. The higher
score wins, then the hand with fewer cards, then the bank. Each card goes back into the deck.
END
azar sevenhalf --trials "$TRIALS" --seed "$SEED" --csv wins.csv --summary best.csv --plot wins.svg
best=$(cell best.csv best_teto)
chance=$(cell best.csv best_exact)
say <<END
It does. The best teto is $best, which wins $(percent 2 <<<"$chance") of games, and the best of all
strategies wins $(cell best.csv optimal_exact | percent 2). So the bank keeps
$(cell best.csv house_edge | percent 1) of each stake on average: that is the house edge. In
$(cell best.csv trials | grouped) simulated games, teto $best won
$(cell wins.csv observed_p "teto=$best" | percent 2). Over all tetos, the test against the theory
$(verdict best.csv).
END
figure wins.svg 'No teto comes near the line where the bettor would break even.'

say <<'END'
### What can 100 games show?

A classroom exercise plays 100 games at each teto, on a generator that starts from the student's
number.
END
azar sevenhalf course --id $ID --csv exercise.csv --summary exercise-fit.csv
read -r inside top top_wins < <(cells exercise.csv teto,trials,wins,exact_p | tr , ' ' | awk '
    { inside += ($3 - $2 * $4) ^ 2 <= 1.96 ^ 2 * $2 * $4 * (1 - $4) }
    $3 > most { most = $3; top = $1 }
    END { print inside, top, most }')
plot band exercise.svg exercise.csv -- "$inside"
say <<END
Here teto $top does best, with $top_wins wins, but that proves little. A count may stray by
$(calc "1.96 * sqrt(100 * $chance * (1 - $chance))" | fixed 0) wins either way, while teto $best
expects only $(calc "100 * ($chance - $(cell wins.csv exact_p teto=4.0))" | fixed 1) more than teto
4.0. The exercise shows the shape of the curve, and finds its top only by luck. The test
$(verdict exercise-fit.csv).
END
figure exercise.svg 'The wins of the exercise, in the band where 95% of right counts fall.'

say <<'END'
### Which rules matter?

For each variant, azar finds the best play exactly and then simulates it.
END
azar sevenhalf --teto optimal --decks infinite,1 --ties fewer-cards,bank,bettor --bank chase,5 \
    --trials "$TRIALS" --seed "$SEED" --summary variants.csv
edge() {
    cell variants.csv house_edge "decks=$1" "ties=$2" "bank=$3" | percent 1
}
plot variants variants.svg variants.csv -- "$(cell variants.csv trials 1 | grouped)"
say <<END
Dealing from one deck moves the edge little, from $(edge '' fewer-cards chase) to
$(edge 1 fewer-cards chase). Ties matter more: the edge is $(edge '' bank chase) if they go to the
bank, and $(edge '' bettor chase) if to the bettor. A bank that must stand on 5, whatever the bettor
holds, keeps $(edge '' fewer-cards 5.0). If it also loses the ties, its edge is
$(edge '' bettor 5.0), and the bettor profits. The joint test of all these simulations
gives p = $(cell variants.csv joint_p_value 1 | digits 2).
END
figure variants.svg 'The house edge against the best play, under each set of rules.'

say <<'END'
### Is the exercise's generator good enough?

Each of its draws is the fraction of 9821 times the sine of the last, plus a constant.
END
azar rng --rng course --id $ID --summary course-rng.csv --pairs course-pairs.csv
azar rng --rng course --id $ID --trials 1e7 --summary course-rng-long.csv
azar rng --seed "$SEED" --summary default-rng.csv --pairs default-pairs.csv
for name in course default; do
    awk -F, 'NR == 1 || $1 == "close" && shown++ < 400 { print $2 "," $3 }' $name-pairs.csv >$name-close.csv
    rm $name-pairs.csv
done
plot generators generators.svg course-close.csv default-close.csv
say <<END
For the exercise, yes: on $(cell course-rng.csv draws | grouped) cards, the test of single cards,
pairs and triples against a uniform draw $(verdict course-rng.csv). For a long study, no. After
$(cell course-rng.csv tail | grouped) draws it enters a cycle of $(cell course-rng.csv cycle | grouped),
and on $(cell course-rng-long.csv draws | grouped) cards the test $(verdict course-rng-long.csv).
For azar's default generator, on $(cell default-rng.csv draws | grouped) cards, it
$(verdict default-rng.csv).
END
figure generators.svg 'Each draw against the last, where the last was below 0.001.'

say <<END
### How long can luck last?

Each seed is one gambler, who plays teto $best for an odd number of games, so that none ends level.
END
first=$((10#${SEED:0:15})) # short enough for the shell to add to
azar sevenhalf --teto "$best" --trials 1,3,7,15,31,63,127 --seed "$first:$((first + 999))" \
    --csv gamblers.csv --quiet
cells gamblers.csv trials,wins | tr , ' ' | awk -v p="$chance" '
    { gamblers[$1]++; ahead[$1] += 2 * $2 > $1 }
    END {
        print "games,exact_p,gamblers,ahead"
        for (n = 1; n <= 131; n += 2) {
            term = p ^ n; sum = 0
            for (wins = n; 2 * wins > n; wins--) { sum += term; term *= wins / (n - wins + 1) * (1 - p) / p }
            printf "%d,%.12g,%s,%s\n", n, sum, gamblers[n], ahead[n]
        }
    }' >ahead.csv
rm gamblers.csv
rare=$(awk -F, 'NR > 1 && $2 < 0.01 { print $1; exit }' ahead.csv)
gamblers=$(cell ahead.csv gamblers games=15 | grouped)
plot ahead ahead.svg ahead.csv -- "$rare" "$gamblers"
say <<END
After 15 games the chance of being ahead is $(cell ahead.csv exact_p games=15 | percent 1), and
$(cell ahead.csv ahead games=15) of the $gamblers gamblers were. After $rare games it is below 1%.
END
figure ahead.svg 'The chance of having won more games than the bank.'
