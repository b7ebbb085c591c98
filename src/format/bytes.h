/* Numbers as little-endian bytes. The caller makes sure that there is room. */
#ifndef SHV_FORMAT_BYTES_H
#define SHV_FORMAT_BYTES_H

#include "shove/base.h"

#include <string.h>

typedef struct Reader {
    const uint8_t *at;
} Reader;

typedef struct Writer {
    uint8_t *at;
} Writer;

/* Copies a number from the machine's order to little-endian, or back. */
static inline void copy_little_endian(uint8_t *to, const uint8_t *from, size_t size) {
    const uint16_t one = 1;
    if (*(const uint8_t *)&one == 1) {
        memcpy(to, from, size);
        return;
    }
    for (size_t i = 0; i < size; i++) {
        to[i] = from[size - 1 - i];
    }
}

#define DEFINE_READ_AND_WRITE(name, Type)                                                          \
    static inline Type read_##name(Reader *reader) {                                               \
        Type number;                                                                               \
        copy_little_endian((uint8_t *)&number, reader->at, sizeof number);                         \
        reader->at += sizeof number;                                                               \
        return number;                                                                             \
    }                                                                                              \
    static inline void write_##name(Writer *writer, Type number) {                                 \
        copy_little_endian(writer->at, (const uint8_t *)&number, sizeof number);                   \
        writer->at += sizeof number;                                                               \
    }

DEFINE_READ_AND_WRITE(u8, uint8_t)
DEFINE_READ_AND_WRITE(u16, uint16_t)
DEFINE_READ_AND_WRITE(u32, uint32_t)
DEFINE_READ_AND_WRITE(u64, uint64_t)
DEFINE_READ_AND_WRITE(i32, int32_t)
DEFINE_READ_AND_WRITE(float, float)
DEFINE_READ_AND_WRITE(double, double)

static inline shv_vec2 read_vector(Reader *reader) {
    const double x = read_double(reader);
    return (shv_vec2){x, read_double(reader)};
}

static inline void write_vector(Writer *writer, shv_vec2 vector) {
    write_double(writer, vector.x);
    write_double(writer, vector.y);
}

/* For a given hash no two words give the same result, nor do two hashes for a given word. So a
 * change to any one word always shows. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t word) {
    const uint64_t product = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return product ^ (product >> 32);
}

/* Four words are mixed side by side, since each product takes a few cycles to arrive. */
static inline uint64_t checksum_of(const uint8_t *bytes, size_t size) {
    Reader reader = {bytes};
    uint64_t lanes[4] = {1, 2, 3, 4};
    for (size_t round = 0; round < size / sizeof lanes; round++) {
        lanes[0] = hash_mix(lanes[0], read_u64(&reader));
        lanes[1] = hash_mix(lanes[1], read_u64(&reader));
        lanes[2] = hash_mix(lanes[2], read_u64(&reader));
        lanes[3] = hash_mix(lanes[3], read_u64(&reader));
    }
    uint64_t sum = size;
    for (size_t i = 0; i < sizeof lanes / sizeof *lanes; i++) {
        sum = hash_mix(sum, lanes[i]);
    }
    for (size_t i = 0; i < size % sizeof lanes; i++) {
        sum = hash_mix(sum, read_u8(&reader));
    }
    return sum;
}

#endif
