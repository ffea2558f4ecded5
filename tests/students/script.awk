# The exercise as a script would have it, with the language's own power operator. With no id it
# draws from a good generator, for as many games as are asked.
# Usage: awk -v id=ID -v slip=right|stops|draws|bank|teto [-v games=N] -f script.awk
# Park and Miller's generator is exact in doubles, so every awk draws the same.
function uniform() {
    seed = (seed ? seed : 20240229) * 48271 % 2147483647
    return seed / 2147483647
}

function sine(x,    k, below, term, total) {
    for (below = 1; (term = x ^ (2 * k + 1) / below) >= 1e-8; below *= 2 * k * (2 * k + 1))
        total += k++ % 2 ? -term : term
    return total
}

function card(    face) {
    state = id == "" ? uniform() : 9821.0 * sine(state) + 0.211327
    state -= int(state)
    face = int(state * 10 + 1)
    return face <= 7 ? face : 0.5
}

function game(teto,    mine, my_cards, theirs, their_cards) {
    while (mine + 0 < teto || (slip == "teto" && mine + 0 == teto)) {
        mine += card()
        my_cards++
    }
    if (mine > 7.5) return 0
    while (theirs < 7.5 && theirs + 0 <= mine + 0) {
        if (theirs + 0 == mine + 0 && slip != "draws")
            if (slip == "stops" || their_cards + 0 <= my_cards + 0) break
        theirs += card()
        their_cards++
    }
    return theirs > 7.5 || (theirs + 0 == mine + 0 ? my_cards < their_cards : mine > theirs)
}

BEGIN {
    state = ("0." id) + 0
    if (!games) games = 100
    print "teto,wins,trials"
    for (teto = 0; teto <= 7.5; teto += 0.5) {
        wins = 0
        for (n = 0; n < games; n++) wins += game(teto)
        print teto "," (slip == "bank" ? games - wins : wins) "," games
    }
}
