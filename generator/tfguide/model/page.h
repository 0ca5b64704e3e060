/* One page in one language, as read from content/ or generated from the matrix. */
#ifndef TFGUIDE_MODEL_PAGE_H
#define TFGUIDE_MODEL_PAGE_H

#include "tfguide/base/node.h"

enum language { CHINESE, ENGLISH, LANGUAGE_COUNT };

/* "zh" and "en". */
extern const char *const language_codes[LANGUAGE_COUNT];

/* LANGUAGE_COUNT when the code, in any letter case, is unknown. */
enum language language_named(const char *code, size_t len);

#define SECTION_NAME "_index"

struct page {
    const char *path; /* "guides/python"; a section's ends in "_index" */
    const char *url;  /* from the root of the site: "en/guides/python.html" */
    enum language language;
    const char *lang; /* its code */
    size_t number;    /* its position in site->pages */

    const char *file; /* NULL when generated */
    const char *text; /* the whole file */
    const char *body; /* the Markdown within text; "" when generated */
    int body_line;
    struct node *front; /* the front matter, with facts expanded */

    const char *title, *description, *layout;
    long weight;
    const struct node *data;    /* the recipe or entry that it shows */
    const char *before, *after; /* Markdown templates around the body; may be NULL */
    bool summary_only;          /* search reads only its start */

    struct page *translation; /* NULL when missing */
    struct page *parent;      /* NULL for a home page */
    struct page **children;   /* in the order of the navigation */
    size_t child_count, position;
};

/* What a file name says: "guides/python.en.md" is path "guides/python" in English. */
struct page_name {
    const char *path;       /* NULL when the name does not end in .md */
    enum language language; /* LANGUAGE_COUNT when it names none that is known */
};

struct page_name page_name_parse(struct arena *arena, const char *name);
struct page *page_new(struct arena *arena, const char *path, enum language language);
bool page_is_section(const struct page *page);
/* The page itself when it is a section, else its parent. */
const struct page *page_section(const struct page *page);
/* The search page has no text of its own, so navigation, search and the sitemap leave it out. */
bool page_is_search(const struct page *page);
/* The last part of its path, or for a section the name of its folder. */
const char *page_short_name(struct arena *arena, const struct page *page);

#endif
