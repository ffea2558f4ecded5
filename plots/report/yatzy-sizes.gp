# Three histograms side by side. data1.csv is the table of a sweep over --trials.
array TRIALS = [100, 10000, 1000000]
array NAMES = ['100 games', '10,000 games', '1,000,000 games']
LAST = 32
stats 'data1.csv' using 'observed_p' nooutput

eval canvas(800, 440)
set xrange [0:LAST + 0.5]
set yrange [0:STATS_max * 1.08]
set xtics 10
set xlabel 'Number of throws'
set ylabel 'Probability'
set boxwidth 1
set style fill solid 1 noborder
set key at screen 0.54, 0.01 center bottom vertical maxrows 1
set multiplot layout 1, 3 margins 0.12, 0.98, 0.22, 0.82 spacing 0.025 \
    title 'The histogram settles on the exact curve as the games add up' font ',17'

of_run(name, run) = column('trials') == TRIALS[run] ? column(name) : NaN
do for [run = 1:3] {
    set title NAMES[run] font ',15' offset 0, -0.6
    plot 'data1.csv' using 'throws':(of_run('observed_p', run)) with boxes linecolor rgb SKY title 'Simulated', \
        '' using 'throws':(of_run('exact_p', 3)) with lines linetype 2 title 'Exact'
    unset ylabel
    unset key
    set format y ''
}
unset multiplot
