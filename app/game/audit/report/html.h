/* Pieces of a page. */
#pragma once
#include <glib.h>

/* Markup, with printf's formats. A user's text must go through html_put_text instead. */
void html_put(GString *page, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Any bytes, as text. */
void html_put_text(GString *page, const char *text);

/* Free it. */
char *html_data_uri(const char *media_type, const void *bytes, size_t size);
