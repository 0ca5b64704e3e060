#include "tfguide/ship/publish/xml.h"

#include <expat.h>
#include <stdbool.h>

enum { DEEPEST = 64 };

struct reader {
    XML_Parser parser;
    struct arena *arena;
    struct xml *open;
    int depth;
    struct buffer text;
};

static void on_start(void *context, const char *name, const char **attributes) {
    (void)attributes;
    struct reader *reader = context;
    struct xml *parent = reader->open, *element = arena_alloc(reader->arena, sizeof *element);
    const char *colon = strchr(name, ':');
    *element = (struct xml){arena_text(reader->arena, colon ? colon + 1 : name), "", parent};
    *(parent->last ? &parent->last->next : &parent->first) = element;
    reader->open = parent->last = element;
    reader->text.len = 0;
    if (++reader->depth > DEEPEST)
        XML_StopParser(reader->parser, false);
}

static void on_text(void *context, const char *text, int len) {
    buffer_add(&((struct reader *)context)->text, text, (size_t)len);
}

static void on_end(void *context, const char *name) {
    (void)name;
    struct reader *reader = context;
    if (!reader->open->first)
        reader->open->text =
            arena_copy(reader->arena, buffer_text(&reader->text), reader->text.len);
    reader->open = reader->open->parent;
    reader->depth--;
}

const struct xml *xml_parse(struct arena *arena, struct buffer *text, const char *root) {
    struct xml *document = arena_alloc(arena, sizeof *document);
    struct reader reader = {allocated(XML_ParserCreate(NULL)), arena, document};
    /* WordPress plugins often print a blank line or a BOM first. */
    size_t skipped = strspn(buffer_text(text), " \t\r\n\xEF\xBB\xBF");
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    bool sound = XML_Parse(reader.parser, text->data + skipped, (int)(text->len - skipped), true) ==
                 XML_STATUS_OK;
    XML_ParserFree(reader.parser);
    buffer_free(&reader.text);
    return sound ? xml_child(document, root) : NULL;
}

static const struct xml *first_named(const struct xml *element, const char *name) {
    while (element && strcmp(element->name, name) != 0)
        element = element->next;
    return element;
}

const struct xml *xml_child(const struct xml *element, const char *name) {
    return element ? first_named(element->first, name) : NULL;
}

const struct xml *xml_next(const struct xml *element) {
    return first_named(element->next, element->name);
}

const char *xml_text(const struct xml *element, const char *name) {
    const struct xml *child = xml_child(element, name);
    return child ? child->text : "";
}
