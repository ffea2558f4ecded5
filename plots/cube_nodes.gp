# Positions by depth. data1.csv is the table of `cube nodes`; ARG2 is the finding, ARG3 the probes.
stats 'data1.csv' using (size = column('size'), column('depth')) nooutput
set title ARG2."\n".sprintf('The %d × %d × %d cube; the estimate is from %s random paths', size, size, size, ARG3)

set xlabel 'Depth of the search, in plies'
set xrange [0.5:STATS_max + 0.5]
set xtics ceil(STATS_max / 16.0)
set ylabel 'Positions reached at that depth'
set logscale y
set format y '%g'
unset mytics
set ytics add ('10,000' 1e4, '1 million' 1e6, '100 million' 1e8, '10 billion' 1e10)
set yrange [0.5:10<*]
set key maxcolumns 2

# A count of zero has no place on a log scale.
positive(name) = strcol(name) ne '' && column(name) > 0 ? column(name) : NaN
low(name) = strcol(name) ne '' && column(name) > 0.5 ? column(name) : 0.5
plot 'data1.csv' using 'depth':(low('estimate_low')):(positive('estimate_high')) \
        with filledcurves fillcolor rgb SKY fillstyle transparent solid 0.3 noborder notitle, \
    '' using 'depth':(positive('minimax')) with points linetype 1 pointsize 1 title 'Minimax, counted', \
    '' using 'depth':(positive('estimate')) with lines linetype 1 linewidth 1.2 title "Knuth's estimate, with 95% band", \
    '' using 'depth':(positive('alphabeta')) with linespoints linetype 2 title 'Alpha-beta', \
    '' using 'depth':(positive('ordered')) with linespoints linetype 3 title 'With ordering and a table', \
    '' using 'depth':(positive('knuth_moore')) with lines linecolor rgb GREY linewidth 1.5 dashtype 2 \
        title 'Knuth and Moore, for reference'
