#pragma once

#include <gmp.h>

// The double nearest to a fraction from 0 up. GMP's own mpq_get_d rounds towards 0.
double fraction_value(const mpz_t numerator, const mpz_t denominator);
