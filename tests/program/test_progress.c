#include "support/check.h"
#include "support/progress.h"

#include <poll.h>
#include <pty.h>
#include <unistd.h>

/* What a job writes where `ends` joins standard error to this test. A long one lasts until it has
 * written something. */
static const char *shown_by_job(int ends[2], bool is_long) {
    static char text[4096];
    int saved = dup(STDERR_FILENO);
    dup2(ends[1], STDERR_FILENO);
    progress *job = progress_start("levels/big\033.obj", "reading");
    progress_stage(job, "checking");
    progress_share(job, 0.25);
    if (is_long) poll(&(struct pollfd){ends[0], POLLIN, 0}, 1, job ? 60000 : 700);
    progress_end(job);
    dup2(saved, STDERR_FILENO);
    close(saved);
    close(ends[1]);

    size_t length = 0;
    for (ssize_t got; (got = read(ends[0], text + length, sizeof text - 1 - length)) > 0;)
        length += (size_t)got;
    text[length] = 0;
    close(ends[0]);
    return text;
}

static const char *shown_on_terminal(bool is_long) {
    int ends[2];
    assert_int_equal(openpty(&ends[0], &ends[1], NULL, NULL, NULL), 0);
    return shown_by_job(ends, is_long);
}

TEST(a_long_job_shows_a_line_on_a_terminal_and_wipes_it) {
    const char *text = shown_on_terminal(true);
    assert_contains(text, "[#####               ]  25% ");
    assert_contains(text, " s: checking big?.obj");
    assert_string_equal(strrchr(text, '\r'), "\r\033[K");
}

TEST(a_quick_job_or_a_pipe_shows_nothing) {
    assert_string_equal(shown_on_terminal(false), "");
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_string_equal(shown_by_job(ends, true), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_job_shows_a_line_on_a_terminal_and_wipes_it),
        cmocka_unit_test(a_quick_job_or_a_pipe_shows_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
