/* Zip files. */
#ifndef TFGUIDE_SHIP_ARCHIVE_H
#define TFGUIDE_SHIP_ARCHIVE_H

#include "tfguide/base/node.h"

/* `files` maps each name in the archive to the file that it is read from. The same files give the
 * same bytes. The archive appears whole or not at all; failure is reported. Files whose
 * names start with `scratch` are left for the caller to remove. */
bool archive_write(struct diagnostics *diagnostics, const char *path, const struct node *files,
                   const char *comment, const char *scratch);
/* Whether the file is a zip with this comment. */
bool archive_has_comment(const char *path, const char *comment);

#endif
