# The house edge by rule variant. data1.csv is a sweep's summary, and ARG2 its games at each point.
eval canvas(800, 600)
set title "Ties and the bank's rule matter far more than the deck"
set xlabel 'House edge against the best play'
set format x '%.0f%%'
set xrange [*<0:*]
set yrange [11.6:-0.6]
set offsets 0, 2, 0, 0
set lmargin at screen 0.22
set ytics scale 0 offset 0, 0.3
set grid noytics xtics

# The sweep has the decks outermost, and the figure sets each pair of them side by side.
row(unused) = 2 * (int(column(0)) % 6) + int(column(0)) / 6
rules(unused) = 'Ties to '.(strcol('ties') eq 'fewer-cards' ? 'fewer cards' : strcol('ties')). \
    (strcol('bank') eq 'chase' ? ",\nbank chases" : ",\nbank stands on 5")
one_deck(unused) = strcol('decks') ne ''
place(unused) = row(0) + (one_deck(0) ? -0.15 : 0.15)
percent(name) = 100 * column(name)
half_bar(deck) = one_deck(0) == deck ? percent('house_edge') / 2 : NaN

set style fill solid 1 noborder
plot for [deck = 0:1] 'data1.csv' using (half_bar(deck)):(place(0)):(abs(half_bar(deck))):(0.33) \
        with boxxyerror linetype (deck ? 4 : 6) title (deck ? 'Exact, one deck' : 'Exact, cards go back'), \
    '' using (percent('observed_edge')):(place(0)):(percent('edge_low')):(percent('edge_high')) \
        with xerrorbars linetype 7 pointtype 7 linewidth 1 title ARG2.' games, 95% interval', \
    '' every ::0::5 using (0):(row(0) + 0.5):ytic(rules(0)) with dots linecolor rgb GREY notitle
