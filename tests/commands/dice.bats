#!/usr/bin/env bats
load common

@test "each face stands beside its chance, with both kernels" {
    for kernel in fast plain; do
        azar dice --weights 1,0,3 --kernel $kernel --alpha 1e-4 --quiet --csv t.csv --summary s.csv
        [[ $(head -1 t.csv) == face,count,observed_p,exact_p,* ]]
        [ "$(values t.csv exact_p | xargs)" = '0.25 0 0.75' ]
        [ "$(cell t.csv count 2),$(cell s.csv exact_mean),$(cell s.csv df)" = 0,2.5,1 ]
        [ "$(cell s.csv verdict)" = fits ]
    done
}

@test "a thousand sides, and weights past a generator's range, are rolled fairly" {
    azar dice --sides 1000 --alpha 1e-4 --quiet --summary s.csv --plot f.svg
    [ "$(cell s.csv df),$(cell s.csv verdict)" = 999,fits ]
    azar dice --weights 1000000007,2000000011 --rng uni --trials 1e5 --alpha 1e-4 --quiet --summary s.csv
    [ "$(cell s.csv verdict)" = fits ]
}

@test "a rejected simulation says how often that happens, and exits 0" {
    azar dice --alpha 0.999999 >text
    grep -q '^Verdict: rejected' text
    grep -q 'By chance alone.*99.9999%' text
}

@test "a trace and the raw rows show the same rolls" {
    azar dice --trace --trials 5 --raw r.csv --quiet >text
    sed 's/Roll //; s/: /,/' text | cmp - <(tail -5 r.csv)
}

@test "it takes no operand" {
    refuses "unexpected '3d6'" dice 3d6
}

@test "no stretch of the rolls comes twice, in one block or in two" {
    azar dice --sides 1000 --trials 200000 --raw - | cut -d , -f 2 | paste -d ' ' - - - - - - - - |
        sort | uniq -d >twice
    [ ! -s twice ]
}
