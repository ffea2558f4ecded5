# data1.csv to data3.csv are the depths under three pruning rules, and ARG2 to ARG4 their totals.
set title "Looking ahead cuts ".ARG2." placements to ".ARG4."\n6 tables of 4, up to the first schedule of 4 rounds"
set xlabel 'Depth: seats filled, 24 to a round'
set xrange [0:97]
set xtics 24
set grid xtics
set ylabel 'Placements at that depth'
set logscale y
set yrange [0.6:*]
set ytics ('1' 1, '10' 10, '100' 100, '1,000' 1e3, '10,000' 1e4, '100,000' 1e5)
plot 'data1.csv' using 'depth':'placements' with linespoints title 'order: '.ARG2, \
    'data2.csv' using 'depth':'placements' with linespoints title 'first-free: '.ARG3, \
    'data3.csv' using 'depth':'placements' with lines title 'lookahead: '.ARG4
