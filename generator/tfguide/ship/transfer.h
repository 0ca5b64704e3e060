/* Runs HTTP transfers side by side on one thread, and retries those that may succeed later. */
#ifndef TFGUIDE_SHIP_TRANSFER_H
#define TFGUIDE_SHIP_TRANSFER_H

#include <curl/curl.h>
#include <stdbool.h>

#include "tfguide/base/arena.h"

/* Zero-initialise, and set the first group. It must stay in place until `finish` is called. */
struct transfer {
    const char *url;
    void *context;
    /* Before each attempt, on a new handle: sets the method, where the answer goes, and so on.
     * On false the transfer ends with CURLE_ABORTED_BY_CALLBACK. */
    bool (*prepare)(struct transfer *transfer);
    /* After the last attempt. It may queue transfers, this one too. */
    void (*finish)(struct transfer *transfer);
    bool once; /* sent again only after a 429, as a POST that creates something */

    CURL *handle; /* only during the two callbacks */
    CURLcode code;
    long status;  /* of HTTP; 0 without an answer */
    int attempts; /* a callback may set it to 0 after headway, to earn further retries */
    char error[CURL_ERROR_SIZE];

    struct transfer *next; /* the rest is the queue's */
    struct transfer_host *host;
    curl_off_t counted, *total;
};

/* Zero-initialise; a setting left at 0 takes the default in brackets. */
struct transfer_queue {
    int parallel;         /* [8] */
    int per_host;         /* [4] */
    int attempts;         /* [4] with pauses of 1/4 s, doubled each time, or as Retry-After says */
    int stall_seconds;    /* [30] without a connection, or without a byte */
    int patience_seconds; /* [120] a longer Retry-After ends the transfer instead */
    double pause_seconds; /* [0] between the starts of two requests to one host */
    const char *proxy;    /* [the environment's] */
    const char *label;    /* [no progress line] such as "Downloading"; shown on a terminal only */

    struct arena arena; /* the rest is the queue's */
    CURLM *multi;
    struct transfer_host *hosts;
    size_t added, ended, running;
    curl_off_t bytes;
};

void transfer_add(struct transfer_queue *queue, struct transfer *transfer);
/* Returns when all have finished. The queue can then be filled again, and keeps its connections. */
void transfer_run(struct transfer_queue *queue);
void transfer_queue_close(struct transfer_queue *queue);

/* Whether it ended with a status of 2xx. */
bool transfer_succeeded(const struct transfer *transfer);
/* Why it did not, such as "HTTP status 404". The text lives in the transfer. */
const char *transfer_failure(struct transfer *transfer);

#endif
