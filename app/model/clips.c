/* A name is read as words. Of the clips that have the wanted word, the one with the least else to
 * say wins: "Idle" before "Sword_Idle", and "Walking_A" before "Walking_Hurt". */
#include "model/clips.h"

#include "support/memory.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

enum {
    MAX_WORDS = 16,
    MAX_WORD = 32,
    /* What counts against a clip. */
    COST_FILLER = 1,
    COST_WORD = 10,
    COST_SYNONYM = 15,
    COST_STILL = 100,
    UNFIT = INT_MAX
};

typedef struct words {
    char word[MAX_WORDS][MAX_WORD];
    int count;
} words;

/* The beginnings of the words for each role, the best first. */
static const char *const role_stems[MODEL_ROLE_COUNT][8] = {
    [MODEL_IDLE] = {"idle", "idling", "loiter", "survey", "stand", "breath", "wait"},
    [MODEL_WALK] = {"walk", "stroll", "march"},
    [MODEL_RUN] = {"run", "jog", "sprint", "gallop", "dash"},
    [MODEL_JUMP] = {"jump", "leap", "fall"},
};

/* Words that leave a clip as plain as it was. */
static const char *const fillers[] = {"forward", "forwards", "fwd",     "loop",    "cycle",
                                      "root",    "action",   "anim",    "in",      "place",
                                      "normal",  "default",  "unarmed", "armature"};

/* Words that make it another movement. */
static const char *const departures[] = {
    "back", "backward", "backwards", "left",  "right",  "strafe", "turn", "to",   "start", "stop",
    "end",  "land",     "up",        "death", "crouch", "sit",    "lie",  "swim", "attack"};

const char *model_role_name(model_role role) {
    return role_stems[role][0];
}

static bool starts_word(const char *name, size_t at) {
    if (at == 0) return true;
    unsigned char before = (unsigned char)name[at - 1], here = (unsigned char)name[at];
    return ispunct(before) || isspace(before) || (islower(before) && isupper(here)) ||
           !isdigit(before) != !isdigit(here);
}

/* "Rig|WalkCycle_02" is rig, walk, cycle, 02. */
static words split(const char *name) {
    words found = {0};
    size_t length = 0;
    for (size_t i = 0; name[i]; i++) {
        unsigned char c = (unsigned char)name[i];
        if (ispunct(c) || isspace(c)) continue;
        if (starts_word(name, i)) {
            if (found.count == MAX_WORDS) break;
            found.count++;
            length = 0;
        }
        if (length < MAX_WORD - 1) found.word[found.count - 1][length++] = (char)tolower(c);
    }
    return found;
}

static bool is_among(const char *word, const char *const *list, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (strcmp(word, list[i]) == 0) return true;
    return false;
}

static int word_cost(const char *word) {
    bool numbering = !word[1] || isdigit((unsigned char)word[0]);
    return numbering || is_among(word, fillers, COUNT_OF(fillers)) ? COST_FILLER : COST_WORD;
}

/* The place among the role's stems of the one that `word` begins with, or -1. */
static int stem_rank(const char *word, model_role role) {
    for (int rank = 0; role_stems[role][rank]; rank++)
        if (strncmp(word, role_stems[role][rank], strlen(role_stems[role][rank])) == 0) return rank;
    return -1;
}

static int role_cost(const model_clip *clip, model_role role) {
    words name = split(clip->name);
    int cost = clip->seconds > 0 ? 0 : COST_STILL;
    bool named = false;
    for (int i = 0; i < name.count; i++) {
        const char *word = name.word[i];
        int rank = stem_rank(word, role);
        if (is_among(word, departures, COUNT_OF(departures))) return UNFIT;
        if (role != MODEL_JUMP && stem_rank(word, MODEL_JUMP) >= 0) return UNFIT;
        if (rank >= 0 && !named)
            cost += rank ? COST_SYNONYM + rank : 0;
        else
            cost += word_cost(word);
        named |= rank >= 0;
    }
    return named ? cost : UNFIT;
}

int model_clip_for_role(const model *subject, model_role role) {
    int best = MODEL_NONE, least = UNFIT;
    for (size_t i = 0; i < subject->clip_count; i++) {
        int cost = role_cost(&subject->clips[i], role);
        if (cost < least) best = (int)i, least = cost;
    }
    return best;
}

/* The cost of the words of `name` that are left once those `wanted` are taken from it in order. */
static int name_cost(const words *name, const words *wanted) {
    int cost = 0, matched = 0;
    for (int i = 0; i < name->count; i++) {
        if (matched < wanted->count && strcmp(name->word[i], wanted->word[matched]) == 0)
            matched++;
        else
            cost += word_cost(name->word[i]);
    }
    return matched && matched == wanted->count ? cost : UNFIT;
}

static void list_clips(const model *subject, const char *name, problem *why) {
    problem_set(why, "no clip is named \"%.80s%s\"; %s", name, strlen(name) > 80 ? "..." : "",
                subject->clip_count ? "there are" : "the model has none");
    for (size_t i = 0; i < subject->clip_count; i++)
        problem_set(why, "%s%s %s", why->message, i ? "," : "", subject->clips[i].name);
}

int model_clip_named(const model *subject, const char *name, problem *why) {
    words wanted = split(name);
    int best = MODEL_NONE, least = UNFIT;
    for (size_t i = 0; i < subject->clip_count; i++) {
        if (strcmp(subject->clips[i].name, name) == 0) return (int)i;
        words candidate = split(subject->clips[i].name);
        int cost = name_cost(&candidate, &wanted);
        if (cost < least) best = (int)i, least = cost;
    }
    if (best == MODEL_NONE) list_clips(subject, name, why);
    return best;
}
