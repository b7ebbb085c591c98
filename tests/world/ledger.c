#include "world/ledger.h"

#include <stdlib.h>

static void *allocate(void *context, size_t size) {
    Ledger *ledger = context;
    if (++ledger->calls == ledger->failing_call) {
        return NULL;
    }
    ledger->bytes += size;
    return malloc(size);
}

static void release(void *context, void *block, size_t size) {
    Ledger *ledger = context;
    ledger->bytes -= size;
    free(block);
}

shv_allocator ledger_allocator(Ledger *ledger) {
    return (shv_allocator){allocate, release, ledger};
}
