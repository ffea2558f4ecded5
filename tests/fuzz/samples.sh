#!/usr/bin/env bash
# Writes the first inputs of `make fuzz` to a folder. readers.c says what their two letters mean.
set -euo pipefail
mkdir -p "$1"
cd "$1"

sample() { { printf %s "$1" && cat; } >"sample-${BASH_LINENO[0]}"; }

sample aa <<<$'"","x"\n"1",12\n"2",5\n"3",9'
sample aa <<<$'Kast;Frekvens\r\n1;1.250\r\n2;900\r\nSumma;2.150'
sample aa <<<' 1.2e+01 5.0e+00 9.0e+00'
sample ak <<<$'# name: x\n# type: matrix\n# rows: 1\n# columns: 2\n 4 7\n# name: i\n# type: int8 matrix\n# ndims: 2\n 1 1\n 3'
azar yatzy --dice 3 --max-rows 8 --csv - | sample aa
azar yatzy --dice 3 --csv - | cut -d, -f1,2 | tail -n +2 | sample aa
azar dice --trials 30 --raw - | iconv -t UTF-16 | sample ba
azar sevenhalf --teto 0,5,optimal --csv - | sample ca
azar sevenhalf course --trials 9 | sample da
azar yatzy --dice 3 --exact --matrix - | sample ea
sample ea <<<$',a,b,c\na,.5,.5,\nb,0,1/3,2/3\nc,,,1'
azar seat plan --players 9 --seats 3 --rounds 2 --csv - | sample fa
sample fa <<<$'ABC DEF GHI\nADG BEH CFI'
sample fa <<<$'1-2-3 4-5-6\n1-4-2 3-5-6'
azar yatzy --dice 2 --max-rows 4 --trials 100 --shard 1/1 --csv - | sample ga
azar dice --sides 2,3 --trials 100 --shard 1/1 --csv - | sample ga
azar sevenhalf --teto 4,5 --trials 100 --shard 1/1 --csv - | sample ga
sample ha <<<$'First;Last\nAna;Lima\nZo\xeb;"Ek, Jr"'
sample ha <<<$'Ana\nBo\nCy'
azar cube match --engine 'a=azar cube play {color} 0 {size}' --engine 'b=azar cube play {color} 1 {size}' \
    --size 4 --level 1 --move-timeout 5000 --games 4 --csv - | sample ia
