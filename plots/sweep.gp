# A sweep. data1.csv has a row for each point; ARG2 names the headline figure, ARG3 the option,
# ARG4 is the finding, and ARG5 says whether the option's values are numbers or words.
MOST_NAMED = 12
array NAMES[MOST_NAMED]
observed = exact = bars = 0
whole = 1
note(series) = series <= MOST_NAMED ? (NAMES[series] = strcol('name'), 0) : 0
stats 'data1.csv' using (note(int(column('series'))), whole = whole && column('x') == floor(column('x')), \
    observed = observed || strcol('observed') ne '', exact = exact || strcol('exact') ne '', \
    bars = bars || strcol('low') ne '', column('x')):'series' nooutput
series = int(STATS_max_y)
span = STATS_max_x - STATS_min_x

set title ARG2.' against '.ARG3."\n".ARG4
set xlabel ARG3
set ylabel ARG2
if (ARG5 eq 'numbers' && ARG3 ne 'seed' && STATS_min_x > 0 && STATS_max_x >= 100 * STATS_min_x) {
    set logscale x
    set xrange [STATS_min_x / 2:STATS_max_x * 2]
} else {
    margin = ARG5 eq 'words' ? 0.5 : span / 30
    set xrange [STATS_min_x - margin:STATS_max_x + margin]
    if (whole && span <= 12) { set xtics 1 }
}
set offsets 0, 0, graph 0.05, graph 0.05
if (!observed && !exact) { set yrange [0:1] }

value(name, s) = column('series') == s && strcol(name) ne '' ? column(name) : NaN
or_observed(name, s) = strcol(name) ne '' ? value(name, s) : value('observed', s)
colour(s) = series == 1 ? 2 : s
words = ARG5 eq 'words'
set datafile missing NaN
ticks = words ? ':xtic(strcol("value"))' : ''
exact_style = words ? 'with points pointtype 6 pointsize 2 linewidth 1.5' : 'smooth unique with lines'

eval 'plot for [s = 1:series] "data1.csv" using "x":(value("exact", s))'.ticks.' '.exact_style. \
    ' linecolor colour(s) notitle, '. \
    'for [s = 1:series] "" using "x":(value("observed", s)):(or_observed("low", s)):(or_observed("high", s))'.ticks. \
    ' with yerrorbars linetype s linewidth 1 notitle, '. \
    'for [s = 1:(series > 1 && series <= MOST_NAMED ? series : 0)] keyentry with linespoints linetype s title NAMES[s], '. \
    'for [s = 1:observed] keyentry with yerrorbars linetype (series == 1 ? 1 : 7) pointtype 7 linewidth 1 '. \
    'title (bars ? "Simulated, with 95% interval" : "Simulated"), '. \
    'for [s = 1:exact] keyentry '.(words ? exact_style : 'with lines').' linecolor (series == 1 ? 2 : 7) title "Exact"'
