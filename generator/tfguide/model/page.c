#include "tfguide/model/page.h"

#include "tfguide/base/file.h"

const char *const language_codes[LANGUAGE_COUNT] = {[CHINESE] = "zh", [ENGLISH] = "en"};

enum language language_named(const char *code, size_t len) {
    enum language language = 0;
    while (language < LANGUAGE_COUNT && (len != strlen(language_codes[language]) ||
                                         strncasecmp(code, language_codes[language], len) != 0))
        language++;
    return language;
}

static const char *last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

struct page_name page_name_parse(struct arena *arena, const char *name) {
    size_t len = file_stem_length(name, ".md");
    struct page_name parsed = {NULL, LANGUAGE_COUNT};
    if (!len)
        return parsed;
    char *path = arena_copy(arena, name, len), *dot = strrchr(path, '.');
    if (dot)
        parsed.language = language_named(dot + 1, strlen(dot + 1));
    if (dot && parsed.language != LANGUAGE_COUNT)
        *dot = '\0';
    const char *own = last_part(path);
    bool is_section = strcasecmp(own + (*own == '_'), "index") == 0;
    parsed.path =
        is_section ? arena_format(arena, "%.*s" SECTION_NAME, (int)(own - path), path) : path;
    return parsed;
}

bool page_is_section(const struct page *page) {
    return strcmp(last_part(page->path), SECTION_NAME) == 0;
}

const struct page *page_section(const struct page *page) {
    return page_is_section(page) ? page : page->parent;
}

bool page_is_search(const struct page *page) {
    return strcmp(page->layout, "search") == 0;
}

struct page *page_new(struct arena *arena, const char *path, enum language language) {
    struct page *page = arena_alloc(arena, sizeof *page);
    *page = (struct page){.path = path,
                          .language = language,
                          .lang = language_codes[language],
                          .body = "",
                          .title = "",
                          .description = "",
                          .layout = "page"};
    const char *own = last_part(path);
    page->url = arena_format(arena, "%s/%.*s%s.html", page->lang, (int)(own - path), path,
                             own + page_is_section(page));
    return page;
}

const char *page_short_name(struct arena *arena, const struct page *page) {
    const char *own = last_part(page->path);
    if (!page_is_section(page) || own == page->path)
        return own;
    return last_part(arena_copy(arena, page->path, (size_t)(own - page->path - 1)));
}
