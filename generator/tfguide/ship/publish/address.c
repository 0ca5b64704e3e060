#include <arpa/inet.h>

#include "advisor/text.h"
#include "tfguide/base/file.h"
#include "tfguide/ship/publish/publisher.h"

/* NULL when the address has no such part. */
static const char *part_of(struct arena *arena, CURLU *url, CURLUPart part) {
    char *text = NULL;
    curl_url_get(url, part, &text, 0);
    const char *copy = arena_text(arena, text);
    curl_free(text);
    return copy;
}

/* libcurl resolves localhost, and the names below it, to loopback without asking DNS. */
static bool is_loopback(const char *host) {
    struct in_addr address;
    if (inet_pton(AF_INET, host, &address) == 1)
        return ntohl(address.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
    return strcmp(host, "[::1]") == 0 || strcasecmp(host, "localhost") == 0 ||
           file_stem_length(host, ".localhost");
}

/* Returns what is wrong with it, or NULL. */
static const char *parse(struct arena *arena, CURLU *url, const char *text, struct address *out) {
    if (curl_url_set(url, CURLUPART_URL, text, 0) != CURLUE_OK)
        return "must look like https://example.org/folder/";
    const char *scheme = part_of(arena, url, CURLUPART_SCHEME);
    const char *port = part_of(arena, url, CURLUPART_PORT);
    out->host = part_of(arena, url, CURLUPART_HOST);
    out->path = part_of(arena, url, CURLUPART_PATH);
    out->is_plain = strcmp(scheme, "http") == 0;
    if (part_of(arena, url, CURLUPART_USER) || part_of(arena, url, CURLUPART_PASSWORD))
        return "must hold no user or password: those come from the environment or netrc";
    if (strpbrk(text, "?#"))
        return "must have no ? or # part";
    if (out->is_plain ? !is_loopback(out->host) : strcmp(scheme, "https") != 0)
        return "must start with https://, or the password would travel unencrypted";
    out->origin =
        arena_format(arena, "%s://%s%s%s", scheme, out->host, port ? ":" : "", port ? port : "");
    return NULL;
}

/* Without the blanks around it, and with those in a folder's name encoded. */
static const char *without_blanks(struct arena *arena, const char *text) {
    struct span trimmed = span_trim((struct span){text, strlen(text)});
    struct buffer url = {0};
    for (const char *at = trimmed.data; at < trimmed.data + trimmed.len; at++)
        buffer_format(&url, *at == ' ' ? "%%%02X" : "%c", *at);
    return buffer_finish(&url, arena);
}

/* The message does not quote the address, which may hold a password. */
bool address_load(struct publisher *publisher) {
    const struct node *setting = node_get(publisher->target, "url");
    CURLU *url = allocated(curl_url());
    const char *fault = parse(publisher->arena, url,
                              without_blanks(publisher->arena, setting->text), &publisher->address);
    curl_url_cleanup(url);
    if (fault)
        report_error(publisher->diagnostics, setting->place, "the url of \"%s\" %s", publisher->id,
                     fault);
    return !fault;
}
