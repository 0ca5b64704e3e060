#include "advisor/pasted.h"

enum { LONGEST_PASTE = 64 << 10, LONGEST_GAP = 4 };

/* The first dotted number that closely follows the label. */
static struct span number_after(struct span text, const char *label) {
    for (size_t end; (end = span_find_end(text, label)) > 0;) {
        text = span_slice(text, end, text.len);
        for (size_t gap = 0; gap <= LONGEST_GAP && gap < text.len; gap++) {
            struct version version;
            size_t len = version_scan(text.data + gap, text.len - gap, &version);
            if (len > 0 && version.count > 1)
                return span_slice(text, gap, gap + len);
            if (len > 0 || ascii_is_letter(text.data[gap]))
                break;
        }
    }
    return (struct span){0};
}

static struct span driver_in(struct span text) {
    static const char *const labels[] = {"Driver Version", "KMD Version", "NVIDIA-SMI"};
    struct span driver = {0};
    for (size_t i = 0; i < COUNT(labels) && !driver.data; i++)
        driver = number_after(text, labels[i]);
    return driver;
}

/* What follows the first words of one of tfcheck's messages, in either language; else absent. */
static struct span after_message(struct known knowledge, struct span text, const char *key) {
    struct known languages = known_get(known_get(knowledge, "strings"), key);
    for (size_t i = 0; i < known_count(languages); i++) {
        struct span pattern = known_text(known_at(languages, i), "");
        size_t end = span_find(text, span_split(&pattern, '{'));
        if (end > 0)
            return span_slice(text, end, text.len);
    }
    return (struct span){0};
}

static void read_checklist(struct known knowledge, struct span text,
                           struct setup_request *request) {
    struct span layer = after_message(
        knowledge, span_slice(text, span_find_end(text, " 3/"), text.len), "tfcheck.driver");
    struct version driver;
    size_t len = version_scan(layer.data, layer.len, &driver);
    if (len > 0 && driver.part[0] >= 100 && !request->field[SETUP_DRIVER].data)
        request->field[SETUP_DRIVER] = span_slice(layer, 0, len);
    if (after_message(knowledge, text, "tfcheck.no_avx").data)
        request->field[SETUP_AVX] = span_of("no");
    if (after_message(knowledge, text, "tfcheck.card_none").data)
        request->field[SETUP_GPU] = span_of("none");
    if (after_message(knowledge, text, "tfcheck.card_amd").data)
        request->field[SETUP_GPU] = span_of("AMD");
}

/* Under WSL2 the tool is a Linux build, numbered apart from the Windows driver that it reports. */
static const char *system_in(struct span text) {
    struct span tool = number_after(text, "NVIDIA-SMI");
    if (span_find_end(text, "Persistence-M"))
        return tool.data && !span_equal(tool, driver_in(text)) ? "wsl2" : "linux";
    if (span_find_end(text, "WDDM") || span_find_end(text, "Driver-Model"))
        return "windows";
    struct span first_layer =
        span_slice(text, span_find_end(text, " 1/"), span_find_end(text, " 2/"));
    if (span_find_end(first_layer, "glibc"))
        return span_find_end(first_layer, "WSL") ? "wsl2" : "linux";
    if (span_find_end(first_layer, "Windows 7"))
        return "windows7";
    return span_find_end(first_layer, "Windows") ? "windows" : NULL;
}

/* A row of the table starts "|   0  NAME"; elsewhere only a line with a brand names a card. */
static struct span card_cell(struct span line) {
    line = span_trim(line);
    if (!span_skip(&line, "|")) {
        bool branded = span_find_end(line, "GeForce") || span_find_end(line, "NVIDIA ") ||
                       span_find_end(line, "Tesla") || span_find_end(line, "Quadro");
        return branded ? line : (struct span){0};
    }
    struct span cell = span_trim(span_split(&line, '|'));
    struct span index = span_split(&cell, ' ');
    bool is_row = index.len > 0 && index.len <= 2 && ascii_is_digit(index.data[0]) &&
                  span_find_end(line, ":");
    return is_row ? cell : (struct span){0};
}

struct setup_request pasted_machine(struct known knowledge, struct span text) {
    text = span_slice(text, 0, LONGEST_PASTE);
    struct setup_request request = {{
        [SETUP_OS] = span_of(system_in(text)),
        [SETUP_DRIVER] = driver_in(text),
        [SETUP_GLIBC] = number_after(text, "glibc"),
    }};
    read_checklist(knowledge, text, &request);
    /* Older tables cut the name short; the maker is known all the same. */
    if (request.field[SETUP_DRIVER].data)
        request.field[SETUP_GPU] = span_of("NVIDIA");
    for (struct span rest = text; rest.len > 0;) {
        struct card card;
        if (card_find(knowledge, card_cell(span_split(&rest, '\n')), &card) == CARD_FOUND &&
            card.capability.data && card.name.data) {
            request.field[SETUP_GPU] = card.name;
            break;
        }
    }
    return request;
}
