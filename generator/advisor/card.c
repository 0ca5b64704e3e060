#include "advisor/card.h"

#include "advisor/card_name.h"

/* People swap or drop these ("GTX 3060"), so leaving one out does not make a name less exact. */
#define OPTIONAL_WORDS "nvidia geforce rtx gtx gt tesla gpu generation"

enum { LONGEST_NAME = 256 };

/* How well one model answers to the name that was typed. */
struct likeness {
    size_t shared;   /* the model's words that were typed */
    bool exact;      /* none that matters was left out */
    size_t name_len; /* of the model's name, unless exact, without the words that were not typed */
};

static size_t first_number(const struct card_name *name) {
    size_t index = 0;
    while (index < name->count && !card_name_is_number(name, index))
        index++;
    return index;
}

/* Each suffix that was typed must be the model's: there is no 3060 SUPER. */
static bool suffixes_agree(const struct card_name *typed, size_t number,
                           const struct card_name *model) {
    for (size_t i = card_name_suffixes(typed, number); i > 0; i--) {
        struct span suffix = card_name_word(typed, number + i);
        bool means_laptop = span_is(suffix, "m") && card_name_has(model, span_of("laptop"));
        if (!means_laptop && !card_name_has(model, suffix))
            return false;
    }
    return true;
}

/* A quick test that spares reading nearly every model's name into words. */
static bool may_agree(const struct card_name *typed, struct span name) {
    size_t start = 0;
    while (start < name.len && !ascii_is_digit(name.data[start]))
        start++;
    size_t end = start;
    while (end < name.len && ascii_is_digit(name.data[end]))
        end++;
    return start == end || card_name_has(typed, span_slice(name, start, end));
}

static bool numbers_agree(const struct card_name *typed, const struct card_name *model) {
    if (card_name_has(model, span_of("titan")))
        return card_name_has(typed, span_of("titan"));
    size_t number = first_number(model);
    struct span prefix = card_name_prefix(model, number);
    for (size_t i = 0; i < typed->count; i++)
        if (span_equal(card_name_word(typed, i), card_name_word(model, number)) &&
            (span_equal(card_name_prefix(typed, i), prefix) ||
             (!prefix.data && !typed->word[i].glued)) &&
            suffixes_agree(typed, i, model))
            return true;
    return false;
}

static struct likeness likeness_of(const struct card_name *typed, const struct card_name *model) {
    struct likeness likeness = {.exact = true};
    size_t number = first_number(model);
    for (size_t i = 0; i < model->count; i++) {
        struct span word = card_name_word(model, i);
        /* RTX is optional elsewhere, but it is all that sets the TITAN RTX apart. */
        bool optional = span_is_one_of(word, OPTIONAL_WORDS) &&
                        (number < model->count || !span_is(word, "rtx"));
        /* Counted, because the M2000M has one M more than the M2000. */
        bool was_typed = card_name_count(typed, word) >= card_name_count(model, word);
        likeness.shared += was_typed && !optional;
        likeness.exact &= was_typed || optional;
    }
    size_t last = number + card_name_suffixes(model, number);
    while (last > number && last < model->count &&
           !card_name_has(typed, card_name_word(model, last)))
        last--;
    likeness.name_len = likeness.exact || last >= model->count ? SIZE_MAX : model->word[last].end;
    return likeness;
}

static int compare_likeness(struct likeness a, struct likeness b) {
    if (a.shared != b.shared)
        return a.shared > b.shared ? 1 : -1;
    return (int)a.exact - (int)b.exact;
}

/* Of two chips sold under one name the list has the older first, and that is the safe answer. */
static enum card_status find_model(struct known models, const struct card_name *typed,
                                   struct card *out) {
    struct likeness best = {0};
    struct span best_name = {0};
    for (size_t i = 0, count = known_count(models); i < count; i++) {
        struct span name = known_text(known_at(models, i), "id");
        if (!may_agree(typed, name))
            continue;
        struct card_name model;
        card_name_read(name, &model);
        if (!numbers_agree(typed, &model))
            continue;
        struct likeness likeness = likeness_of(typed, &model);
        struct span capability = known_text(known_at(models, i), "capability");
        int order = best_name.data ? compare_likeness(likeness, best) : 1;
        if (order > 0) {
            best = likeness;
            best_name = name;
            *out = (struct card){CARD_NVIDIA, span_slice(name, 0, best.name_len), capability};
        } else if (order == 0 && !best.exact && !out->rival.data &&
                   !span_equal(capability, out->capability)) {
            out->name = best_name;
            out->rival = name;
        }
    }
    if (!best_name.data)
        return CARD_UNKNOWN;
    return out->rival.data ? CARD_AMBIGUOUS : CARD_FOUND;
}

/* "sm_86", "8.6" and "compute capability 8.6". */
static bool find_capability(struct known architectures, struct span text, struct card *out) {
    bool sm = span_skip(&text, "sm_") || span_skip(&text, "sm");
    span_skip(&text, "compute capability ");
    for (size_t i = 0; i < known_count(architectures); i++) {
        struct span capability = known_text(known_at(architectures, i), "id");
        struct span minor = capability;
        struct span major = span_split(&minor, '.');
        bool undotted = span_equal(span_slice(text, 0, major.len), major) &&
                        span_equal(span_slice(text, major.len, text.len), minor);
        if (span_equal(text, capability) || (sm && undotted)) {
            *out = (struct card){CARD_NVIDIA, .capability = capability};
            return true;
        }
    }
    return false;
}

static bool is_apple_chip(const struct card_name *typed) {
    return span_is(card_name_word(typed, 0), "m") && card_name_is_number(typed, 1) &&
           typed->word[1].len == 1;
}

static bool mentions(struct span text, const char *words) {
    for (struct span rest = span_of(words); rest.len > 0;)
        if (span_find(text, span_split(&rest, ' ')))
            return true;
    return false;
}

/* In this order, because a laptop's description may name its Intel chip beside its real card. */
static const struct {
    enum card_vendor vendor;
    const char *name, *words, *chinese;
} vendors[] = {
    {CARD_NVIDIA, NULL, "nvidia geforce rtx gtx quadro tesla titan", "英伟达 N卡"},
    {CARD_AMD, "AMD", "amd radeon ati rx vega firepro instinct ryzen xt xtx", "A卡 锐龙"},
    {CARD_INTEL, "Intel", "intel iris uhd arc", "英特尔"},
    {CARD_APPLE, "Apple", "apple", "苹果"},
    {CARD_OTHER, NULL, "adreno mali qualcomm mtt integrated other", "核显 集显 集成显卡 摩尔线程"},
};

static struct card find_vendor(struct span text, const struct card_name *typed) {
    for (size_t i = 0; i < COUNT(vendors); i++)
        if (card_name_has_one_of(typed, vendors[i].words) || mentions(text, vendors[i].chinese) ||
            (vendors[i].vendor == CARD_APPLE && is_apple_chip(typed)))
            return (struct card){vendors[i].vendor, span_of(vendors[i].name)};
    return (struct card){CARD_UNSTATED};
}

/* Firefox reports one model for a whole class of cards, and adds "or similar". */
static bool names_no_model(const struct card_name *typed) {
    if (card_name_has(typed, span_of("similar")))
        return true;
    for (size_t i = 0; i < typed->count; i++)
        if (!span_is_one_of(card_name_word(typed, i), OPTIONAL_WORDS " quadro n card graphics"))
            return false;
    return true;
}

enum card_status card_find(struct known knowledge, struct span name, struct card *out) {
    name = span_trim(name);
    *out = (struct card){name.len > 0 ? CARD_NONE : CARD_UNSTATED};
    if (name.len == 0 || span_is_one_of(name, "none no cpu 无 没有"))
        return CARD_FOUND;
    if (name.len > LONGEST_NAME)
        return CARD_UNKNOWN;
    if (find_capability(known_get(knowledge, "architectures"), name, out))
        return CARD_FOUND;
    struct card_name typed;
    card_name_read(name, &typed);
    *out = find_vendor(name, &typed);
    if (out->vendor == CARD_NVIDIA ? names_no_model(&typed) : out->vendor != CARD_UNSTATED)
        return CARD_FOUND;
    return find_model(known_get(knowledge, "gpus"), &typed, out);
}
