/* The report as one HTML page that needs no other file, no script and no network. */
#pragma once
#include "game/audit/report/html.h"
#include "game/audit/report/report.h"

/* By which an earlier page is known. */
#define PAGE_START "<!doctype html>\n<!-- Written by jib audit. -->\n"

GString *page_compose(const report *self);

/* Its sections. */
void page_put_places(GString *page, const report *self);
void page_put_maps(GString *page, const report *self);
void page_put_chart(GString *page, const report *self);

extern const char page_style[];
