#include "tfguide/model/steps.h"

#include <string.h>

#include "tfguide/model/command.h"
#include "tfguide/model/condition.h"

static struct node *write_step(struct command_request request, const struct node *plan) {
    struct arena *arena = request.arena;
    struct node *step = node_new_map(arena), *blocks = node_new_list(arena);
    const char *os = node_text(plan, "shells_of");
    os = os ? os : node_text(request.recipe, "os");
    request.shells = node_get(node_get(node_get(request.facts, "systems"), os), "shells");
    command_write_blocks(&request, node_get(plan, "commands"), blocks);
    node_set(arena, step, "id", node_get(plan, "id"));
    node_set(arena, step, "order", node_get(plan, "order"));
    node_set(arena, step, "phase", node_get(plan, "phase"));
    node_set(arena, step, "blocks", blocks);
    return step;
}

/* `written` holds each step that an earlier route has filled in, at its place in facts/steps. */
static struct node *list_steps(const struct command_request *request, struct member *written,
                               bool is_short) {
    struct node *steps = node_new_list(request->arena);
    const struct node *plans = node_get(request->facts, "steps");
    for (size_t i = 0; i < node_count(plans); i++) {
        if ((is_short && node_is(node_at(plans, i), "phase", "machine")) ||
            !condition_any_holds(node_get(node_at(plans, i), "when"), request->recipe))
            continue;
        if (!written[i].value)
            written[i].value = write_step(*request, node_at(plans, i));
        node_append(request->arena, steps, written[i].value);
    }
    return steps;
}

static struct node *list_routes(struct arena *arena, const struct node *facts,
                                const struct node *recipe, const char *lang, bool is_short) {
    struct node *routes = node_new_list(arena), *taken = node_copy(arena, recipe);
    const struct command_request request = {arena, facts, taken, .lang = lang};
    struct member *written =
        arena_alloc(arena, node_count(node_get(facts, "steps")) * sizeof *written);
    NODE_EACH (offer, node_get(facts, "routes")) {
        const char *id = node_text(offer, "route");
        if (node_get(routes, id) || !condition_any_holds(node_get(offer, "when"), recipe))
            continue;
        /* The wheel goes into the environment of the recommended route. */
        const char *manager = strcmp(id, "wheel") == 0 ? node_text(node_at(routes, 0), "id") : id;
        const char *cuda_from = node_text(recipe, "cuda_from");
        node_set_text(arena, taken, "route", id);
        node_set_text(arena, taken, "manager", manager);
        if (node_is(recipe, "cuda_from", "conda") && node_is(taken, "manager", "venv"))
            cuda_from = "system";
        node_set_text(arena, taken, "cuda_from", cuda_from);
        struct node *route = node_new_map(arena);
        node_set_text(arena, route, "id", id);
        node_set_text(arena, route, "manager", manager);
        node_set_text(arena, route, "cuda_from", cuda_from);
        node_set(arena, route, "steps", list_steps(&request, written, is_short));
        node_append(arena, routes, route);
        if (is_short)
            break;
    }
    return routes;
}

const struct node *recipe_routes(struct arena *arena, const struct node *facts,
                                 const struct node *recipe, const char *lang) {
    return list_routes(arena, facts, recipe, lang, false);
}

const struct node *recipe_short_route(struct arena *arena, const struct node *facts,
                                      const struct node *recipe, const char *lang) {
    return node_at(list_routes(arena, facts, recipe, lang, true), 0);
}
