#include "tfguide/ship/mirror/mirror.h"

#include "tfguide/base/file.h"
#include "tfguide/render/build.h"
#include "tfguide/render/escape.h"
#include "tfguide/render/template.h"
#include "tfguide/ship/archive.h"
#include "tfguide/ship/commands.h"
#include "tfguide/ship/digest.h"
#include "tfguide/ship/json.h"

#define ZIP_NAME "tfguide-site.zip"
#define ZIP_FOLDER "tfguide-site/"
#define SUMS_NAME "SHA256SUMS"

struct mirror {
    const struct site *site;
    struct output *output;
    struct renderer *renderer;
    struct arena arena;
    struct buffer bytes;
};

static void add_bytes(struct mirror *mirror, const char *url) {
    output_add(mirror->output, url, &mirror->bytes);
    mirror->bytes.len = 0;
}

/* The template sees a language's home page as if it stood at `url`. */
static void render(struct mirror *mirror, const char *name, const struct node *args,
                   enum language language, const char *url) {
    struct page page = *site_page(mirror->site, SECTION_NAME, language);
    page.url = url;
    renderer_begin(mirror->renderer, &page);
    template_run(mirror->renderer, name, args, NULL, &mirror->bytes);
    add_bytes(mirror, url);
}

static const struct node *page_addresses(struct mirror *mirror) {
    struct node *addresses = node_new_list(&mirror->arena);
    for (size_t i = 0; i < mirror->site->page_count; i++) {
        const struct page *page = mirror->site->pages[i];
        struct buffer address = {0};
        if (page_is_search(page))
            continue;
        escape_text(&address, escape_url_path, page->url);
        node_append(&mirror->arena, addresses,
                    node_new_text(&mirror->arena, buffer_finish(&address, &mirror->arena)));
    }
    return addresses;
}

static void add_generated(struct mirror *mirror) {
    render(mirror, "mirror/sitemap.xml", page_addresses(mirror), ENGLISH, "sitemap.xml");
    render(mirror, "mirror/404.html", NULL, ENGLISH, "404.html");
    if (!mirror->site->facts)
        return;
    for (enum language language = 0; language < LANGUAGE_COUNT; language++)
        render(mirror, "mirror/feed.xml", NULL, language,
               arena_format(&mirror->arena, "%s/feed.xml", language_codes[language]));
    json_from_node(mirror_matrix(&mirror->arena, mirror->site->facts), &mirror->bytes);
    add_bytes(mirror, "matrix.json");
}

static void write_sum(struct mirror *mirror, const char *name, const char *file) {
    struct digest digest;
    if (digest_file(DIGEST_SHA256, file, &digest))
        buffer_format(&mirror->bytes, "%s  %s\n", digest.hex, name);
    else
        report_errno(mirror->site->diagnostics, file, "read it");
}

/* The zip holds the site and its checksums, and has a checksum file of its own beside it. */
static void add_zip(struct mirror *mirror) {
    struct arena *arena = &mirror->arena;
    const struct node *files = output_files(mirror->output, arena);
    for (size_t i = 0; i < files->count; i++)
        write_sum(mirror, node_name_at(files, i), node_at(files, i)->text);
    add_bytes(mirror, SUMS_NAME);

    struct node *members = node_new_map(arena);
    files = output_files(mirror->output, arena);
    for (size_t i = 0; i < files->count; i++)
        node_set(arena, members, arena_format(arena, ZIP_FOLDER "%s", node_name_at(files, i)),
                 node_at(files, i));
    const char *zip = output_scratch_file(mirror->output, arena);
    if (!archive_write(mirror->site->diagnostics, zip, members, "", zip) ||
        !file_load(mirror->site->diagnostics, zip, LARGEST_FILE, &mirror->bytes))
        return;
    add_bytes(mirror, ZIP_NAME);
    write_sum(mirror, ZIP_NAME, zip);
    add_bytes(mirror, ZIP_NAME ".sha256");
}

static void finish(const struct site *site, struct render_options options, struct output *output) {
    struct mirror mirror = {site, output, renderer_new(site, options)};
    add_generated(&mirror);
    if (output && !site->diagnostics->errors)
        add_zip(&mirror);
    renderer_free(mirror.renderer);
    buffer_free(&mirror.bytes);
    arena_free(&mirror.arena);
}

struct render_options mirror_options(const char *base_url) {
    return (struct render_options){.base_url = base_url, .finish = finish};
}

static enum exit_status run(const struct node *options) {
    if (!node_get(options, "base-url") || !node_get(options, "out"))
        return usage_error("build", "run this as tfguide build --base-url URL");
    return build_and_report(node_text(options, "content"),
                            mirror_options(node_text(options, "base-url")),
                            node_text(options, "out"));
}

const struct command mirror_command = {
    .name = "mirror",
    .summary = "The part of `tfguide build --base-url` that needs this program's libraries.",
    .options =
        (const struct command_option[]){
            CONTENT_OPTION, BASE_URL_OPTION, {"out", "DIR", "where the site goes"}, {0}},
    .run = run,
};
