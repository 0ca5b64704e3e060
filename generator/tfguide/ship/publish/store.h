/* A folder of files on a server. Files are read, written and deleted alike on all kinds. */
#ifndef TFGUIDE_SHIP_PUBLISH_STORE_H
#define TFGUIDE_SHIP_PUBLISH_STORE_H

#include "tfguide/ship/publish/request.h"

struct remote_file {
    size_t size;
    const char *version; /* changes when the file does; "" when the server does not tell */
};

struct store {
    struct publisher *publisher;
    const char *root;     /* the folder's path on the server, not encoded, with a final slash */
    struct table files;   /* struct remote_file, by path from the root */
    struct table folders; /* those known to exist, by path on the server */
};

/* Both report a failure, and stop the publisher. */
struct store_kind {
    /* Enters the files, at least those that `paths` names. */
    void (*list)(struct store *store, const struct node *paths);
    /* Makes ready for a file at this path. NULL when there is nothing to do. */
    void (*make_room)(struct store *store, const char *path);
};

extern const struct store_kind s3_store, webdav_store;

/* A request for a path on the server, not yet encoded. */
struct request *store_request(const struct store *store, const char *method, const char *path);
/* `tag` is an ETag, in any of its spellings, or a date. */
void store_enter(struct store *store, const char *path, const char *size, const char *tag);
const char *store_version(struct arena *arena, const char *tag);

/* Builds the site, and makes the target's folder match it. */
void publish_files(struct publisher *publisher, const struct store_kind *kind);

#endif
