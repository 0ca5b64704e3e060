/* A list of files with their hashes, in the format of sha256sum, and the kit.txt beside it. */
#ifndef TFCHECK_VERIFY_SUMS_H
#define TFCHECK_VERIFY_SUMS_H

#include "tfcheck/str.h"

#define KIT_MANIFEST "kit.txt"
#define KIT_SUMS "SHA256SUMS"

enum { KIT_FORMAT = 1, LARGEST_SUMS = 16 << 20 };

struct sum {
    const char *path; /* relative, with "/", and never leading out of its folder */
    const char *digits;
};

struct sums {
    struct sum *items;
    size_t count;
    size_t bad_line; /* the first that is no hash and safe path; 0 if all are */
};

/* Takes a byte order mark, any line ends, tabs, blanks around a line and upper-case digits. */
struct sums sums_parse(const char *text, size_t length);
/* NULL when the path is not listed. */
const char *sums_find(const struct sums *sums, const char *path);
bool path_stays_inside(const char *path);

#endif
