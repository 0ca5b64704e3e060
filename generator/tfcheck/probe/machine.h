/* The hardware and the NVIDIA driver. Texts are NULL when unknown. */
#ifndef TFCHECK_PROBE_MACHINE_H
#define TFCHECK_PROBE_MACHINE_H

#include "advisor/setup.h"
#include "tfcheck/os/system.h"
#include "tfcheck/probe/cuda_errors.h"

enum { DRIVER_SECONDS = 20 }; /* for any one call; waking eight idle GPUs can take ten */

struct graphics_card {
    const char *vendor; /* "nvidia", "amd", "intel" or "other" */
    const char *pci;    /* "10de:2504" */
    const char *name;
    const char *capability;
    const char *module;
};

struct graphics_cards {
    struct graphics_card *items;
    size_t count;
};

/* How a series of driver calls ended. `call` is NULL if all succeeded. */
struct driver_failure {
    const char *call;
    enum ending ending; /* ENDED_EXIT: the call returned `code` */
    int code;
    const char *name; /* of the code, from the driver */
};

struct gpu {
    const char *name;
    const char *capability;
    long long memory; /* MiB */
    bool ran;         /* the kernel ran to its end */
    long long wrong;  /* cells that differ from the CPU's */
    struct driver_failure failure;
};

struct driver {
    const char *path; /* of the library; NULL if none loads */
    const char *load_error;
    const char *version;
    const char *library_version; /* Linux: from the library's file name */
    const char *cuda;            /* the highest that it runs */
    struct driver_failure failure;
    bool stuck; /* some call never returned: leave the driver alone */
    const char *log;
    struct {
        struct gpu *items;
        size_t count;
    } gpus;
};

struct machine {
    struct system system;
    struct graphics_cards cards;
    struct driver driver;
};

struct graphics_cards cards_probe(void);
bool has_nvidia_card(const struct machine *machine);

/* Loads the driver in a child, and runs the kernel on each GPU there. */
struct driver driver_probe(const struct system *system);

/* The machine as the planner takes it, with the GPU that offers most. */
struct setup_request machine_request(const struct machine *machine);

/* Probes this machine, and fills the fields of the request that are still empty. */
void machine_describe(struct setup_request *request);

#endif
