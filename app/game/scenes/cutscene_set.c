/* Where the cutscene's cameras stand in the castle, and when each is on. */
#include "game/scenes/cutscene.h"

#include "game/scenes/outlines.h"
#include "support/memory.h"

static const float crane_seconds = 6, dolly_seconds = 4;
static const float chest = 1.05f;

const start_point cutscene_start = {{1.6, 0, 6.4}, -2.95f};

static jib_camera_def crane_def(void) {
    jib_camera_def def = jib_rail_def();
    def.lens.fov = jib_radians(55);
    def.rail.duration = crane_seconds;
    def.rail.easing = JIB_EASE_NONE;
    return def;
}

static jib_camera_def dolly_def(void) {
    jib_camera_def def = jib_rail_def();
    def.follow.height = chest;
    def.lens.dolly_zoom = 3.3f;
    def.rail.duration = dolly_seconds - 0.3f;
    return def;
}

static jib_camera_def standing_def(void) {
    jib_camera_def def = jib_watch_def();
    def.lens.fov = jib_radians(50);
    def.follow.height = chest;
    def.follow.lag = 0.15f;
    return def;
}

static jib_camera_def hand_held_def(void) {
    jib_camera_def def = standing_def();
    def.effects.noise_move = 0.02f;
    def.effects.noise_turn = jib_radians(0.4f);
    return def;
}

static jib_camera_def fixed_def(void) {
    jib_camera_def def = standing_def();
    def.composition.dead_zone = (jib_vec2){0.4f, 0.4f};
    return def;
}

static jib_camera_def tracking_def(void) {
    jib_camera_def def = jib_rail_def();
    def.lens.fov = jib_radians(55);
    def.follow.height = chest;
    def.rail.nearest = true;
    def.rail.lag = 0.15f;
    return def;
}

const named_camera cutscene_cameras[] = {
    [CUTSCENE_FOLLOW] = {"follow", jib_third_person_def},
    [CUTSCENE_CRANE] = {"crane", crane_def},
    [CUTSCENE_DOLLY] = {"dolly", dolly_def},
    [CUTSCENE_LOW] = {"low", hand_held_def},
    [CUTSCENE_HIGH] = {"high", standing_def},
    [CUTSCENE_CLOISTER] = {"cloister", tracking_def},
    [CUTSCENE_HALL_WEST] = {"hall-west", standing_def},
    [CUTSCENE_HALL_EAST] = {"hall-east", standing_def},
    [CUTSCENE_STAIRS] = {"stairs", fixed_def},
    [CUTSCENE_CAMERAS] = {0},
};

static const jib_volume cloister = {.centre = {-16.2, 1, 2.5}, .half_size = {1.8f, 1.5f, 13}};
static const jib_volume hall = {.centre = {0, 2, -19.2}, .half_size = {6.2f, 2.5f, 7.2f}};
static const jib_volume stairs = {.centre = {16.8, 2.5, -4.8}, .half_size = {1.4f, 3, 4.6f}};
static const jib_subject rose_window = {.position = {0, 4.5, -11}};

/* One point is a place to stand, and more are a rail. */
static const struct {
    const char *caption;
    const jib_volume *trigger;
    size_t count;
    jib_pos points[CUTSCENE_RAIL_POINTS];
} marks[CUTSCENE_CAMERAS] = {
    [CUTSCENE_CRANE] =
        {.count = 5,
         .points = {{-13, 17, 35}, {-12, 12, 22}, {-6, 7, 13}, {0, 4.6, 9.5}, {4, 3.4, 7}}},
    [CUTSCENE_DOLLY] = {.count = 2, .points = {{3.1, 1.3, 14.2}, {2, 1.3, 8.5}}},
    [CUTSCENE_LOW] = {.count = 1, .points = {{-0.8, 0.6, 9}}},
    [CUTSCENE_HIGH] = {.count = 1, .points = {{5.8, 2.9, 6.6}}},
    [CUTSCENE_CLOISTER] =
        {"A rail that keeps nearest to the hero",
         &cloister,
         4,
         {{-11.6, 1.7, 14}, {-10.9, 1.7, 4}, {-10.9, 1.7, -2}, {-11.6, 1.7, -10.5}}},
    [CUTSCENE_HALL_WEST] = {"Picked by sight: the west camera", &hall, 1, {{-5.6, 3.4, -25.6}}},
    [CUTSCENE_HALL_EAST] = {"Picked by sight: the east camera", &hall, 1, {{2.3, 2.6, -12}}},
    [CUTSCENE_STAIRS] = {"A fixed camera: a held key keeps its way", &stairs, 1, {{17.2, 7, 2.6}}},
};

static const jib_cue cues[] = {
    {.role = CUTSCENE_CRANE, .duration = crane_seconds},
    {.role = CUTSCENE_DOLLY, .duration = dolly_seconds},
    {CUTSCENE_LOW, 2.5f, {.duration = 1.5f, .path = JIB_PATH_STRAIGHT}},
    {CUTSCENE_HIGH, 3.5f, {.duration = 3, .easing = JIB_EASE_GENTLE, .path = JIB_PATH_ARC}},
    {CUTSCENE_FOLLOW, 1.5f, {.duration = 1.5f, .path = JIB_PATH_ARC, .gate_input = true}},
};

static const char *const cue_captions[COUNT_OF(cues)] = {
    "A rail, at an even speed", "Cut to a dolly zoom", "A straight blend to a hand-held camera",
    "A blend that arcs round the hero", "Over to you"};

/* The two legs of the low passage. */
#define PASSAGE_NORTH                                                                              \
    {                                                                                              \
        .centre = {-16, 1, -17}, .half_size = { 1, 1.3f, 5 }                                       \
    }
#define PASSAGE_EAST                                                                               \
    {                                                                                              \
        .centre = {-12.5, 1, -21}, .half_size = { 4.5f, 1.3f, 1 }                                  \
    }

static const jib_override overrides[] = {
    {PASSAGE_NORTH, 2, "distance", 2.2},
    {PASSAGE_NORTH, 2, "fov", 80},
    {PASSAGE_EAST, 2, "distance", 2.2},
    {PASSAGE_EAST, 2, "fov", 80},
};

jib_pos cutscene_place_of(cutscene_camera which) {
    return marks[which].points[0];
}

static void lay_rail(cutscene_state *state, cutscene_camera which) {
    for (size_t i = 0; i < marks[which].count; i++)
        state->rail_points[which][i].position = marks[which].points[i];
    jib_rail_init(&state->rails[which], state->rail_points[which], marks[which].count, false, NULL);
    state->crew.roles[which].rail = &state->rails[which];
}

void cutscene_dress_set(scene *self) {
    cutscene_state *state = self->state;
    jib_director_def def = jib_default_director_def();
    def.blend = (jib_blend){0}; /* In play, every change of camera is a cut. */
    def.pick_by_sight = true;
    def.shortest_shot = 1;
    crew_open(&state->crew, def, self->cameras, CUTSCENE_CAMERAS);
    for (cutscene_camera i = CUTSCENE_CRANE; i < CUTSCENE_CAMERAS; i++) {
        jib_role *role = &state->crew.roles[i];
        role->trigger = marks[i].trigger;
        role->off = !role->trigger;
        role->priority = 1;
        if (marks[i].count > 1)
            lay_rail(state, i);
        else
            jib_camera_place(role->camera, cutscene_place_of(i),
                             role->trigger ? role->trigger->centre : cutscene_start.feet,
                             (jib_vec3){0}, NULL);
    }
    state->crew.roles[CUTSCENE_CRANE].subject = &rose_window;
    state->crew.cast.cues = cues;
    state->crew.cast.cue_count = COUNT_OF(cues);
}

jib_camera_def cutscene_overridden(jib_camera_def usual, jib_pos feet) {
    jib_def_override(&usual, overrides, COUNT_OF(overrides), feet, NULL);
    return usual;
}

const char *cutscene_caption(const cutscene_state *state) {
    const jib_director *director = &state->crew.director;
    if (director->playing) return cue_captions[director->cue];
    if (director->live > CUTSCENE_FOLLOW) return marks[director->live].caption;
    for (size_t i = 0; i < COUNT_OF(overrides); i++)
        if (jib_volume_contains(&overrides[i].volume, state->walker.character.feet))
            return "Overridden settings: nearer and wider";
    return NULL;
}

void cutscene_draw_lines(const cutscene_state *state, draw_list *list) {
    const render_color yellow = {1, 0.85f, 0.1f, 1}, green = {0.2f, 1, 0.5f, 1},
                       magenta = {1, 0.3f, 0.9f, 1};
    for (cutscene_camera i = CUTSCENE_CRANE; i < CUTSCENE_CAMERAS; i++) {
        if (marks[i].trigger) outline_box(list, marks[i].trigger, green);
        if ((int)i == state->crew.director.live) continue; /* Its lines would cross the lens. */
        if (marks[i].count > 1)
            outline_rail(list, &state->rails[i], yellow);
        else
            outline_box(
                list,
                &(jib_volume){.centre = cutscene_place_of(i), .half_size = {0.15f, 0.15f, 0.15f}},
                yellow);
    }
    for (size_t i = 0; i < COUNT_OF(overrides); i++)
        outline_box(list, &overrides[i].volume, magenta);
}
