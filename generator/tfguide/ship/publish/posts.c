/* Brings a blog up to date, one post at a time. The ledger has each post's id, and a digest of the
 * post as the blog stored it, which need not be as it was sent. */
#include <unistd.h>

#include "tfguide/ship/publish/blog.h"
#include "tfguide/ship/publish/mark.h"
#include "tfguide/ship/publish/selection.h"

enum { CREATION_ATTEMPTS = 3 };

struct posting {
    struct publisher *publisher;
    const struct blog_kind *kind;
    struct blog blog;
    bool is_listed;
    struct table by_mark, unmarked_by_title; /* the ids of the blog's posts, once it is listed */
    size_t created, updated, unchanged, deleted;
};

static void list_once(struct posting *posting) {
    struct arena *arena = posting->publisher->arena;
    if (posting->is_listed)
        return;
    posting->is_listed = true;
    posting->by_mark = posting->unmarked_by_title = (struct table){0};
    NODE_EACH (post, posting->kind->list(&posting->blog)) {
        const char *name = mark_read(arena, post).name, *title = node_text(post, "title");
        if (name && !table_get(&posting->by_mark, name))
            table_set(arena, &posting->by_mark, name, node_text(post, "id"));
        else if (!name && title)
            table_set(arena, &posting->unmarked_by_title, title, node_text(post, "id"));
    }
}

/* The post with the page's mark or, failing that, one with its title and no mark. */
static const char *search(struct posting *posting, const char *key, const struct node *wanted) {
    list_once(posting);
    const char *id = table_get(&posting->by_mark, mark_name(posting->publisher->arena, key));
    return id ? id : table_get(&posting->unmarked_by_title, node_text(wanted, "title"));
}

/* The page's post as it is now; NULL when the blog has none. */
static const struct node *find(struct posting *posting, const char *key,
                               const struct node *wanted) {
    const char *id = node_text(ledger_get(&posting->publisher->ledger, key), "post");
    const struct node *post = id ? posting->kind->get(&posting->blog, id) : NULL;
    if (post)
        return post;
    id = search(posting, key, wanted);
    return id ? posting->kind->get(&posting->blog, id) : NULL;
}

/* The ledger knows best, unless it has not seen the version that the mark stands for. */
static bool is_untouched(struct publisher *publisher, const char *key, const struct node *post) {
    const struct node *known = ledger_get(&publisher->ledger, key);
    struct mark mark = mark_read(publisher->arena, post);
    if (node_is(post, "status", "trash"))
        return false;
    if (node_is(known, "stored", post_digest(publisher->arena, post)))
        return true;
    return (!node_is(known, "sent", mark.digest) || node_is(known, "stored", "")) &&
           mark.is_intact && strcmp(mark.name, mark_name(publisher->arena, key)) == 0;
}

/* cnblogs does not tell a post's status, so there the last one that was sent counts. */
static const char *status_of(const struct publisher *publisher, const char *key,
                             const struct node *post) {
    const char *status = node_text(post, "status");
    if (post && !status)
        status = node_text(ledger_get(&publisher->ledger, key), "status");
    return status && strcmp(status, "trash") != 0 ? status : "draft";
}

/* `sent` is the post that tfguide made, and `stored` the same as the blog has it, if known. */
static void record(struct publisher *publisher, const char *key, const char *id,
                   const struct node *sent, const struct node *stored) {
    ledger_put(&publisher->ledger, key,
               (const char *[]){"post", id, "status", node_text(sent, "status"), "sent",
                                mark_read(publisher->arena, sent).digest, "stored",
                                stored ? post_digest(publisher->arena, stored) : "", NULL});
}

/* A server error leaves it open whether the post was made, so the blog is searched before a retry.
 */
static const char *save_once(struct posting *posting, const char *key, const struct node *post) {
    struct blog *blog = &posting->blog;
    const char *id = posting->kind->save(blog, post);
    for (unsigned attempt = 1; !id && blog->in_doubt; attempt++) {
        struct request *failed = blog->in_doubt;
        blog->in_doubt = NULL;
        sleep(attempt);
        posting->is_listed = false;
        id = search(posting, key, post);
        if (!id && attempt == CREATION_ATTEMPTS)
            request_fail(failed, "save a post", NULL);
        else if (!id && !posting->publisher->stopped)
            id = posting->kind->save(blog, post);
        buffer_free(&failed->answer);
    }
    return id;
}

static void save(struct posting *posting, const char *key, struct node *wanted,
                 const struct node *old) {
    struct publisher *publisher = posting->publisher;
    ++*(old ? &posting->updated : &posting->created);
    /* A namesake is this page's from now on, and not there for the next page of that title. */
    const char *title = node_text(wanted, "title");
    if (node_is(old, "id", table_get(&posting->unmarked_by_title, title)))
        table_set(publisher->arena, &posting->unmarked_by_title, title, NULL);
    if (publisher->dry_run) {
        printf("would %s %s (%s)\n", old ? "update" : "create", key, node_text(wanted, "status"));
        return;
    }
    node_set(publisher->arena, wanted, "id", node_get(old, "id"));
    node_set(publisher->arena, wanted, "fields", node_get(old, "fields"));
    const char *id = save_once(posting, key, wanted);
    if (!id)
        return;
    record(publisher, key, id, wanted, NULL);
    printf("%s %s (post %s, %s)\n", old ? "updated" : "created", key, login_censor(publisher, id),
           login_censor(publisher, node_text(wanted, "status")));
    record(publisher, key, id, wanted, posting->kind->get(&posting->blog, id));
}

static void report_touched(struct publisher *publisher, const char *key, const struct node *post,
                           bool is_in_the_way) {
    bool is_ours = mark_read(publisher->arena, post).name ||
                   node_is(ledger_get(&publisher->ledger, key), "post", node_text(post, "id"));
    const char *what = !is_ours ? "has the same title, but is not from tfguide"
                       : node_is(post, "status", "trash") ? "was moved to the bin"
                                                          : "was edited on the blog";
    const char *id = node_text(post, "id");
    report_hint((is_in_the_way ? report_error
                               : report_warning)(publisher->diagnostics, publisher->target->place,
                                                 "%s: post %s %s, and is left as it is", key,
                                                 login_censor(publisher, id ? id : ""), what),
                "copy what you want to keep from it, then give this page with --overwrite");
}

static void publish_one(struct posting *posting, const char *key, struct node *wanted) {
    struct publisher *publisher = posting->publisher;
    struct arena *arena = publisher->arena;
    const struct node *old = find(posting, key, wanted);
    const struct node *known = ledger_get(&publisher->ledger, key);
    if (publisher->stopped)
        return;
    const char *status = status_of(publisher, key, old), *had = mark_read(arena, old).digest;
    node_set_text(arena, wanted, "status",
                  node_flag(publisher->options, "public") ? "publish" : status);
    if (!had && node_is(known, "post", node_text(old, "id")))
        had = node_text(known, "sent");
    bool is_current = had && strcmp(had, mark_read(arena, wanted).digest) == 0 &&
                      node_is(wanted, "status", status);
    bool is_touched = old && !is_untouched(publisher, key, old);
    if (is_touched && !publisher->overwrites) {
        report_touched(publisher, key, old, !is_current);
        posting->unchanged++;
    } else if (is_touched || !is_current) {
        save(posting, key, wanted, old);
    } else {
        if (node_text(old, "id"))
            record(publisher, key, node_text(old, "id"), wanted, old);
        posting->unchanged++;
    }
}

static void delete_one(struct posting *posting, const char *key, const char *id) {
    struct publisher *publisher = posting->publisher;
    const struct node *post = posting->kind->get(&posting->blog, id);
    if (post && is_untouched(publisher, key, post)) {
        if (!publisher->dry_run && !posting->kind->remove(&posting->blog, id))
            return;
        printf("%s %s\n", publisher->dry_run ? "would delete" : "deleted", key);
        posting->deleted++;
    } else if (post) {
        printf("left %s: it was changed on the blog\n", key);
    }
    if (!publisher->stopped)
        ledger_forget(&publisher->ledger, key);
}

void publish_posts(struct publisher *publisher, const struct blog_kind *kind) {
    struct posting posting = {publisher, kind, {publisher}};
    const struct node *posts = selection_render(publisher, kind->platform);
    if (publisher->diagnostics->errors)
        return;
    for (size_t i = 0; i < posts->count && !publisher->stopped; i++)
        publish_one(&posting, node_name_at(posts, i), node_at(posts, i));
    NODE_EACH (old, publisher->deletes ? ledger_all(&publisher->ledger) : NULL)
        if (!node_get(posts, node_text(old, "id")) && node_text(old, "post"))
            delete_one(&posting, node_text(old, "id"), node_text(old, "post"));
    if (!publisher->stopped)
        printf("%s \"%s\": %zu created, %zu updated, %zu unchanged, %zu deleted.\n",
               publisher->dry_run ? "Dry run for" : "Published to", publisher->id, posting.created,
               posting.updated, posting.unchanged, posting.deleted);
}
