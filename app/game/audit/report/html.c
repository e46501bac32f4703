#include "game/audit/report/html.h"

#include "support/memory.h"

void html_put(GString *page, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(page, format, arguments);
    va_end(arguments);
}

void html_put_text(GString *page, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *escaped = g_markup_escape_text(valid, -1);
    g_string_append(page, escaped);
}

char *html_data_uri(const char *media_type, const void *bytes, size_t size) {
    g_autofree char *encoded = g_base64_encode(bytes, size);
    return format_text("data:%s;base64,%s", media_type, encoded);
}
