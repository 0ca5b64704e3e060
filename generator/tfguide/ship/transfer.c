#include "tfguide/ship/transfer.h"

#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { POLL_MILLISECONDS = 50, LONGEST_PAUSE_SECONDS = 120, MOST_REDIRECTS = 10 };
static const double FIRST_PAUSE_SECONDS = 0.25, PROGRESS_SECONDS = 0.2;

struct transfer_host {
    const char *name;
    struct transfer *first, **last; /* those that wait */
    int running;
    double due; /* of its next request */
    struct transfer_host *next;
};

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static int or_default(int setting, int usual) {
    return setting ? setting : usual;
}

static struct transfer_host *host_of(struct transfer_queue *queue, const char *url) {
    const char *scheme_end = strstr(url, "//");
    const char *name = scheme_end ? scheme_end + 2 : url;
    size_t len = strcspn(name, "/?#");
    struct transfer_host **at = &queue->hosts;
    for (; *at; at = &(*at)->next)
        if (strncmp((*at)->name, name, len) == 0 && !(*at)->name[len])
            return *at;
    *at = arena_alloc(&queue->arena, sizeof **at);
    (*at)->name = arena_copy(&queue->arena, name, len);
    (*at)->last = &(*at)->first;
    return *at;
}

void transfer_add(struct transfer_queue *queue, struct transfer *transfer) {
    transfer->host = host_of(queue, transfer->url);
    transfer->next = NULL;
    transfer->attempts = 0;
    *transfer->host->last = transfer;
    transfer->host->last = &transfer->next;
    queue->added++;
}

static curl_off_t retry_after(const struct transfer *transfer) {
    curl_off_t seconds = 0;
    curl_easy_getinfo(transfer->handle, CURLINFO_RETRY_AFTER, &seconds);
    return seconds;
}

/* At the front, so that a host that asks for a pause gets no other request meanwhile. */
static void wait_for_retry(struct transfer *transfer) {
    curl_off_t asked = retry_after(transfer);
    double pause =
        asked > 0 ? (double)asked : FIRST_PAUSE_SECONDS * (1 << (transfer->attempts & 15)) / 2;
    double due = now() + (pause < LONGEST_PAUSE_SECONDS ? pause : LONGEST_PAUSE_SECONDS);
    struct transfer_host *host = transfer->host;
    host->due = due > host->due ? due : host->due;
    transfer->next = host->first;
    if (!host->first)
        host->last = &transfer->next;
    host->first = transfer;
}

static void set_defaults(const struct transfer_queue *queue, struct transfer *transfer) {
    CURL *handle = transfer->handle;
    long stall = or_default(queue->stall_seconds, 30);
    curl_easy_setopt(handle, CURLOPT_URL, transfer->url);
    curl_easy_setopt(handle, CURLOPT_PRIVATE, transfer);
    curl_easy_setopt(handle, CURLOPT_ERRORBUFFER, transfer->error);
    curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(handle, CURLOPT_REDIR_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(handle, CURLOPT_MAXREDIRS, (long)MOST_REDIRECTS);
    curl_easy_setopt(handle, CURLOPT_USERAGENT, "tfguide/" TFGUIDE_VERSION);
    curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, stall);
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_TIME, stall);
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(handle, CURLOPT_PROXY, queue->proxy);
    /* When a reused connection breaks, libcurl sends the request again unasked. */
    curl_easy_setopt(handle, CURLOPT_FRESH_CONNECT, (long)transfer->once);
}

static bool may_pass(const struct transfer *transfer) {
    static const long statuses[] = {408, 429, 500, 502, 503, 504};
    static const CURLcode codes[] = {CURLE_COULDNT_RESOLVE_HOST, CURLE_COULDNT_CONNECT,
                                     CURLE_PARTIAL_FILE,         CURLE_GOT_NOTHING,
                                     CURLE_OPERATION_TIMEDOUT,   CURLE_SSL_CONNECT_ERROR,
                                     CURLE_SEND_ERROR,           CURLE_RECV_ERROR,
                                     CURLE_HTTP2_STREAM,         CURLE_HTTP2};
    for (size_t i = 0; i < COUNT(statuses); i++)
        if (transfer->status == statuses[i])
            return true;
    for (size_t i = 0; i < COUNT(codes); i++)
        if (transfer->code == codes[i])
            return true;
    return false;
}

static void end_attempt(struct transfer_queue *queue, struct transfer *transfer, CURLcode code) {
    CURL *handle = transfer->handle;
    transfer->code = code;
    curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &transfer->status);
    if ((!transfer->once || transfer->status == 429) && may_pass(transfer) &&
        retry_after(transfer) <= or_default(queue->patience_seconds, LONGEST_PAUSE_SECONDS) &&
        transfer->attempts < or_default(queue->attempts, 4)) {
        wait_for_retry(transfer);
    } else {
        queue->ended++;
        transfer->finish(transfer);
    }
    curl_easy_setopt(handle, CURLOPT_ERRORBUFFER, NULL);
    curl_easy_setopt(handle, CURLOPT_NOPROGRESS, 1L);
    curl_easy_cleanup(handle);
}

static int count_bytes(void *context, curl_off_t to_get, curl_off_t got, curl_off_t to_send,
                       curl_off_t sent) {
    (void)to_get, (void)to_send;
    struct transfer *transfer = context;
    *transfer->total += got + sent - transfer->counted;
    transfer->counted = got + sent;
    return 0;
}

static void start_first(struct transfer_queue *queue, struct transfer_host *host) {
    struct transfer *transfer = host->first;
    host->first = transfer->next;
    if (!host->first)
        host->last = &host->first;
    transfer->handle = allocated(curl_easy_init());
    transfer->error[0] = '\0';
    transfer->attempts++;
    transfer->counted = 0;
    transfer->total = &queue->bytes;
    set_defaults(queue, transfer);
    curl_easy_setopt(transfer->handle, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(transfer->handle, CURLOPT_XFERINFOFUNCTION, count_bytes);
    curl_easy_setopt(transfer->handle, CURLOPT_XFERINFODATA, transfer);
    if (!transfer->prepare(transfer)) {
        end_attempt(queue, transfer, CURLE_ABORTED_BY_CALLBACK);
        return;
    }
    curl_multi_add_handle(queue->multi, transfer->handle);
    host->due = now() + queue->pause_seconds;
    host->running++;
    queue->running++;
}

static void start_due(struct transfer_queue *queue) {
    for (struct transfer_host *host = queue->hosts; host; host = host->next)
        while (host->first && host->due <= now() &&
               host->running < or_default(queue->per_host, 4) &&
               queue->running < (size_t)or_default(queue->parallel, 8))
            start_first(queue, host);
}

/* Returns whether any ended. */
static bool end_done(struct transfer_queue *queue) {
    bool any = false;
    int left = 0;
    for (CURLMsg *message; (message = curl_multi_info_read(queue->multi, &left)); any = true) {
        struct transfer *transfer = NULL;
        CURLcode code = message->data.result;
        curl_easy_getinfo(message->easy_handle, CURLINFO_PRIVATE, &transfer);
        curl_multi_remove_handle(queue->multi, transfer->handle);
        transfer->host->running--;
        queue->running--;
        end_attempt(queue, transfer, code);
    }
    return any;
}

void transfer_run(struct transfer_queue *queue) {
    if (!queue->multi) {
        curl_global_init(CURL_GLOBAL_DEFAULT);
        queue->multi = allocated(curl_multi_init());
    }
    bool shows_progress = queue->label && isatty(STDERR_FILENO);
    double started = now(), shown = started;
    while (queue->ended < queue->added) {
        int active = 0;
        start_due(queue);
        curl_multi_perform(queue->multi, &active);
        if (!end_done(queue) && queue->ended < queue->added)
            curl_multi_poll(queue->multi, NULL, 0, POLL_MILLISECONDS, NULL);
        if (shows_progress && now() - shown > PROGRESS_SECONDS) {
            shown = now();
            double megabytes = (double)queue->bytes / 1e6;
            fprintf(stderr, "\r%s: %zu of %zu done, %.1f MB, %.1f MB/s\033[K", queue->label,
                    queue->ended, queue->added, megabytes, megabytes / (shown - started));
        }
    }
    if (shown > started)
        fputs("\r\033[K", stderr);
    queue->added = queue->ended = 0;
    queue->bytes = 0;
}

void transfer_queue_close(struct transfer_queue *queue) {
    if (queue->multi) {
        curl_multi_cleanup(queue->multi);
        curl_global_cleanup();
    }
    arena_free(&queue->arena);
}

bool transfer_succeeded(const struct transfer *transfer) {
    return transfer->code == CURLE_OK && transfer->status / 100 == 2;
}

const char *transfer_failure(struct transfer *transfer) {
    if (transfer->code == CURLE_OK || transfer->code == CURLE_HTTP_RETURNED_ERROR)
        snprintf(transfer->error, sizeof transfer->error, "HTTP status %ld", transfer->status);
    return *transfer->error ? transfer->error : curl_easy_strerror(transfer->code);
}
