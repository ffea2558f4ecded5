# Bars under the exact curve, and the residuals. data1.csv is a table of outcomes in the column ARG2.
# ARG3 and ARG4 are the title's lines, and ARG5 names the bars; it is empty for theory alone.
counted = ARG5 ne ''
faces = ARG2 eq 'face'
observed(dummy) = counted ? column('observed_p') : 0
is_tail(dummy) = !faces && strcol('tail') eq 'yes'

# The axis takes in all but a thousandth of the theory and of the counts, at each end.
below = seen = trials = 0.0
first = last = -1
stats 'data1.csv' using (x = column(ARG2), trials = trials + (counted ? column('count') : 0), \
    last = faces || below < 0.999 || (counted && seen < 0.999) ? x : last, \
    below = below + column('exact_p'), seen = seen + observed(0), \
    first = first < 0 && (faces || below > 0.001 || seen > 0.001) ? x : first, \
    tail = is_tail(0) ? column('exact_p') : 0, x) nooutput
# The tail's row would tower over the others.
cut = tail > 0 && last == STATS_max
last = last - cut
first = first > last ? STATS_min : first
first = first - STATS_min <= (last - first) / 5 ? STATS_min : first
few = last - first <= 70

set xrange [first - 0.6:last + 0.6]
if (last - first <= 20) { set xtics 1 }
set yrange [0:1e-300<*<1.05]
set offsets 0, 0, graph 0.05, 0
set boxwidth 1
set style fill solid 1 border linecolor rgb (few ? 'white' : SKY)
x_label = (faces ? 'Face' : 'Number of '.ARG2).(cut ? sprintf(' (%.3g%% take more than %d)', 100 * tail, last) : '')
set title literal(ARG3).(counted ? "\n".ARG4 : '')

# Where only every other number of steps is possible, the curve joins those.
set datafile missing NaN
possible(p) = (p > 0 || faces) && !is_tail(0) ? p : NaN
curve = 'using ARG2:(possible(column("exact_p"))) with linespoints linetype 2 pointtype (few ? 7 : -1) pointsize 0.5 title "Exact"'

if (!counted) {
    set xlabel x_label
    set ylabel 'Probability'
    eval 'plot "data1.csv" '.curve
    exit
}

eval canvas(800, 640)
set multiplot
set lmargin at screen 0.135
set rmargin at screen 0.97
set bmargin at screen 0.40
set key at screen 0.55, 0.01 center bottom vertical maxrows 1 width -3
set format x ''
set label 1 'Probability' at screen 0.022, graph 0.5 center rotate
eval 'plot "data1.csv" using ARG2:(is_tail(0) ? 0 : observed(0)) with boxes linecolor rgb SKY linewidth 1 title ARG5, "" '.curve

residual(p) = p > 0 && p < 1 ? (column('count') - trials * p) / sqrt(trials * p * (1 - p)) : NaN
unset title
unset key
set tmargin at screen 0.36
set bmargin at screen 0.16
set format x '%h'
set xlabel x_label
set label 1 'Residual / SD'
set offsets 0, 0, 0, 0
stats [*:*] [*:*] 'data1.csv' using (column(ARG2) >= first && column(ARG2) <= last && \
    abs(residual(column('exact_p'))) > 0 ? abs(residual(column('exact_p'))) : 0) nooutput
reach = STATS_max < 4 ? 4 : STATS_max * 1.1
step = reach <= 6 ? 2 : 10.0 ** floor(log10(reach)) * floor(reach / 10.0 ** floor(log10(reach)))
set yrange [-reach:reach]
set ytics step
set object 1 rectangle from graph 0, first -2 to graph 1, first 2 behind fillcolor rgb PALE fillstyle solid 0.6 noborder
plot 0 linecolor rgb GREY linewidth 1, 'data1.csv' using ARG2:(residual(column('exact_p'))) with points linetype 1 pointsize (few ? 0.5 : 0.25)
unset multiplot
