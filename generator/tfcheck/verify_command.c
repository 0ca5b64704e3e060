#include "tfcheck/answering.h"
#include "tfcheck/commands.h"
#include "tfcheck/verify/verify.h"

int verify_command(int argc, char **argv) {
    struct media media;
    if (argc == 1 && asks_for_help(argv[0])) {
        tell("verify_usage", NULL);
        return STATUS_FINE;
    }
    if (argc != 1 || !*argv[0] || str_after(argv[0], "--")) {
        complain("verify_usage", NULL);
        return STATUS_USAGE;
    }
    return media_open(argv[0], &media) && media_verify(&media) ? STATUS_FINE : STATUS_PROBLEM;
}
