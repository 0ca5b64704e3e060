/* YAML text to a node tree. Every scalar is text; a key without a value is left out. */
#ifndef TFGUIDE_BASE_YAML_H
#define TFGUIDE_BASE_YAML_H

#include "tfguide/base/node.h"

/* `file` is borrowed by the nodes' places. Text with no data gives an empty map. Reports and
 * returns NULL on a syntax error or past a limit; a repeated key is reported and skipped. */
struct node *yaml_parse(struct arena *arena, struct diagnostics *diagnostics, const char *file,
                        const char *text, size_t len);
struct node *yaml_load(struct arena *arena, struct diagnostics *diagnostics, const char *path);
/* yaml_load on all cores. Returns a map from each path in `paths` to its tree, if it has one. */
struct node *yaml_load_all(struct arena *arena, struct diagnostics *diagnostics,
                           const struct node *paths);
/* The length of the name before .yaml or .yml; 0 when it ends otherwise. */
size_t yaml_stem_length(const char *name);
/* The path of FOLDER/STEM.yaml or .yml in any letter case, or NULL when there is none. */
const char *yaml_find(struct arena *arena, struct diagnostics *diagnostics, const char *folder,
                      const char *stem);

#endif
