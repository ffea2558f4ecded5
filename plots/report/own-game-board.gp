# The rolls left from each square of a board of 100. data1.csv is the table of --states.
eval canvas(640, 640)
array SQUARES[100]
do for [square = 1:100] { SQUARES[square] = square }
row(square) = (int(square) - 1) / 10
place(square) = (int(square) - 1) % 10
x(square) = row(square) % 2 ? 9 - place(square) : place(square)
on_board(dummy) = column('state') >= 1 ? column('state') : 1
left(dummy) = column('state') >= 1 ? column('exact_steps_left') : NaN

set title "A higher square is not always nearer the end\nExact mean rolls to go, under each square's number"
unset key
unset tics
unset grid
unset border
set size square
set xrange [-0.5:9.5]
set yrange [-0.5:9.5]
set palette defined (0 '#FFFFFF', 1 SKY)
set cbtics out nomirror scale 0.5 textcolor rgb INK
set cblabel 'Rolls to go'
plot 'data1.csv' using (x(on_board(0))):(row(on_board(0))):(0.5):(0.5):(left(0)) \
        with boxxyerror fillcolor palette fillstyle solid noborder, \
    SQUARES using (x($1)):(row($1)):(0.5):(0.5) \
        with boxxyerror fillstyle empty linecolor rgb GREY linewidth 0.5, \
    SQUARES using (x($1)):(row($1) + 0.24):(sprintf('%d', $1)) \
        with labels font ',10' textcolor rgb INK, \
    'data1.csv' using (x(on_board(0))):(row(on_board(0)) - 0.15):(column('state') >= 1 ? sprintf('%.0f', left(0)) : '') \
        with labels font ',15' textcolor rgb INK
