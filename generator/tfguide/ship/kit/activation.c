/* A kit's environment has no conda to activate it. Its script does what `conda activate` would,
 * then runs those lines of the recipe's page that set variables. */
#include "tfguide/model/steps.h"
#include "tfguide/ship/kit/kit.h"

#define STORES_VARIABLE "conda env config vars set "

static bool starts_with(const char *line, const char *start) {
    return strncmp(line, start, strlen(start)) == 0;
}

static struct node *lines_of(struct arena *arena, const struct step *step, const char *shell) {
    struct node *lines = node_new_list(arena);
    for (const struct command_block *block = step->blocks; block; block = block->next)
        NODE_EACH (line,
                   command_block_is_for(block, shell) ? command_block_lines(arena, block) : NULL)
            node_append(arena, lines, line);
    return lines;
}

static bool stores_variables(const struct node *lines) {
    NODE_EACH (line, lines)
        if (starts_with(line->text, STORES_VARIABLE))
            return true;
    return false;
}

const char *activation_script(struct kit *kit, const struct target *target) {
    struct arena *arena = kit->arena;
    const struct route *route =
        route_named(recipe_routes(arena, kit->site.facts, target->recipe, "en"), "conda");
    struct buffer script = {0};
    buffer_add_text(&script, kit_template(kit, target->windows ? "activate.cmd" : "activate.sh"));
    for (size_t i = 0; i < route->step_count; i++) {
        const struct node *lines =
            lines_of(arena, route->steps[i], target->windows ? "cmd" : "bash");
        if (!stores_variables(lines))
            continue;
        NODE_EACH (line, lines) {
            const char *end = target->windows ? "\r\n" : "\n";
            if (starts_with(line->text, STORES_VARIABLE))
                buffer_format(&script, "%s %s%s", target->windows ? "@set" : "export",
                              line->text + strlen(STORES_VARIABLE), end);
            else if (!starts_with(line->text, "conda "))
                buffer_format(&script, "%s%s%s", target->windows ? "@" : "", line->text, end);
        }
    }
    return buffer_finish(&script, arena);
}
