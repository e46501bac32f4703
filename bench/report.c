#include "bench.h"

#include "support/memory.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void print_time(double seconds) {
    static const char *const units[] = {"ns", "µs", "ms", "s"};
    double time = seconds * 1e9;
    size_t unit = 0;
    for (; time >= 999.5 && unit + 1 < COUNT_OF(units); unit++) time /= 1000;
    printf(" %6.*f %s", time < 9.995 ? 2 : time < 99.95, time, units[unit]);
}

static void print_row(const char *name, bench_row row) {
    printf("%-34s", name);
    print_time(row.seconds);
    printf(" / %-9s", row.item);
    if (row.peer) {
        printf(" %-7s", row.peer);
        print_time(row.peer_seconds);
        printf(" %7.2fx", row.peer_seconds / row.seconds);
    }
    if (row.bytes > 0) printf("   %.1f bytes", row.bytes);
    if (row.peer_bytes > 0) printf(" to %.1f", row.peer_bytes);
    printf("\n");
    fflush(stdout);
}

static json_t *real_or_null(double value) {
    return value > 0 ? json_real(value) : json_null();
}

static json_t *row_as_json(const char *name, bench_row row) {
    return json_pack("{ss ss? so ss so so so so ss?}", "name", name, "peer", row.peer, "ratio",
                     real_or_null(row.peer_seconds / row.seconds), "item", row.item, "ns",
                     real_or_null(row.seconds * 1e9), "peer_ns",
                     real_or_null(row.peer_seconds * 1e9), "bytes", real_or_null(row.bytes),
                     "peer_bytes", real_or_null(row.peer_bytes), "peer_settings",
                     row.peer_settings);
}

void bench_report(bench *b, bench_row row) {
    char *name = format_text("%s%s%s", row.name, row.input ? "/" : "", row.input ? row.input : "");
    if (b->rows)
        json_array_append_new(b->rows, row_as_json(name, row));
    else
        print_row(name, row);
    free(name);
}

void bench_report_inputs(bench *b, const bench_row *rows, size_t count) {
    bench_row mean = {rows->name, NULL, rows->peer, rows->item, 1, 1, 1, 1, rows->peer_settings};
    double share = 1 / (double)count;
    for (const bench_row *row = rows; row < rows + count; row++) {
        bench_report(b, *row);
        mean.seconds *= pow(row->seconds, share);
        mean.peer_seconds *= pow(row->peer_seconds, share);
        mean.bytes *= pow(row->bytes, share);
        mean.peer_bytes *= pow(row->peer_bytes, share);
    }
    bench_report(b, mean);
}

void bench_fail(bench *b, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\n", stderr);
    va_end(arguments);
    b->failed = true;
}
