/* Memory that is freed all at once. An arena belongs to one thread at a time. */
#ifndef TFGUIDE_BASE_ARENA_H
#define TFGUIDE_BASE_ARENA_H

#include <stdarg.h>
#include <stddef.h>

#include "advisor/count.h"

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* Zero-initialise before use. */
struct arena {
    struct arena_block *blocks;
    char *next, *end;
};

/* Returns memory, or ends the program when it is NULL, so that no caller checks. */
void *allocated(void *memory) __attribute__((returns_nonnull));

/* Zeroed, aligned for any type. */
void *arena_alloc(struct arena *arena, size_t size) __attribute__((returns_nonnull));
/* A NUL-terminated copy of len bytes. */
char *arena_copy(struct arena *arena, const char *text, size_t len)
    __attribute__((returns_nonnull));
/* A copy of a NUL-terminated text; NULL for NULL. */
char *arena_text(struct arena *arena, const char *text);
/* The texts one after another, without the cost of formatting. None may be NULL. */
#define ARENA_JOIN(arena, ...) arena_join(arena, (const char *const[]){__VA_ARGS__, NULL})
char *arena_join(struct arena *arena, const char *const *texts) __attribute__((returns_nonnull));
char *arena_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *arena_vformat(struct arena *arena, const char *format, va_list arguments);
/* Returns an array with room for item number `count`; count must grow by one from zero. */
void *arena_grow(struct arena *arena, void *array, size_t count, size_t item_size)
    __attribute__((returns_nonnull));

/* Moves everything in `other` to `arena`, and leaves `other` empty. */
void arena_adopt(struct arena *arena, struct arena *other);
/* Frees all that was allocated, but keeps a block for the next use. */
void arena_reset(struct arena *arena);
void arena_free(struct arena *arena);

#endif
