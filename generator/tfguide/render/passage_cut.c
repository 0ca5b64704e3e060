#include "tfguide/render/passage_cut.h"

#include <stdbool.h>
#include <string.h>

enum { SHORTEST_FENCE = 3, DEEPEST_FENCE_INDENT = 3 };

static size_t run_of(const char *text, char byte) {
    size_t len = 0;
    while (text[len] == byte)
        len++;
    return len;
}

/* The width of the fence that the line opens, or 0. */
static size_t opened_fence(const char *line, const char *end) {
    size_t width = run_of(line, '`');
    return width >= SHORTEST_FENCE && !memchr(line + width, '`', (size_t)(end - line) - width)
               ? width
               : 0;
}

static bool closes_fence(const char *line, const char *end, size_t width) {
    size_t indent = run_of(line, ' '), own = run_of(line + indent, '`');
    const char *tail = line + indent + own;
    return indent <= DEEPEST_FENCE_INDENT && own >= width && tail + strspn(tail, " \t") == end;
}

/* These may open HTML or another kind of fence, which go on past blank lines. */
static bool is_left_to_cmark(const char *line) {
    return *line == ' ' || *line == '\t' || *line == '<' || *line == '~';
}

/* After a blank line, only a list can go on. And cmark drops a BOM from the start of a text. */
static bool stands_alone(const char *line) {
    bool may_be_item = *line == '-' || *line == '+' || (*line == '*' && line[1] != '*') ||
                       (*line >= '0' && *line <= '9');
    return *line != '\n' && *line != '\xEF' && !may_be_item;
}

size_t passage_next(const char *rest) {
    const char *line = rest;
    bool after_blank = false;
    for (size_t fence = 0; *line;) {
        if (!fence && is_left_to_cmark(line))
            return strlen(rest);
        if (!fence && after_blank && stands_alone(line))
            break;
        const char *end = *line == '\n' ? line : strchrnul(line, '\n');
        if (!fence)
            fence = opened_fence(line, end);
        else if (closes_fence(line, end, fence))
            fence = 0;
        after_blank = end == line;
        line = end + (*end != '\0');
    }
    return (size_t)(line - rest);
}

size_t passage_opening(const char *text, size_t least) {
    /* A link reference holds in the whole text, and a carriage return ends a line too. */
    if (strstr(text, "]:") || strchr(text, '\r'))
        return strlen(text);
    size_t len = 0;
    while (len < least && text[len])
        len += passage_next(text + len);
    return len;
}
