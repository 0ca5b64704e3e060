/* Files that come from a plain address. A partial one waits in the cache, and is taken up again. */
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "tfguide/base/file.h"
#include "tfguide/ship/kit/kit.h"
#include "tfguide/ship/transfer.h"

enum { HTTP_PARTIAL = 206, HTTP_BAD_RANGE = 416 };

struct download {
    struct transfer transfer;
    struct transfer_queue *queue;
    struct kit *kit;
    struct kit_file *file;
    const char *partial;
    int descriptor;
    int64_t held, most_held;
    bool answered; /* this attempt's body has begun */
    bool pieced;   /* what is held came from more than one answer */
    bool restarted;
    int write_error;
};

static size_t receive(char *bytes, size_t size, size_t count, void *context) {
    struct download *download = context;
    long status = 0;
    curl_easy_getinfo(download->transfer.handle, CURLINFO_RESPONSE_CODE, &status);
    if (!download->answered && status != HTTP_PARTIAL) /* the server starts from the beginning */
        download->held = 0;
    bool ready = download->answered || ftruncate(download->descriptor, download->held) == 0;
    if (!download->answered)
        download->pieced = download->held > 0;
    download->answered = true;
    download->held += (int64_t)(size * count);
    errno = download->held > FAT32_LARGEST_FILE ? EFBIG : errno;
    if (!ready || download->held > FAT32_LARGEST_FILE ||
        !file_write_all(download->descriptor, bytes, size * count)) {
        download->write_error = errno;
        return 0;
    }
    if (download->held > download->most_held) {
        download->most_held = download->held;
        download->transfer.attempts = 0;
    }
    return size * count;
}

static bool prepare_head(struct transfer *transfer) {
    curl_easy_setopt(transfer->handle, CURLOPT_FOLLOWLOCATION, 1L);
    curl_easy_setopt(transfer->handle, CURLOPT_NOBODY, 1L);
    return true;
}

static bool prepare_get(struct transfer *transfer) {
    struct download *download = transfer->context;
    if (download->descriptor < 0)
        download->descriptor =
            open(download->partial, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (download->descriptor < 0) {
        download->write_error = errno;
        return false;
    }
    download->held = lseek(download->descriptor, 0, SEEK_END);
    download->pieced = download->held > 0;
    download->answered = false;
    /* Unlike CURLOPT_RESUME_FROM, this also accepts a server that sends the whole file. */
    if (download->held)
        curl_easy_setopt(transfer->handle, CURLOPT_RANGE,
                         arena_format(download->kit->arena, "%lld-", (long long)download->held));
    curl_easy_setopt(transfer->handle, CURLOPT_FOLLOWLOCATION, 1L);
    curl_easy_setopt(transfer->handle, CURLOPT_FAILONERROR, 1L);
    curl_easy_setopt(transfer->handle, CURLOPT_MAXFILESIZE_LARGE, (curl_off_t)FAT32_LARGEST_FILE);
    curl_easy_setopt(transfer->handle, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(transfer->handle, CURLOPT_WRITEDATA, download);
    return true;
}

static void finish_get(struct transfer *transfer) {
    struct download *download = transfer->context;
    struct kit *kit = download->kit;
    const struct place place = {download->file->path};
    if (download->descriptor >= 0)
        close(download->descriptor);
    download->descriptor = -1;
    if (download->write_error) {
        errno = download->write_error;
        report_errno(kit->diagnostics, download->partial, "write it");
    } else if (!transfer_succeeded(transfer) &&
               !(transfer->status == HTTP_BAD_RANGE && download->held)) {
        report_hint(report_error(kit->diagnostics, place, "cannot fetch %s: %s", transfer->url,
                                 transfer_failure(transfer)),
                    "run the same command again to go on; see also --proxy and --download-mirror");
    } else if (cache_admit(kit, download->file, download->partial)) {
        return;
    } else if (download->pieced && !download->restarted) {
        download->restarted = true; /* the first piece may be of another edition of the file */
        download->most_held = 0;
        transfer_add(download->queue, transfer);
    } else {
        report_hint(report_error(kit->diagnostics, place, "wrong hash: %s is not the expected file",
                                 transfer->url),
                    "its SHA-256 must be %s; the download was discarded", download->file->sha256);
    }
}

static void finish_head(struct transfer *transfer) {
    struct download *download = transfer->context;
    curl_off_t size = -1;
    if (transfer_succeeded(transfer))
        curl_easy_getinfo(transfer->handle, CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &size);
    download->file->size = size;
}

static void run(struct kit *kit, struct transfer_queue *queue, struct transfer model) {
    struct table queued = {0};
    for (size_t i = 0; i < kit->file_count; i++) {
        struct kit_file *file = kit->files[i];
        if (!is_missing(file, FROM_URL) || table_set(kit->arena, &queued, file->sha256, file))
            continue;
        struct download *download = arena_alloc(kit->arena, sizeof *download);
        *download = (struct download){
            model, queue, kit, file, arena_format(kit->arena, "%s.part", cache_path(kit, file)),
            -1};
        download->transfer.url = file->address;
        download->transfer.context = download;
        transfer_add(queue, &download->transfer);
    }
    transfer_run(queue);
    transfer_queue_close(queue);
}

void downloads_fetch(struct kit *kit) {
    struct transfer_queue queue = {.label = "Downloading", .attempts = 5};
    run(kit, &queue, (struct transfer){.prepare = prepare_get, .finish = finish_get});
    if (kit_sound(kit))
        cache_look_up(kit); /* for a file that is wanted under two names */
}

void downloads_measure(struct kit *kit) {
    struct transfer_queue queue = {.attempts = 1, .stall_seconds = 10};
    run(kit, &queue, (struct transfer){.prepare = prepare_head, .finish = finish_head});
}
