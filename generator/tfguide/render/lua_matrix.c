/* The template functions that give recipes' steps and the matrix's commands. */
#include "tfguide/model/command.h"
#include "tfguide/model/condition.h"
#include "tfguide/model/matrix_schema.h"
#include "tfguide/model/steps.h"
#include "tfguide/model/strings.h"
#include "tfguide/render/escape.h"
#include "tfguide/render/lua_api.h"

static const struct node *find(lua_State *lua, const char *collection, const char *what,
                               const char *name) {
    const struct node *items = node_get(lua_context(lua)->site->facts, collection);
    const struct node *item = node_get(items, name);
    if (!item)
        lua_raise_unknown(lua, what, name, items);
    return item;
}

static const struct node *find_recipe(lua_State *lua, const char *name) {
    const struct node *pick = node_get(node_get(lua_context(lua)->site->facts, "picks"), name);
    return pick ? pick : find(lua, "recipes", "recipe", name);
}

static const char *joined(struct arena *arena, const struct node *texts, const char *separator) {
    const char **parts = arena_alloc(arena, (2 * node_count(texts) + 1) * sizeof *parts);
    size_t count = 0;
    NODE_EACH (item, texts) {
        if (count)
            parts[count++] = separator;
        parts[count++] = item->text;
    }
    return arena_join(arena, parts);
}

/* The blocks as Markdown, each with `marks` as further data- attributes. */
static const char *fences(lua_State *lua, const struct node *blocks, const char *marks) {
    struct renderer *renderer = lua_context(lua);
    struct arena *arena = renderer->arena;
    renderer->scratch.len = 0;
    NODE_EACH (block, blocks) {
        const char *kind = node_text(block, "mirror");
        if (node_get(block, "fault"))
            luaL_error(lua, "%s", node_text(block, "fault"));
        write_fence(&renderer->scratch,
                    ARENA_JOIN(arena, node_text(block, "language"),
                               " shells=", joined(arena, node_get(block, "shells"), ","),
                               kind ? " mirror=" : "", kind ? kind : "", marks),
                    joined(arena, node_get(block, "lines"), "\n"));
    }
    return buffer_text(&renderer->scratch);
}

/* What lets a script pick a route's commands out of the page, and put them in order. */
static const char *marks_of(struct arena *arena, const struct node *routes,
                            const struct node *step) {
    struct node *users = node_new_list(arena);
    NODE_EACH (route, routes)
        NODE_EACH (own, node_get(route, "steps"))
            if (own == step)
                node_append(arena, users, node_get(route, "id"));
    return ARENA_JOIN(arena, " route=", joined(arena, users, ","), " step=", node_text(step, "id"),
                      " order=", node_text(step, "order"), " phase=", node_text(step, "phase"));
}

/* routes(recipe id): a list of {id, manager, cuda_from, steps = {step id...}}, and each step's
 * commands as Markdown, by step id. */
static int routes(lua_State *lua) {
    const struct renderer *renderer = lua_context(lua);
    struct arena *arena = renderer->arena;
    const struct node *all =
        recipe_routes(arena, renderer->site->facts, find_recipe(lua, luaL_checkstring(lua, 1)),
                      renderer->page->lang);
    struct node *outlines = node_new_list(arena), *markdown = node_new_map(arena);
    NODE_EACH (route, all) {
        struct node *outline = node_copy(arena, route), *ids = node_new_list(arena);
        NODE_EACH (step, node_get(route, "steps")) {
            node_append(arena, ids, node_get(step, "id"));
            if (node_get(markdown, node_text(step, "id")))
                continue;
            const char *text = fences(lua, node_get(step, "blocks"), marks_of(arena, all, step));
            node_set_text(arena, markdown, node_text(step, "id"), arena_text(arena, text));
        }
        node_set(arena, outline, "steps", ids);
        node_append(arena, outlines, outline);
    }
    lua_push_node(lua, outlines);
    lua_push_node(lua, markdown);
    return 2;
}

static struct node *split_words(struct arena *arena, const char *text) {
    struct node *words = node_new_list(arena);
    char *rest = arena_text(arena, text);
    for (const char *word; (word = strsep(&rest, " "));)
        node_append(arena, words, node_new_text(arena, *word ? word : NULL));
    return words;
}

static struct node *read_arguments(struct arena *arena, const struct node *options) {
    struct node *arguments = node_new_map(arena);
    for (size_t i = 0; i < node_count(options); i++) {
        const struct member *option = &options->members[i];
        if (!option->key || !option->value->text)
            continue;
        struct node *words = split_words(arena, option->value->text);
        node_set(arena, arguments, option->key, words->count == 1 ? node_at(words, 0) : words);
    }
    return arguments;
}

static const struct node *shells_for(lua_State *lua, const char *os) {
    if (os)
        return node_get(find(lua, "systems", "os", os), "shells");
    struct arena *arena = lua_context(lua)->arena;
    struct node *shells = node_new_list(arena);
    for (const char *const *shell = matrix_shells; *shell; shell++)
        node_append(arena, shells, node_new_text(arena, *shell));
    return shells;
}

/* commands("NAME ...", {recipe=, os=, placeholder=}): their blocks, as Markdown. */
static int commands(lua_State *lua) {
    const struct renderer *renderer = lua_context(lua);
    struct arena *arena = renderer->arena;
    const struct node *names = split_words(arena, luaL_checkstring(lua, 1));
    const struct node *options = lua_to_node(lua, 2);
    struct command_request request = {arena, renderer->site->facts, .lang = renderer->page->lang,
                                      .arguments = read_arguments(arena, options)};
    NODE_EACH (name, names)
        find(lua, "commands", "command", name->text);
    /* Without a recipe, the options stand in for one, so that a command's variant for `os` holds.
     */
    const char *recipe = node_text(options, "recipe");
    request.recipe = recipe ? find_recipe(lua, recipe) : options;
    request.shells =
        shells_for(lua, node_text(node_get(options, "os") ? options : request.recipe, "os"));
    struct node *blocks = node_new_list(arena);
    command_write_blocks(&request, names, blocks);
    if (!blocks->count)
        return luaL_error(lua, "command %s has no form for this system", lua_tostring(lua, 1));
    lua_pushstring(lua, fences(lua, blocks, ""));
    return 1;
}

/* mirror(kind): the one that this page's language uses. */
static int mirror(lua_State *lua) {
    const struct renderer *renderer = lua_context(lua);
    lua_push_view(lua, command_default_mirror(renderer->site->facts, luaL_checkstring(lua, 1),
                                              renderer->page->lang));
    return 1;
}

static void append_note(lua_State *lua, const struct node *id) {
    const struct site *site = lua_context(lua)->site;
    const struct node *known = node_get(site->strings, "notes");
    if (node_get(known, id->text)) {
        lua_pushfstring(lua, "notes.%s", id->text);
        lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
        return;
    }
    struct diagnostic *error =
        report_error(site->diagnostics, id->place, "unknown note \"%s\"", id->text);
    report_nearest(error, known, id->text);
    report_hint(error, "Notes stand in templates/strings/notes.yaml");
}

/* notes(fact path): the string keys of the note ids there. Reports an unknown id at its place. */
static int notes(lua_State *lua) {
    const struct node *ids = node_path(lua_context(lua)->site->facts, luaL_checkstring(lua, 1));
    lua_newtable(lua);
    if (ids && ids->text)
        append_note(lua, ids);
    NODE_EACH (id, ids)
        if (id->text)
            append_note(lua, id);
    return 1;
}

static int has_string(lua_State *lua) {
    const struct renderer *renderer = lua_context(lua);
    lua_pushboolean(lua, string_get(renderer->site, luaL_checkstring(lua, 1),
                                    renderer->page->language) != NULL);
    return 1;
}

static int in_range(lua_State *lua) {
    lua_pushboolean(lua, range_has(luaL_checkstring(lua, 1), luaL_checkstring(lua, 2)));
    return 1;
}

void lua_matrix_open(lua_State *lua) {
    lua_register(lua, "routes", routes);
    lua_register(lua, "commands", commands);
    lua_register(lua, "mirror", mirror);
    lua_register(lua, "notes", notes);
    lua_register(lua, "has_string", has_string);
    lua_register(lua, "in_range", in_range);
}
