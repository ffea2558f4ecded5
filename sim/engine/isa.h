// The run-time choice of instruction set.
//
// A file named *_fast.c is compiled once for each set, and names what it exports with ISA_NAME.
// Its header declares all the versions with ISA_DECLARE, and the caller picks one with ISA_CHOOSE.
// Every version must give the same results.
#pragma once

#include <stdbool.h>

// Whether the processor has AVX2, BMI2 and POPCNT, and AZAR_ISA is not "portable".
bool isa_has_avx2(void);

#define ISA_JOIN(name, isa) name##_##isa
#define ISA_EXPAND(name, isa) ISA_JOIN(name, isa)
#define ISA_NAME(name) ISA_EXPAND(name, ISA)

// `type` is a function type, or a struct of function pointers.
#define ISA_DECLARE(type, name) extern type name##_portable, name##_avx2

#ifdef __x86_64__
#define ISA_CHOOSE(name) (isa_has_avx2() ? &name##_avx2 : &name##_portable)
#else
#define ISA_CHOOSE(name) (&name##_portable)
#endif
