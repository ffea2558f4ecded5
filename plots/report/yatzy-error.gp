# The error of the mean against the games. data1.csv is the summary of a sweep over powers of ten
# for --trials, and over --seed.
stats 'data1.csv' using 'trials':'exact_variance' nooutput
sigma = sqrt(STATS_max_y)
power_of(trials) = int(log10(trials) + 0.5)
powers = power_of(STATS_max_x)
runs = STATS_records / powers
error(dummy) = abs(column('mean') - column('exact_mean'))

array TYPICAL[powers]
do for [power = 1:powers] {
    stats 'data1.csv' using (column('trials') == 10 ** power ? error(0) : 0) nooutput
    TYPICAL[power] = sqrt(STATS_sumsq / runs)
}

set title "A hundred times the games, a tenth of the error\n".sprintf('%d runs of each length', runs)
set logscale xy
set xlabel 'Games played, n'
set xrange [5:2 * 10 ** powers]
set xtics ('10' 10, '100' 100, '1,000' 1e3, '10,000' 1e4, '100,000' 1e5, '1 million' 1e6, '10 million' 1e7)
set ylabel 'Error of the mean, in throws'
set yrange [*<1e-4:10]
set ytics ('10' 10, '1' 1, '0.1' 0.1, '0.01' 0.01, '0.001' 0.001, '0.0001' 1e-4, '0.00001' 1e-5)
plot 'data1.csv' using 'trials':(error(0)) with points pointtype 7 pointsize 0.45 linecolor rgb SKY title 'One run', \
    '' using 'trials':(TYPICAL[power_of(column('trials'))]) smooth unique \
        with points linetype 1 pointtype 13 pointsize 1.1 title 'Root mean square', \
    sigma / sqrt(x) linetype 2 title sprintf('Exact: %.2f/√n', sigma)
