/* Parts of addresses, percent-decoded into the arena. */
#ifndef TFGUIDE_SHIP_URL_H
#define TFGUIDE_SHIP_URL_H

#include "tfguide/base/arena.h"

const char *url_decoded(struct arena *arena, const char *text);
/* What follows the last slash of the path; "" for a folder. */
const char *url_file_name(struct arena *arena, const char *url);

#endif
