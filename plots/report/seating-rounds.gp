# data1.csv has a summary of `seat plan` in each row. ARG2 of the ARG3 plans reach their bound.
set title ARG2.' of '.ARG3." plans reach the proven maximum\nTables of four, and no two players meet twice"
set xlabel 'Players'
set xrange [18:66]
set xtics 4
set ylabel 'Rounds'
set yrange [0:*]
rounds_if(is_short) = (column('short_tables') > 0) == is_short ? column('rounds') : NaN
plot 'data1.csv' using 'players':'upper_bound' with points linetype 7 pointsize 1.3 linewidth 1 title 'Bound', \
    '' using 'players':(rounds_if(0)) with points linetype 1 pointsize 0.8 title 'Found, full tables', \
    '' using 'players':(rounds_if(1)) with points linetype 2 pointsize 0.7 title 'Found, short tables'
