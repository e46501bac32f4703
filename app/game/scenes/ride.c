/* A tiger roams a landscape. The camera circles it, rides it, or flies free about its own axes. */
#include "game/scenes/ride.h"

#include "game/level/open.h"
#include "game/scenes/kit.h"
#include "model/builtin/landscape.h"
#include "support/memory.h"

static const float circling_rate = 20 * JIB_DEGREE;
static const float outdoor_probe = 1.5f; /* Holds the corners of a near plane at 1, up to 21:9. */

static const binding bindings[] = {
    {RIDE_NEXT_CAMERA, {SDL_SCANCODE_C}, PAD(Y)},
    {RIDE_INHERIT_PITCH, {SDL_SCANCODE_P}, PAD(DPAD_LEFT)},
    {RIDE_INHERIT_ROLL, {SDL_SCANCODE_R}, PAD(DPAD_RIGHT)},
    {RIDE_HALT, {SDL_SCANCODE_SPACE}, PAD(X)},
    {ACTION_ROLL_LEFT, {SDL_SCANCODE_Q}, PAD(LEFTSHOULDER)},
    {ACTION_ROLL_RIGHT, {SDL_SCANCODE_E}, PAD(RIGHTSHOULDER)},
    {ACTION_RISE, {SDL_SCANCODE_HOME}, PAD(A)},
    {ACTION_SINK, {SDL_SCANCODE_END}, PAD(B)},
};

static const help_line help[] = {
    {"C", "Circle, ride or fly free"},
    {"Mouse", "Look"},
    {"Space", "Halt the mount, or walk on"},
    {"Wheel", "Circling: zoom"},
    {"P, R", "Riding: take none, half or all of its pitch, roll"},
    {"Arrows, WASD", "Free: advance and side-step"},
    {"Home, End", "Free: rise and sink"},
    {"Q, E", "Free: roll"},
    {0},
};

static jib_camera_def with_classic_lens(jib_camera_def def) {
    def = classic_lens(def, 1000);
    def.lens.near_plane = 1;
    def.collision.probe_limit = outdoor_probe;
    return def;
}

static jib_camera_def circling_def(void) {
    jib_camera_def def = with_classic_lens(jib_third_person_def());
    def.follow = (jib_follow_settings){0};
    def.zoom.distance = 5.5f;
    def.zoom.distance_min = 4;
    def.collision.fade_distance = 2.6f;
    def.zoom.distance_max = 40;
    def.look.start_pitch = -6 * JIB_DEGREE;
    return def;
}

/* High enough that looking down does not cut into the back, and far enough back to see the ears. */
static jib_camera_def riding_def(void) {
    jib_camera_def def = with_classic_lens(jib_ride_def());
    def.follow.height = 1.1f;
    def.mount.forward = -0.8f;
    def.look.start_pitch = -11 * JIB_DEGREE;
    return def;
}

static jib_camera_def free_def(void) {
    jib_camera_def def = with_classic_lens(jib_fly_def());
    def.fly.six_axes = true;
    return def;
}

static const named_camera cameras[RIDE_CAMERAS + 1] = {
    [RIDE_CIRCLING] = {"circling", circling_def},
    [RIDE_RIDING] = {"riding", riding_def},
    [RIDE_FREE] = {"free", free_def},
};

static route landscape_route(void) {
    enum {
        POINTS = 400
    };
    route loop = {allocate(POINTS, sizeof *loop.points), POINTS, POINTS};
    for (int i = 0; i < POINTS; i++)
        loop.points[i] = moved_by((jib_pos){0}, landscape_trail((float)i / POINTS));
    return loop;
}

static bool open_level(level *place, route *loop, const scene_options *chosen, level_use use,
                       problem *why) {
    start_point start;
    if (chosen->level ? !level_open(place, &start, chosen, use, why)
                      : !level_load_landscape(place, use, why))
        return false;
    *loop = chosen->level ? route_tour(place, start.feet) : landscape_route();
    return true;
}

/* So large a probe would not fit in a room. The usual one gives up near plane instead. */
static void fit_indoors(jib_camera *camera) {
    jib_camera_def def = camera->def;
    if (def.collision.probe_limit != outdoor_probe) return; /* The user has set it. */
    def.collision.probe_limit = jib_ride_def().collision.probe_limit;
    jib_camera_init(camera, &def, NULL);
}

static bool open_scene(scene *self, const scene_options *chosen, problem *why) {
    ride *own = self->state;
    route loop;
    if (!mount_load(&own->mount, chosen, why) ||
        !open_level(&own->level, &loop, chosen, scene_level_use(self), why))
        return false;
    mount_set_out(&own->mount, loop, own->level.world);
    scenery_open(&own->scenery, &own->level, self);
    own->mount_drawn = scene_adopt(self, &own->mount.hero.model);

    for (size_t i = 0; chosen->level && i < RIDE_CAMERAS; i++) fit_indoors(&self->cameras[i]);
    jib_camera *circling = &self->cameras[RIDE_CIRCLING];
    float abreast = heading_of_orientation(own->mount.orientation) + 65 * JIB_DEGREE;
    jib_camera_set_look(circling, (jib_vec2){abreast, jib_camera_get_look(circling).y});
    return true;
}

static void close_scene(scene *self) {
    ride *own = self->state;
    mount_free(&own->mount);
    scenery_close(&own->scenery);
    level_free(&own->level);
}

/* Free flight starts from the very pose that was on the screen, roll and all. */
static void next_camera(scene *self) {
    static const char *const news[RIDE_CAMERAS] = {
        [RIDE_CIRCLING] = "Circling", [RIDE_RIDING] = "Riding", [RIDE_FREE] = "Flying free"};
    const jib_view *view = &self->own_view;
    self->live = (self->live + 1) % RIDE_CAMERAS;
    self->news = news[self->live];
    if (self->live == RIDE_FREE)
        jib_camera_place(&self->cameras[RIDE_FREE], view->eye,
                         moved_by(view->eye, vector_of(view->forward)), view->up, NULL);
}

/* None, half, all, and round again. */
static void next_share(scene *self, float *share, const char *const news[3]) {
    int halves = *share < 0.5f ? 1 : *share < 1 ? 2 : 0;
    *share = (float)halves / 2;
    self->news = news[halves];
}

static void choose_inheritance(scene *self, const controls *input) {
    static const char *const pitch[] = {"The rider takes no pitch",
                                        "The rider takes half of the pitch",
                                        "The rider takes all of the pitch"};
    static const char *const roll[] = {"The rider takes no roll",
                                       "The rider takes half of the roll",
                                       "The rider takes all of the roll"};
    jib_camera *rider = &self->cameras[RIDE_RIDING];
    jib_camera_def def = rider->def;
    if (was_pressed(input, RIDE_INHERIT_PITCH)) next_share(self, &def.horizon.inherit_pitch, pitch);
    if (was_pressed(input, RIDE_INHERIT_ROLL)) next_share(self, &def.horizon.inherit_roll, roll);
    if (input->pressed) jib_camera_set_def(rider, &def, NULL);
}

static void play(scene *self, const controls *input, jib_frame *frame) {
    ride *own = self->state;
    if (was_pressed(input, RIDE_NEXT_CAMERA)) next_camera(self);
    choose_inheritance(self, input);
    own->mount.halted ^= was_pressed(input, RIDE_HALT);
    mount_update(&own->mount, own->level.world, frame->dt);

    frame->subject =
        self->live == RIDE_RIDING ? mount_seat(&own->mount) : mount_middle(&own->mount);
    declare_body(self, own->mount.feet, own->mount.orientation,
                 box_of_bounds(own->mount.seat.bounds));
    self->subject.meant_to_show = self->live != RIDE_RIDING;
    level_stage(&own->level, self->time, frame);
    if (self->live == RIDE_CIRCLING) frame->turn.x += circling_rate * frame->dt;
}

/* The cameras follow different points, so each runs only while it is live, and starts afresh. */
static jib_view update_cameras(scene *self, const jib_frame *frame) {
    jib_camera *live = &self->cameras[self->live];
    if (was_pressed(&self->input, RIDE_NEXT_CAMERA) && self->live != RIDE_FREE)
        jib_camera_reset(live);
    return jib_camera_update(live, frame);
}

/* Circles, rides and looks to each side, and then flies up into a roll and a loop. */
static controls tour(scene *self, float dt) {
    const uint64_t next = action_bit(RIDE_NEXT_CAMERA);
    const tour_leg legs[] = {
        {.seconds = 8},
        {3, {.pressed = next}},
        {1.5f, {.look_rate.x = -0.25f}},
        {3, {.look_rate.x = 0.25f}},
        {1.5f, {.look_rate.x = -0.25f}},
        {2, {.pressed = next, .rise = 0.8f, .move.y = -0.5f}},
        {4, {.move.y = 0.3f, .roll_rate = 1}},
        {5, {.move.y = 0.6f, .look_rate.y = 0.4f}},
    };
    return tour_of_legs(self, dt, legs, COUNT_OF(legs), next);
}

static void draw(scene *self, draw_list *list) {
    ride *own = self->state;
    scenery_fade(&own->scenery, &own->level, self);
    scenery_draw(&own->scenery, &own->level, list);
    render_item animal = mount_item(&own->mount, own->mount_drawn);
    animal.fade = self->view.subject_fade;
    draw_list_add(list, animal);
}

const scene_kind ride_scene = {
    .name = "ride",
    .cameras = cameras,
    .bindings = {bindings, COUNT_OF(bindings)},
    .mouse = MOUSE_LOOKS,
    .help = help,
    .state_size = sizeof(ride),
    .open = open_scene,
    .close = close_scene,
    .play = play,
    .update_cameras = update_cameras,
    .tour = tour,
    .draw = draw,
};
