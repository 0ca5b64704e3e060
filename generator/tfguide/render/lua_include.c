/* Compiles templates, and lets them print values and one another. */
#include "advisor/writer.h"
#include "tfguide/base/file.h"
#include "tfguide/render/escape.h"
#include "tfguide/render/lua_api.h"
#include "tfguide/render/template_source.h"

enum { MOST_OUTPUT_BYTES = 32 << 20 };

/* Takes a value, and perhaps the template's own text that follows it. */
static int write_value(lua_State *lua, escaper *escape) {
    struct renderer *renderer = lua_context(lua);
    size_t len = 0, own_len = 0;
    char digits[sizeof "18446744073709551615"];
    const char *text = digits;
    /* Lua's own way to print a number goes through snprintf, and a new string. */
    if (lua_isinteger(lua, 1) && lua_tointeger(lua, 1) >= 0) {
        struct writer number = writer_on(digits, sizeof digits);
        writer_number(&number, (uint64_t)lua_tointeger(lua, 1));
        len = number.len;
    } else {
        text = lua_tolstring(lua, 1, &len);
    }
    if (!text)
        return luaL_error(lua, "cannot print %s%s", lua_isnil(lua, 1) ? "" : "a ",
                          luaL_typename(lua, 1));
    const char *own = lua_gettop(lua) > 1 ? lua_tolstring(lua, 2, &own_len) : NULL;
    if (renderer->out->len + len + own_len > MOST_OUTPUT_BYTES) {
        renderer->past_limit = true;
        return luaL_error(lua, "the output passes the limit of %d MiB", MOST_OUTPUT_BYTES >> 20);
    }
    if (escape)
        escape(renderer->out, text, len);
    else
        buffer_add(renderer->out, text, len);
    buffer_add(renderer->out, own, own_len);
    return 0;
}

static int write_trusted(lua_State *lua) {
    return write_value(lua, NULL);
}

static int write_html(lua_State *lua) {
    return write_value(lua, escape_html);
}

static int write_markdown(lua_State *lua) {
    return write_value(lua, escape_markdown);
}

/* Pushes the template as a function. Chunks bear the template's name, so errors start with it. */
static void compile(lua_State *lua, const char *name) {
    struct renderer *renderer = lua_context(lua);
    const struct site *site = renderer->site;
    const char *file = node_text(site->templates, name);
    if (!file)
        lua_raise_unknown(lua, "template", name, site->templates);
    const char *text = file_load_text(renderer->arena, site->diagnostics, file);
    renderer->scratch.len = 0;
    const char *unclosed = template_to_lua(text ? text : "", &renderer->scratch);
    if (unclosed) {
        lua_pushfstring(lua, "%s:%d: \"<%%\" is never closed by \"%%>\"", name,
                        place_in_text(file, text, unclosed).line);
        lua_error(lua);
    }
    if (luaL_loadbufferx(lua, renderer->scratch.data, renderer->scratch.len,
                         arena_format(renderer->arena, "=%s", name), "t") != LUA_OK)
        lua_error(lua);
}

int lua_load_template(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 1);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "templates");
    if (lua_getfield(lua, -1, name) == LUA_TNIL) {
        compile(lua, name);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, -4, name);
    }
    return 1;
}

/* Writes in place. It returns "" so that it can also stand in <%- %>. */
int lua_include(lua_State *lua) {
    lua_settop(lua, 2);
    lua_load_template(lua);
    lua_pushcfunction(lua, write_trusted);
    lua_pushcfunction(lua,
                      file_stem_length(lua_tostring(lua, 1), ".md") ? write_markdown : write_html);
    if (lua_isnil(lua, 2))
        lua_newtable(lua);
    else
        lua_pushvalue(lua, 2);
    lua_call(lua, 3, 0);
    lua_pushliteral(lua, "");
    return 1;
}

/* Takes a name and args, and pushes what the template prints on the page of this section. */
static int print_for_section(lua_State *lua, const struct page *section) {
    struct renderer *renderer = lua_context(lua);
    const struct page *page = renderer->page;
    const struct document *laid_out = renderer->laid_out;
    size_t start = renderer->out->len;
    lua_getglobal(lua, "page");
    lua_pushcfunction(lua, lua_include);
    lua_rotate(lua, -4, 2);
    renderer->page = section;
    renderer->laid_out = NULL;
    lua_set_page(lua);
    int status = lua_pcall(lua, 2, 1, 0);
    renderer->page = page;
    renderer->laid_out = laid_out;
    lua_insert(lua, -2);
    lua_setglobal(lua, "page");
    if (status != LUA_OK)
        return lua_error(lua);
    lua_pop(lua, 1);
    lua_pushlstring(lua, buffer_text(renderer->out) + start, renderer->out->len - start);
    renderer->out->len = start;
    return 1;
}

/* shared(name, word...): as it cannot see the page that asks, its text can be kept for others. */
static int shared(lua_State *lua) {
    const struct page *section = page_section(lua_context(lua)->page);
    int count = lua_gettop(lua);
    luaL_Buffer key;
    luaL_checkstring(lua, 1);
    luaL_buffinit(lua, &key);
    luaL_addstring(&key, section->url);
    for (int i = 1; i <= count; i++) {
        luaL_addchar(&key, '\0');
        luaL_addstring(&key, luaL_checkstring(lua, i));
    }
    luaL_pushresult(&key);
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL)
        return 1;
    lua_copy(lua, 1, -1);
    lua_createtable(lua, count - 1, 0);
    for (int i = 2; i <= count; i++) {
        lua_pushvalue(lua, i);
        lua_rawseti(lua, -2, i - 1);
    }
    print_for_section(lua, section);
    lua_copy(lua, -1, 1);
    lua_rawset(lua, lua_upvalueindex(1));
    lua_settop(lua, 1);
    return 1;
}

void lua_include_open(lua_State *lua) {
    lua_newtable(lua);
    lua_pushcclosure(lua, shared, 1);
    lua_setglobal(lua, "shared");
    lua_register(lua, "include", lua_include);
}
