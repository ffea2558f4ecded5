#!/usr/bin/env bats
load common

@test "the default generator passes" {
    run -0 azar rng --summary fit.csv --csv tests.csv
    [[ $output == *'the cards fit a uniform draw'* ]]
    [[ $(head -n 1 fit.csv) == rng,draws,p_single,p_pairs,p_triples,tail,cycle,chi2,df,p_value,alpha,verdict,* ]]
    [ "$(cell fit.csv verdict),$(cell fit.csv cycle),$(cell fit.csv kernel)" = fits,,plain ]
    [ "$(values tests.csv df | xargs)" = '9 99 999' ]
    close "$(cell tests.csv alpha)" 0.00333333 1e-5
    close "$(cell fit.csv p_value)" "$(values tests.csv p_value | sort -g | awk 'NR == 1 { print 3 * $1 }')" 1e-5
}

@test "RANDU is rejected, for its triples alone" {
    azar rng --rng randu --csv tests.csv --summary fit.csv --quiet
    [ "$(values tests.csv verdict | xargs) $(cell fit.csv verdict)" = 'fits fits rejected rejected' ]
}

@test "the chi-squares are those of the cards that the course generator deals" {
    azar rng --rng course --id 5262199 --trials 999 --csv tests.csv --pairs pairs.csv --summary fit.csv --quiet
    [ "$(cell fit.csv tail) $(cell fit.csv cycle)" = '371631 1801220' ]
    [ "$(cell pairs.csv next 11)" = "$(cell "$DATA/course-generator-5262199.csv" passado 12)" ]
    azar rng --rng course --id 5262199 --bytes 60000 | od -An -v -tu4 -w4 | awk '
        { card = int($1 / 2 ^ 32 * 10); single[card]++
          if (NR % 2 == 0) pair[one, card]++
          if (NR % 3 == 0) triple[two, one, card]++
          two = one; one = card }
        function chi2(counts, cells, groups,    sum, key) {
            for (key in counts) sum += counts[key] ^ 2
            printf "%.12g\n", sum * cells / groups - groups }
        END { chi2(single, 10, NR); chi2(pair, 100, NR / 2); chi2(triple, 1000, NR / 3) }' >expected
    azar rng --rng course --id 5262199 --trials 15000 --csv tests.csv --quiet
    for row in 1 2 3; do close "$(cell tests.csv chi2 $row)" "$(sed -n ${row}p expected)" 1e-9; done
}

@test "a test with too few draws gives no p-value" {
    azar rng --trials 1,14999 --summary fit.csv --quiet
    [ "$(values fit.csv verdict | xargs)" = 'too-few fits' ]
    [ "$(cell fit.csv p_value 1)$(cell fit.csv p_triples 2)" = '' ]
}

@test "every generator that is listed can be tested, and written out" {
    azar rng --rng "$(azar rng --list | grep -vx course | paste -sd,)" --trials 100 --summary all.csv --quiet
    [ "$(values all.csv p_single | grep -c .)" -gt 60 ]
    for name in default mt19937 ranlux uni slatec knuthran2 ran3; do
        [ "$(azar rng --rng $name --bytes 70001 | od -An -v -tu1 -w1 | sort -u | wc -l)" = 256 ]
    done
    [ "$(azar rng --bytes 70001 | wc -c)" = 70001 ]
}

@test "the raw stream packs a narrow generator's bits" {
    read -r low high < <(azar rng --rng randu --bytes 8 | od -An -tu4)
    first=$((low % 2 ** 31)) second=$(((low >> 31 | high << 1) % 2 ** 31))
    [ $((first * 65539 % 2 ** 31)) = $second ]
}

@test "the figure is drawn, also of one draw" {
    azar rng --trials 1e4 --plot many.svg --quiet
    azar rng --trials 1 --plot one.svg --quiet
    grep -q '10,000 draws: uniform' many.svg
    grep -q '1 draw: too few' one.svg
}

@test "options that contradict each other are refused" {
    refuses 'did you mean mt19937' rng --rng mt1993
    refuses --id rng --rng course
    refuses --id rng --id 5262199
    refuses --bytes rng --bytes 8 --csv tests.csv
    refuses --bytes rng --bytes 8 --seed 1,2
    refuses --list rng --list --rng randu
}
