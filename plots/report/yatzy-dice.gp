# The mean against dice and sides. data1.csv is the summary of that sweep; ARG2 is the trials.
SIDES = '4 6 8 12 20'
set datafile missing NaN
of(name, sides) = column('sides') == sides + 0 ? column(name) : NaN

set title "More sides cost more throws than more dice do\n".ARG2.' games at each point'
set xlabel 'Dice'
set xrange [1.7:10.3]
set xtics 1
set ylabel 'Mean number of throws'
set yrange [0:*]
set rmargin 11
plot for [at = 1:words(SIDES)] 'data1.csv' using 'dice':(of('exact_mean', word(SIDES, at))) \
        with lines linetype at notitle, \
    for [at = 1:words(SIDES)] '' using 'dice':(of('mean', word(SIDES, at))) \
        with points linetype at pointtype 7 notitle, \
    '' using 'dice':(column('dice') == 10 ? column('exact_mean') : NaN):(strcol('sides').' sides') \
        with labels left offset 1.5, 0 notitle, \
    keyentry with points linetype 7 pointtype 7 title 'Simulated', \
    keyentry with lines linetype 7 title 'Exact'
