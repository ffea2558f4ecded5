# The chance of being ahead. ARG2 is the games after which it is below 1%, and ARG3 the gamblers.
set title 'After '.ARG2.' games, fewer than one gambler in 100 is ahead'
set xlabel 'Games played at the best teto'
set ylabel 'Chance of being ahead'
set xrange [0:132]
set yrange [0:*]
set format y '%.0f%%'

# Wilson's interval.
Z = 1.96
bound(side, k, n) = 100 * (k + Z**2 / 2 + side * Z * sqrt(k * (n - k) / n + Z**2 / 4)) / (n + Z**2)
share(side) = strcol('gamblers') eq '' ? NaN : \
    side ? bound(side, column('ahead'), column('gamblers')) : 100 * column('ahead') / column('gamblers')

plot 'data1.csv' using 'games':(100 * column('exact_p')) with lines linetype 2 title 'Exact', \
    '' using 'games':(share(0)):(share(-1)):(share(1)) with yerrorbars linetype 1 linewidth 1 \
        title ARG3.' simulated gamblers, 95% interval'
