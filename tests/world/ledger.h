/* An allocator that counts, and that fails on request. */
#ifndef TESTS_LEDGER_H
#define TESTS_LEDGER_H

#include "shove/base.h"

typedef struct Ledger {
    long calls;
    long failing_call; /* counts from 1; 0 for none */
    size_t bytes;
} Ledger;

shv_allocator ledger_allocator(Ledger *ledger);

#endif
