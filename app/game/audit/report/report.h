/* An audit's findings for people and for programs. */
#pragma once
#include "game/audit/places.h"

#include <stdio.h>

typedef struct report {
    const audit *result;
    const scene_options *chosen;
    const char *track_path; /* Of the given track; NULL for bots. */
    place_list places;
    problem no_pictures; /* Why there are none; empty where there are. */
} report;

/* Makes `folder`, and checks that a report there would replace nothing but an earlier one. */
bool report_prepare(const char *folder, problem *why);

/* Draws the places. Where it cannot, it says why in `no_pictures`. */
void report_take_pictures(report *self);

/* Writes the places' tracks and then the page, and removes the tracks of an earlier page. On
 * failure the earlier page stays, with its tracks. */
bool report_save(report *self, const char *folder, problem *why);

/* Free it. */
char *report_page_path(const char *folder);

void report_print_json(const report *self, FILE *to);
void report_print_summary(const report *self, FILE *to);
