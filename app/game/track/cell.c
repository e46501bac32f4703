#include "game/track/cell.h"

#include "support/memory.h"
#include "support/number.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char digits[] = "0123456789";
static const char other_units[] = "|rad|radians|ms|cm|mm|ft|";

bool cell_names(const char *text, const table_column *column, bool *wrong_unit) {
    for (const char *wanted = column->name; *wanted; wanted++) {
        if (*wanted == '_')
            text += strspn(text, "_- ");
        else if (tolower((unsigned char)*text++) != *wanted)
            return false;
    }
    const char *rest = text + strspn(text, " ");
    if (!*rest) return true;
    bool bracketed = *rest == '(' || *rest == '[';
    if (!bracketed && !strchr("_- ", *text)) return false;
    rest += strspn(rest, "([_- ");
    char unit[32];
    snprintf(unit, sizeof unit, "|%.*s|", (int)strcspn(rest, ")]"), rest);
    bool right = column->units && strcasestr(column->units, unit);
    /* Without brackets, any other word makes it another column's name, as in yaw_rate. */
    *wrong_unit = !right && (bracketed || (column->units && strcasestr(other_units, unit)));
    return right || *wrong_unit;
}

/* As in "12,345". */
static bool may_group_thousands(const char *text) {
    text += *text == '-' || *text == '+';
    size_t before = strspn(text, digits);
    return before >= 1 && before <= 3 && *text != '0' && text[before] == ',' &&
           strspn(text + before + 1, digits) == 3 && !text[before + 4];
}

static bool parse_number(const char *text, decimal_marks *marks, double *value) {
    if (number_parse(text, value)) {
        marks->point = marks->point || strchr(text, '.');
        return true;
    }
    const char *comma = strchr(text, ',');
    char with_point[64];
    if (!comma || snprintf(with_point, sizeof with_point, "%s", text) >= (int)sizeof with_point)
        return false;
    with_point[comma - text] = '.';
    marks->comma = true;
    marks->comma_is_certain = marks->comma_is_certain || !may_group_thousands(text);
    return number_parse(with_point, value);
}

static bool parse_switch(const char *text, decimal_marks *marks, double *value) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    if (parse_number(text, marks, value)) return *value == 0 || *value == 1;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        *value = (double)(i % 2);
        if (!strcasecmp(text, words[i])) return true;
    }
    return false;
}

/* Spreadsheets in Swedish, Norwegian and Finnish write a minus as U+2212. */
static bool parse_signed(const char *text, decimal_marks *marks, double *value) {
    static const char minus[] = "\u2212";
    if (*text != *minus || strncmp(text, minus, strlen(minus)) != 0)
        return parse_number(text, marks, value);
    text += strlen(minus);
    if (!strspn(text, digits) || !parse_number(text, marks, value)) return false;
    *value = -*value;
    return true;
}

static bool parse_word(const char *text, const table_column *column, double *value, problem *why) {
    for (size_t i = 0; column->word_at(i); i++) {
        *value = (double)i;
        if (!strcasecmp(text, column->word_at(i))) return true;
    }
    return problem_set(why, "%s is '%.40s', which is not a known name such as %s", column->name,
                       text, column->word_at(0));
}

bool cell_value(const char *text, const table_column *column, decimal_marks *marks, double *value,
                problem *why) {
    const char *name = column->name;
    if (column->word_at) return parse_word(text, column, value, why);
    if (column->is_switch)
        return parse_switch(text, marks, value) ||
               problem_set(why, "%s must be 0 or 1, not '%.40s'", name, text);
    if (!parse_signed(text, marks, value))
        return problem_set(why, "%s is '%.40s', which is not a plain number such as -1234.5", name,
                           text);
    if (marks->point && marks->comma)
        return problem_set(why,
                           "%s is '%.40s', so numbers hold both points and commas; use one "
                           "decimal mark and no thousands separators",
                           name, text);
    if (fabs(*value) > column->limit)
        return problem_set(why, "%s is %.40s, beyond the limit of %g", name, text, column->limit);
    return true;
}
