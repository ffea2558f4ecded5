# Throws until five dice match, one game to a line.
# Usage: awk -v games=N -v slip=right|fewer|more|stubborn -f yatzy.awk
# Park and Miller's generator is exact in doubles, so every awk draws the same.
function uniform() {
    seed = (seed ? seed : 20240229) * 48271 % 2147483647
    return seed / 2147483647
}

function game(    throws, held, face, seen, die, other) {
    for (held = 0; held < 5; throws++) {
        split("", seen)
        seen[face] = held
        for (die = held; die < 5; die++) seen[int(uniform() * 6) + 1]++
        if (slip != "stubborn" || !throws) {
            face = 6
            for (other = 5; other >= 1; other--) if (seen[other] > seen[face]) face = other
        }
        held = seen[face] + 0
    }
    return throws + (slip == "more") - (slip == "fewer")
}

BEGIN {
    while (games-- > 0) print game()
}
