/* Fuzzes the knowledge file's reader behind the checksum. The first byte chooses a sound file, the
 * second the question; the rest are changes to the file, each two bytes of offset and a new byte.
 */
#include "built_knowledge.h"

enum { JSON = 1, PLAN = 2, WITH_CUDA = 4, WITH_RELEASE = 8 };
enum { CHANGE_SIZE = 3, MOST_CHANGES = 32 /* more leave nothing to read */ };

static const char sample_log[] =
    "tensorflow==2.5.0 python3.12 cublas64_11.dll \xD6\xD0\xCE\xC4\n"
    "Loaded runtime CuDNN library: 7.4.1 but source was compiled with: "
    "7.6.0 error ";

/* The sample, then the phrases of each entry's first rule, so that every entry matches. */
static struct span matching_log(struct known knowledge) {
    static char buffer[1024];
    struct writer out = writer_on(buffer, sizeof buffer);
    out.len = sizeof sample_log - 1;
    memcpy(buffer, sample_log, out.len); /* the writer would mend its GBK */
    struct known entries = known_get(knowledge, "entries");
    for (size_t i = 0; i < known_count(entries); i++) {
        struct known rule = known_at(known_get(known_at(entries, i), "match"), 0);
        writer_known(&out, NULL, known_get(rule, "all"));
        writer_known(&out, NULL, known_at(known_get(rule, "any"), 0));
    }
    return writer_result(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct known unchecked;
    knowledge_open((struct span){(const char *)data, size}, &unchecked);
    if (size < 2 || size > 2 + CHANGE_SIZE * MOST_CHANGES)
        return 0;
    const struct known sound = knowledge_slice(data[0]);
    char *changed = memcpy(allocated(malloc(sound.size)), sound.file, sound.size);
    for (size_t at = 2; at + CHANGE_SIZE <= size; at += CHANGE_SIZE)
        changed[(data[at] | data[at + 1] << 8) % sound.size] = (char)data[at + 2];
    const struct advisor advisor = {{changed, sound.size, sound.ref}, "en"};
    const struct setup_request request = {{
        [SETUP_GPU] = known_text(known_at(known_get(sound, "gpus"), 0), "id"),
        [SETUP_CUDA] = span_of(data[1] & WITH_CUDA ? "11.8" : NULL),
        [SETUP_TENSORFLOW] = span_of(data[1] & WITH_RELEASE ? "2.3" : NULL),
    }};
    if (data[1] & PLAN)
        answer_request(&advisor, &request, data[1] & JSON);
    else
        answer_log(&advisor, matching_log(sound), data[1] & JSON);
    free(changed);
    return 0;
}
