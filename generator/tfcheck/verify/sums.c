#include "tfcheck/verify/sums.h"

#include "tfcheck/verify/sha256.h"

#include <string.h>

bool path_stays_inside(const char *path) {
    for (const char *at = path; *at; at++)
        if ((unsigned char)*at < ' ' || *at == '\x7F' || *at == '\\' || *at == ':')
            return false;
    for (const char *name = path;; name++) {
        size_t length = strcspn(name, "/");
        if (strspn(name, ". ") >= length) /* Windows reads ".. " as ".." */
            return false;
        name += length;
        if (!*name)
            return true;
    }
}

static bool add_line(struct sums *sums, const char *line) {
    if (strspn(line, "0123456789abcdefABCDEF") != SHA256_DIGITS)
        return false;
    const char *path = line + SHA256_DIGITS;
    if (*path != ' ' && *path != '\t')
        return false;
    path += path[1] == ' ' || path[1] == '*' ? 2 : 1;
    if (str_after(path, "./"))
        path += 2;
    if (!path_stays_inside(path))
        return false;
    *PUSH(sums) = (struct sum){path, str_lower(str_copy(line, SHA256_DIGITS))};
    return true;
}

struct sums sums_parse(const char *text, size_t length) {
    struct sums sums = {0};
    const char *end = text + length;
    if (length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0)
        text += 3;
    for (size_t number = 1; text < end && !sums.bad_line; number++) {
        size_t size = 0;
        while (text + size < end && text[size] != '\r' && text[size] != '\n')
            size++;
        const char *line = str_trim(str_copy(text, size));
        if (memchr(text, 0, size) || (*line && !add_line(&sums, line)))
            sums.bad_line = number;
        text += size;
        text += text < end && *text == '\r';
        text += text < end && *text == '\n';
    }
    return sums;
}

const char *sums_find(const struct sums *sums, const char *path) {
    for (size_t i = 0; i < sums->count; i++)
        if (str_equal(sums->items[i].path, path))
            return sums->items[i].digits;
    return NULL;
}
