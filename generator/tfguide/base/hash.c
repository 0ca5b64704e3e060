#include "tfguide/base/hash.h"

/* Most keys are a few bytes, which cost less than the call into a library. */
#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t hash_bytes(const void *bytes, size_t len) {
    return XXH3_64bits(bytes, len);
}
