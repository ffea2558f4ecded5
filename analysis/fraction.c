#include "analysis/fraction.h"

#include <math.h>
#include <stdint.h>

double fraction_value(const mpz_t numerator, const mpz_t denominator) {
    // The quotient gets 62 or 63 bits, and its last bit tells whether anything was left over.
    const long shift =
        62 - (long)mpz_sizeinbase(numerator, 2) + (long)mpz_sizeinbase(denominator, 2);
    mpz_t quotient, divisor;
    mpz_inits(quotient, divisor, NULL);
    mpz_mul_2exp(quotient, numerator, (mp_bitcnt_t)(shift > 0 ? shift : 0));
    mpz_mul_2exp(divisor, denominator, (mp_bitcnt_t)(shift < 0 ? -shift : 0));
    mpz_tdiv_qr(quotient, divisor, quotient, divisor);
    const uint64_t bits = mpz_get_ui(quotient) | (mpz_sgn(divisor) != 0);
    mpz_clears(quotient, divisor, NULL);
    return ldexp((double)bits, (int)-shift);
}
