/* Offsets are those of the System V ABI, of Microsoft's PE format and of glibc's dl-cache.h. */
#include "tfcheck/probe/binary.h"

#include <string.h>

enum { TEXT_LIMIT = 1 << 16, NEEDED_LIMIT = 256 };

/* A little-endian number; 0 outside the file. */
static uint64_t number(struct bytes file, uint64_t at, unsigned size) {
    uint64_t value = 0;
    if (at <= file.size && size <= file.size - at)
        memcpy(&value, file.data + at, size);
    return value;
}

static bool has_at(struct bytes file, uint64_t at, const char *magic) {
    size_t size = strlen(magic);
    return at <= file.size && size <= file.size - at && memcmp(file.data + at, magic, size) == 0;
}

static const char *text(struct bytes file, uint64_t at) {
    if (at >= file.size)
        return NULL;
    const char *start = (const char *)file.data + at;
    const char *end = memchr(start, 0, file.size - at < TEXT_LIMIT ? file.size - at : TEXT_LIMIT);
    return end && end > start ? str_copy(start, (size_t)(end - start)) : NULL;
}

/* An ELF segment or a PE section: a run of the file, and its address once loaded. */
struct piece {
    uint64_t offset, size, address;
};

struct pieces {
    struct piece *items;
    size_t count;
};

static void add_piece(struct pieces *pieces, struct piece piece, struct bytes file,
                      struct binary *out) {
    if (piece.size && (piece.offset > file.size || piece.size > file.size - piece.offset))
        out->cut_short = true;
    else
        *PUSH(pieces) = piece;
}

static uint64_t offset_of(struct pieces pieces, uint64_t address) {
    for (size_t i = 0; i < pieces.count; i++)
        if (address - pieces.items[i].address < pieces.items[i].size)
            return address - pieces.items[i].address + pieces.items[i].offset;
    return UINT32_MAX * (uint64_t)UINT16_MAX; /* outside any file, with room to add to */
}

static void read_dynamic(struct bytes file, uint64_t table, struct pieces segments,
                         struct binary *out) {
    enum { NEEDED = 1, STRINGS = 5, RPATH = 15, RUNPATH = 29, ENTRY = 16 };
    uint64_t end = table;
    uint64_t strings = 0;
    for (; number(file, end, 8) && end - table < NEEDED_LIMIT * ENTRY; end += ENTRY)
        if (number(file, end, 8) == STRINGS)
            strings = offset_of(segments, number(file, end + 8, 8));
    for (uint64_t at = table; at != end; at += ENTRY) {
        uint64_t tag = number(file, at, 8);
        uint64_t value = strings + number(file, at + 8, 8);
        if (tag == NEEDED)
            strings_add_new(&out->needed, text(file, value));
        else if (tag == RPATH)
            out->rpath = text(file, value);
        else if (tag == RUNPATH)
            out->runpath = text(file, value);
    }
}

static void read_elf(struct bytes file, struct binary *out) {
    enum { CLASS_64 = 2, MACHINE_X86_64 = 62, LOAD = 1, DYNAMIC = 2, HEADER = 56 };
    out->bits = number(file, 4, 1) == CLASS_64 ? 64 : 32;
    out->x86_64 = out->bits == 64 && number(file, 18, 2) == MACHINE_X86_64;
    if (!out->x86_64)
        return;
    struct pieces segments = {0};
    uint64_t dynamic = 0;
    uint64_t at = number(file, 32, 8);
    for (uint64_t left = number(file, 56, 2); left && at < file.size; left--, at += HEADER) {
        struct piece segment = {number(file, at + 8, 8), number(file, at + 32, 8),
                                number(file, at + 16, 8)};
        if (number(file, at, 4) == LOAD)
            add_piece(&segments, segment, file, out);
        else if (number(file, at, 4) == DYNAMIC)
            dynamic = segment.offset;
    }
    out->cut_short |= !segments.count;
    if (dynamic)
        read_dynamic(file, dynamic, segments, out);
}

/* The fixed part of the version resource is aligned and starts with a signature. */
static const char *resource_version(struct bytes file, uint64_t start, uint64_t size) {
    const uint64_t signature = 0x00010000FEEF04BD;
    for (uint64_t at = start; at < start + size && at < file.size; at += 4)
        if (number(file, at, 8) == signature)
            return str_format("%d.%d.%d.%d", (int)number(file, at + 10, 2),
                              (int)number(file, at + 8, 2), (int)number(file, at + 14, 2),
                              (int)number(file, at + 12, 2));
    return NULL;
}

static void read_pe(struct bytes file, uint64_t header, struct binary *out) {
    enum { MACHINE_X86_64 = 0x8664, MAGIC_64 = 0x20B, SECTION = 40, IMPORT = 20 };
    uint64_t optional = header + 24;
    out->bits = number(file, optional, 2) == MAGIC_64 ? 64 : 32;
    out->x86_64 = out->bits == 64 && number(file, header + 4, 2) == MACHINE_X86_64;
    if (!out->x86_64)
        return;
    struct pieces sections = {0};
    uint64_t at = optional + number(file, header + 20, 2);
    for (uint64_t left = number(file, header + 6, 2); left && at <= file.size;
         left--, at += SECTION) {
        struct piece section = {number(file, at + 20, 4), number(file, at + 16, 4),
                                number(file, at + 12, 4)};
        add_piece(&sections, section, file, out);
    }
    out->cut_short |= at > file.size;
    at = offset_of(sections, number(file, optional + 120, 4));
    for (int i = 0; i < NEEDED_LIMIT && number(file, at + 12, 4); i++, at += IMPORT)
        strings_add_new(&out->needed, text(file, offset_of(sections, number(file, at + 12, 4))));
    out->version = resource_version(file, offset_of(sections, number(file, optional + 128, 4)),
                                    number(file, optional + 132, 4));
}

struct binary binary_read(struct bytes file) {
    struct binary binary = {0};
    if (has_at(file, 0, "\177ELF"))
        read_elf(file, &binary);
    else if (has_at(file, 0, "MZ") && has_at(file, number(file, 60, 4), "PE"))
        read_pe(file, number(file, 60, 4), &binary);
    return binary;
}

struct strings loader_cache_find(struct bytes cache, const char *name) {
    enum { HEADER = 48, ENTRY = 24, OLD_HEADER = 16, OLD_ENTRY = 12, FLAGS_X86_64 = 0x303 };
    struct strings paths = {0};
    uint64_t start = 0;
    if (has_at(cache, 0, "ld.so-1.7.0")) /* before glibc 2.32 an older table comes first */
        start = (OLD_HEADER + number(cache, 12, 4) * OLD_ENTRY + 7) & ~(uint64_t)7;
    if (!has_at(cache, start, "glibc-ld.so.cache1.1"))
        return paths;
    uint64_t at = start + HEADER;
    for (uint64_t left = number(cache, start + 20, 4); left && at < cache.size; left--) {
        uint64_t key = start + number(cache, at + 4, 4);
        if (number(cache, at, 4) == FLAGS_X86_64 && has_at(cache, key, name) &&
            !number(cache, key + strlen(name), 1))
            strings_add_new(&paths, text(cache, start + number(cache, at + 8, 4)));
        at += ENTRY;
    }
    return paths;
}
