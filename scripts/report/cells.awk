# Usage: awk -f cells.awk FILE COLUMN[,COLUMN...] [COLUMN=VALUE | ROW | last]...
# Prints the columns' cells with tabs between them, for each row that meets every condition.
# Numbers are compared as numbers, and data rows count from 1. Finding no row is a failure.

function give_up(why) {
    print ARGV[1] " has " why >"/dev/stderr"
    exit 1
}

function split_row(line, cells,    count, cell) {
    for (line = line ","; match(line, /^("([^"]|"")*"|[^,]*),/); line = substr(line, RLENGTH + 1)) {
        cell = substr(line, 1, RLENGTH - 1)
        if (cell ~ /^"/) {
            cell = substr(cell, 2, length(cell) - 2)
            gsub(/""/, "\"", cell)
        }
        cells[++count] = cell
    }
    return count
}

function column(name) {
    if (!(name in place))
        give_up("no column " name)
    return place[name]
}

function same(a, b) {
    return a ~ NUMBER && b ~ NUMBER ? a + 0 == b + 0 : a "" == b ""
}

function meets(cells, condition,    sign) {
    sign = index(condition, "=")
    return same(cells[column(substr(condition, 1, sign - 1))], substr(condition, sign + 1))
}

BEGIN {
    NUMBER = "^-?[0-9.]+(e[-+]?[0-9]+)?$"
    if ((getline line <ARGV[1]) <= 0)
        give_up("no header, or is missing")
    for (at = split_row(line, cells); at > 0; at--)
        place[cells[at]] = at
    wanted = split(ARGV[2], names, ",")
    for (at = 3; at < ARGC; at++) {
        asked = asked " " ARGV[at]
        if (index(ARGV[at], "="))
            conditions[ARGV[at]]
        else
            only = ARGV[at]
    }

    while ((getline line <ARGV[1]) > 0) {
        split_row(line, cells)
        kept = 1
        for (condition in conditions)
            kept = kept && meets(cells, condition)
        if (!kept)
            continue
        rows[++found] = cells[column(names[1])]
        for (at = 2; at <= wanted; at++)
            rows[found] = rows[found] "\t" cells[column(names[at])]
    }

    first = only == "" ? 1 : only == "last" ? found : only + 0
    if (!(first in rows))
        give_up("no row" asked)
    for (at = first; at <= (only == "" ? found : first); at++)
        print rows[at]
}
