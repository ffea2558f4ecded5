# Throws until five dice match, one game to a line.
# Usage: awk -v games=N -v slip=right|fewer|more|stubborn -f yatzy.awk
function game(    throws, held, face, seen, die, other) {
    for (held = 0; held < 5; throws++) {
        split("", seen)
        seen[face] = held
        for (die = held; die < 5; die++) seen[int(rand() * 6) + 1]++
        if (slip != "stubborn" || !throws) {
            face = 6
            for (other = 5; other >= 1; other--) if (seen[other] > seen[face]) face = other
        }
        held = seen[face] + 0
    }
    return throws + (slip == "more") - (slip == "fewer")
}

BEGIN {
    srand(1)
    while (games-- > 0) print game()
}
