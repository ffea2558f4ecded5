# Reads the CSV of `seat plan`, whose names must be free of commas, and knows nothing else of azar.
# Prints: rounds, repeats, most meetings of a pair, double seatings, and the gap between the most
# and the fewest burdens from round `from` on. Set `seats`.
BEGIN { FS = "," }
NR > 1 {
    rounds = $1 > rounds ? $1 : rounds
    doubled += placed[$1, $4]++ > 0
    company[$1, $2, ++size[$1, $2]] = $4
}
END {
    for (key in size) {
        split(key, parts, SUBSEP)
        for (one = 1; one <= size[key]; one++) {
            a = company[key, one]
            if (parts[1] + 0 >= from)
                burdens[a] += parts[2] == "" || size[key] < seats
            for (two = 1; two < one && parts[2] != ""; two++) {
                b = company[key, two]
                times = ++met[a < b ? a SUBSEP b : b SUBSEP a]
                repeats += times > 1
                most = times > most ? times : most
            }
        }
    }
    fewest = rounds
    for (a in burdens) {
        fewest = burdens[a] < fewest ? burdens[a] : fewest
        heaviest = burdens[a] > heaviest ? burdens[a] : heaviest
    }
    print rounds + 0, repeats + 0, most + 0, doubled + 0, heaviest - fewest
}
