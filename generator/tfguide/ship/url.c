#include "tfguide/ship/url.h"

#include <curl/curl.h>
#include <string.h>

const char *url_decoded(struct arena *arena, const char *text) {
    char *decoded = allocated(curl_easy_unescape(NULL, text, 0, NULL));
    const char *copy = arena_text(arena, decoded);
    curl_free(decoded);
    return copy;
}

const char *url_file_name(struct arena *arena, const char *url) {
    return basename(url_decoded(arena, arena_copy(arena, url, strcspn(url, "?#"))));
}
