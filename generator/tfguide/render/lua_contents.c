/* A page's headings for its layout: page.toc, and contents() to print them. */
#include "tfguide/render/document.h"
#include "tfguide/render/escape.h"
#include "tfguide/render/lua_api.h"

enum { FIRST_LISTED_LEVEL = 2, LAST_LISTED_LEVEL = 3, HEADING_FIELDS = 3 };

static bool is_listed(const struct heading *heading) {
    return heading->level >= FIRST_LISTED_LEVEL && heading->level <= LAST_LISTED_LEVEL;
}

/* Answers for a field that the page lacks, so that page.toc is made only when it is read. */
static int missing_field(lua_State *lua) {
    const struct document *document = lua_context(lua)->laid_out;
    if (!document || lua_type(lua, 2) != LUA_TSTRING || strcmp(lua_tostring(lua, 2), "toc") != 0)
        return 0;
    lua_newtable(lua);
    for (size_t i = 0; i < document->heading_count; i++) {
        const struct heading *heading = document->headings[i];
        if (!is_listed(heading))
            continue;
        lua_createtable(lua, 0, HEADING_FIELDS);
        lua_pushinteger(lua, heading->level);
        lua_setfield(lua, -2, "level");
        lua_set_text(lua, "id", heading->id);
        lua_set_text(lua, "text", heading->text);
        lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    }
    lua_pushvalue(lua, -1);
    lua_setfield(lua, 1, "toc");
    return 1;
}

/* contents(): the <li> links, and how many they are. */
static int contents(lua_State *lua) {
    const struct document *document = lua_context(lua)->laid_out;
    struct buffer *out = &lua_context(lua)->scratch;
    lua_Integer count = 0;
    out->len = 0;
    for (size_t i = 0; document && i < document->heading_count; i++) {
        const struct heading *heading = document->headings[i];
        if (!is_listed(heading))
            continue;
        buffer_add_text(out, "<li class=\"h");
        buffer_add_char(out, (char)('0' + heading->level));
        buffer_add_text(out, "\"><a href=\"#");
        escape_text(out, escape_html, heading->id);
        buffer_add_text(out, "\">");
        escape_text(out, escape_html, heading->text);
        buffer_add_text(out, "</a></li>\n");
        count++;
    }
    lua_pushlstring(lua, buffer_text(out), out->len);
    lua_pushinteger(lua, count);
    return 2;
}

void lua_contents_open(lua_State *lua) {
    lua_register(lua, "contents", contents);
    luaL_newmetatable(lua, LUA_PAGE_TYPE);
    lua_pushcfunction(lua, missing_field);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 1);
}
