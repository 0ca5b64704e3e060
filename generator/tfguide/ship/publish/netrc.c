#include "tfguide/ship/publish/netrc.h"

#include "tfguide/base/buffer.h"

#define SPACES " \t\n"

/* A word, or a text in double quotes with backslash escapes. NULL at the end. */
static const char *take_word(struct arena *arena, const char **rest) {
    const char *at = *rest + strspn(*rest, SPACES);
    if (!*at)
        return NULL;
    struct buffer word = {0};
    bool quoted = *at == '"';
    for (at += quoted; *at && !strchr(quoted ? "\"" : SPACES, *at); at++) {
        at += quoted && *at == '\\' && at[1];
        buffer_add_char(&word, *at);
    }
    *rest = at + (quoted && *at);
    return buffer_finish(&word, arena);
}

/* A macro runs up to the first blank line. */
static const char *skip_macro(const char *text) {
    do {
        text = strchrnul(text, '\n');
        text += *text ? 1 + strspn(text + 1, " \t") : 0;
    } while (*text && *text != '\n');
    return text;
}

void netrc_find(struct arena *arena, const char *text, const char *host, struct login *login) {
    struct login entry = {0};
    bool is_for_host = false;
    for (const char *key; (key = take_word(arena, &text));) {
        if (*key == '#' || strcasecmp(key, "macdef") == 0) {
            text = *key == '#' ? strchrnul(text, '\n') : skip_macro(text);
            continue;
        }
        const char *value = strcasecmp(key, "default") == 0 ? NULL : take_word(arena, &text);
        if (!value || strcasecmp(key, "machine") == 0) {
            is_for_host = value && strcasecmp(value, host) == 0;
            entry = (struct login){0};
        } else if (strcasecmp(key, "login") == 0) {
            entry.user = value;
        } else if (strcasecmp(key, "password") == 0) {
            entry.password = value;
        }
        if (is_for_host && entry.user && entry.password &&
            (!login->user || strcmp(login->user, entry.user) == 0)) {
            *login = entry;
            return;
        }
    }
}
