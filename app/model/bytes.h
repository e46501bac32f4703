/* Little-endian numbers at any alignment. */
#pragma once
#include <endian.h>
#include <stdint.h>
#include <string.h>

static inline uint16_t little_16(const void *at) {
    uint16_t stored;
    memcpy(&stored, at, sizeof stored);
    return le16toh(stored);
}

static inline uint32_t little_32(const void *at) {
    uint32_t stored;
    memcpy(&stored, at, sizeof stored);
    return le32toh(stored);
}

static inline uint64_t little_64(const void *at) {
    uint64_t stored;
    memcpy(&stored, at, sizeof stored);
    return le64toh(stored);
}

static inline float float_from_bits(uint32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}
