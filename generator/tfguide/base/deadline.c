#include "tfguide/base/deadline.h"

#include <pthread.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "tfguide/base/file.h"

/* A thread's timer always runs, and a deadline counts its ticks, so starting one needs no system
 * call. The first tick may come at once, and does not count. */
enum {
    TICKS_PER_SECOND = 10,
    TICK_NANOSECONDS = 1000 * 1000 * 1000 / TICKS_PER_SECOND,
    TICKS_ALLOWED = DEADLINE_SECONDS * TICKS_PER_SECOND + 1,
    TICKS_OF_GRACE = 4,
};

static _Thread_local struct deadline *volatile current;
static _Thread_local volatile sig_atomic_t ticks;
static _Thread_local timer_t timer;
static pthread_key_t timer_owner;

static void on_tick(int signal_number) {
    static const char message[] =
        ":1:1: error: takes longer than the limit of 1 s\n"
        "  hint: look for an endless loop, a slow pattern or very many faults\n";
    (void)signal_number;
    const struct deadline *late = current;
    if (!late || ++ticks < TICKS_ALLOWED)
        return;
    if (ticks == TICKS_ALLOWED + TICKS_OF_GRACE) {
        file_write_all(STDERR_FILENO, late->file, strlen(late->file));
        file_write_all(STDERR_FILENO, message, sizeof message - 1);
        _exit(EXIT_PROBLEM);
    }
    if (late->action)
        late->action(late->context);
}

static void delete_timer(void *owned) {
    timer_delete(*(timer_t *)owned);
}

static void prepare_process(void) {
    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = on_tick, .sa_flags = SA_RESTART}, NULL);
    pthread_key_create(&timer_owner, delete_timer);
}

static void start_ticking(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, prepare_process);
    if (pthread_getspecific(timer_owner))
        return;
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGVTALRM};
    event._sigev_un._tid = gettid();
    if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) != 0)
        return;
    pthread_setspecific(timer_owner, &timer);
    const struct timespec tick = {.tv_nsec = TICK_NANOSECONDS};
    timer_settime(timer, 0, &(struct itimerspec){tick, tick}, NULL);
}

void deadline_start(struct deadline *deadline) {
    deadline->outer = current;
    if (!deadline->outer) {
        start_ticking();
        ticks = 0;
    }
    current = deadline;
    if (deadline_passed() && deadline->action)
        deadline->action(deadline->context);
}

bool deadline_passed(void) {
    return current && ticks >= TICKS_ALLOWED;
}

void deadline_end(struct deadline *deadline) {
    current = deadline->outer;
}
