#include "tfguide/ship/json.h"

#include <jansson.h>

static struct node *to_node(struct arena *arena, json_t *value) {
    if (json_is_string(value))
        return node_new_text(arena, arena_text(arena, json_string_value(value)));
    if (json_is_integer(value))
        return node_new_text(arena, arena_format(arena, "%lld", json_integer_value(value)));
    if (json_is_real(value))
        return node_new_text(arena, arena_format(arena, "%.17g", json_real_value(value)));
    if (json_is_boolean(value))
        return node_new_flag(arena, json_is_true(value));
    if (!json_is_array(value) && !json_is_object(value))
        return NULL;
    struct node *node = json_is_array(value) ? node_new_list(arena) : node_new_map(arena);
    for (size_t i = 0; i < json_array_size(value); i++)
        node_append(arena, node, to_node(arena, json_array_get(value, i)));
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        node_set(arena, node, arena_text(arena, json_object_iter_key(at)),
                 to_node(arena, json_object_iter_value(at)));
    return node;
}

struct node *json_to_node(struct arena *arena, const char *text, size_t len) {
    json_t *value = json_loadb(text, len, 0, NULL);
    struct node *node = to_node(arena, value);
    json_decref(value);
    return node;
}

static json_t *from_node(const struct node *node) {
    if (node->kind == NODE_TEXT)
        return json_string(node->text);
    if (node->kind == NODE_FLAG)
        return json_boolean(strcmp(node->text, "true") == 0);
    json_t *value = node->kind == NODE_LIST ? json_array() : json_object();
    for (const struct member *at = node->members; at && at < node->members + node->count; at++) {
        if (node->kind == NODE_LIST)
            json_array_append_new(value, from_node(at->value));
        else
            json_object_set_new(value, at->key, from_node(at->value));
    }
    return value;
}

static int append(const char *bytes, size_t len, void *out) {
    buffer_add(out, bytes, len);
    return 0;
}

static void dump(const struct node *node, size_t layout, struct buffer *out) {
    json_t *value = from_node(node);
    json_dump_callback(value, append, out, layout | JSON_ENCODE_ANY);
    buffer_add_char(out, '\n');
    json_decref(value);
}

void json_from_node(const struct node *node, struct buffer *out) {
    dump(node, JSON_INDENT(1), out);
}

void json_line_from_node(const struct node *node, struct buffer *out) {
    dump(node, 0, out);
}
