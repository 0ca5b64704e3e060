#include "advisor/plan.h"
#include "tfcheck/answering.h"
#include "tfcheck/commands.h"
#include "tfcheck/probe/machine.h"

#define USAGE "advisor.plan_usage"

/* Whoever names a driver or a CUDA means an NVIDIA card, even if this machine has another. */
static void add_this_machine(struct setup_request *request) {
    struct span *field = request->field;
    bool implies_nvidia =
        !field[SETUP_GPU].len && (field[SETUP_DRIVER].len > 0 || field[SETUP_CUDA].len > 0);
    machine_describe(request);
    if (implies_nvidia && !field[SETUP_CAPABILITY].len)
        field[SETUP_GPU] = (struct span){0};
    if (!field[SETUP_SHELL].len)
        field[SETUP_SHELL] = span_of(os_shell());
}

static int answer(const struct setup_request *request, bool json) {
    struct plan plan;
    struct writer out = writer_on(allocate(PLAN_ANSWER_SIZE), PLAN_ANSWER_SIZE);
    plan_make(guide()->knowledge, request, &plan);
    if (json)
        plan_write_json(&out, guide(), NULL, &plan);
    else
        plan_write_text(&out, guide(), &plan);
    writer_text(&out, json ? "\n" : "");
    if (json)
        print_json(out.data);
    else
        os_print(plan.setup.complaint ? stderr : stdout, out.data);
    if (plan.setup.complaint)
        return STATUS_USAGE;
    return plan.fits ? STATUS_FINE : STATUS_PROBLEM;
}

int plan_command(int argc, char **argv) {
    struct setup_request request = {0};
    bool json = false;
    for (int i = 0; i < argc; i++) {
        enum setup_field field = setup_field_named(span_of(str_after(argv[i], "--")));
        if (asks_for_help(argv[i])) {
            print_message(stdout, USAGE, NULL);
            return STATUS_FINE;
        }
        if (str_equal(argv[i], "--json"))
            json = true;
        else if (str_equal(argv[i], "--no-avx"))
            request.field[SETUP_AVX] = span_of("no");
        else if (field == SETUP_FIELDS)
            return refuse_argument("advisor.unknown_argument", argv[i], USAGE);
        else if (i + 1 == argc || str_after(argv[i + 1], "--"))
            return refuse_argument("advisor.missing_value", argv[i], USAGE);
        else
            request.field[field] = span_of(argv[++i]);
    }
    if (!request.field[SETUP_OS].len)
        add_this_machine(&request);
    return answer(&request, json);
}
