# Placements by depth. data1.csv is the table of `seat search`; ARG2 is the finding, ARG3 the probes.
stats 'data1.csv' using (tables = column('tables'), seats = column('seats'), \
    rounds = column('rounds'), prune = strcol('prune'), column('placements')) nooutput
players = tables * seats
set title ARG2."\n".sprintf('%d tables of %d, %d rounds, --prune %s', tables, seats, rounds, prune)

set xlabel sprintf('Depth: seats filled, %d to a round', players)
set xrange [0:players * rounds + 1]
set xtics players * ceil(rounds / 12.0)
set grid xtics
set ylabel 'Placements at that depth'
set logscale y
set format y '%.0e'
set yrange [0.5:10<*]

# A count of zero has no place on a log scale.
positive(name) = valid(name) && column(name) > 0 ? column(name) : NaN
plot 'data1.csv' using 'depth':(positive('placements')) with linespoints title 'This search', \
    '' using 'depth':(positive('estimate')) with lines dashtype 2 \
    title "The whole tree, by Knuth's estimate from ".ARG3.' probes', \
    0.1 notitle
