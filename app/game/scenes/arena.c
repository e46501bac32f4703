/* The hero among golems: lock-on, group framing, stomps that shake, and split screen. */
#include "game/scenes/arena.h"

#include "game/scenes/caption.h"
#include "game/scenes/kit.h"
#include "support/memory.h"

static const binding bindings[] = {
    WALKER_BINDINGS,
    {ARENA_SWITCH_LOCK, {SDL_SCANCODE_F}, PAD(RIGHTSTICK)},
    {ARENA_NEXT_TARGET, {SDL_SCANCODE_E}, PAD(RIGHTSHOULDER)},
    {ARENA_SWITCH_GROUP, {SDL_SCANCODE_G}, PAD(Y)},
    {ARENA_SWITCH_SPLIT, {SDL_SCANCODE_V}, PAD(LEFTSHOULDER)},
};

static const help_line help[] = {
    {"WASD, arrows", "Run"},
    {"Space", "Jump"},
    {"F", "Lock on, or let go"},
    {"E", "Next target"},
    {"G", "Frame all by distance, by zoom, or not"},
    {"V", "Split the screen"},
    {"Right drag", "Look"},
    {"Backspace", "Back to the start"},
    {0},
};

static const char *const captions[] = {"Third person", "Lock-on", "The group, framed by distance",
                                       "The group, framed by zoom"};

static jib_camera_def lock_on_def(void) {
    jib_camera_def def = jib_lock_on_def();
    def.lens.fov = jib_radians(50);
    def.look.recentre_lag = 0.3f;
    return def;
}

/* Steep enough to look over the stands. */
static jib_camera_def group_def(void) {
    jib_camera_def def = jib_group_def();
    def.group.subject_weight = 1;
    def.lens.fov = jib_radians(55);
    def.look.start_pitch = jib_radians(-46);
    return def;
}

static jib_camera_def zoom_def(void) {
    jib_camera_def def = group_def();
    def.group.by_zoom = true;
    def.lens.fov = jib_radians(70);
    def.zoom.distance = 30;
    return def;
}

static jib_camera_def rival_def(void) {
    jib_camera_def def = jib_third_person_def();
    def.follow.height = GOLEM_HEIGHT - 0.3f;
    def.zoom.distance = 6;
    def.look.recentre = true;
    def.look.recentre_lag = 0.8f;
    return def;
}

static const named_camera cameras[] = {
    {"follow", jib_third_person_def},
    {"lock-on", lock_on_def},
    {"group", group_def},
    {"group-by-zoom", zoom_def},
    {"golem-1", rival_def},
    {"golem-2", rival_def},
    {"golem-3", rival_def},
    {0},
};

/* These two are close together, so they change over quickly, and round the hero. */
static const jib_blend_rule rules[] = {
    {ARENA_FOLLOW, ARENA_LOCK_ON, {.duration = 0.7f, .path = JIB_PATH_ARC}},
    {ARENA_LOCK_ON, ARENA_FOLLOW, {.duration = 0.7f, .path = JIB_PATH_ARC}},
};

static bool open_walker(walker *hero_on_foot, scene *self, const scene_options *chosen,
                        problem *why) {
    if (chosen->level) return walker_open(hero_on_foot, self, chosen, why);
    hero_on_foot->level.name = "the arena";
    hero_on_foot->start = (start_point){.feet = {0, 0, 5}};
    builtin_arena(&hero_on_foot->level.model, self->renderer);
    if (!level_place(&hero_on_foot->level, &(scene_options){0}, why) ||
        !hero_load(&hero_on_foot->hero, chosen, why))
        return false;
    walker_enter(hero_on_foot, self);
    return true;
}

static void open_crews(scene *self) {
    arena_state *state = self->state;
    jib_director_def def = jib_default_director_def();
    def.blend.duration = 2;
    crew_open(&state->crew, def, self->cameras, ARENA_FIRST_RIVAL);
    state->crew.cast.rules = rules;
    state->crew.cast.rule_count = COUNT_OF(rules);
    state->crew.roles[ARENA_FOLLOW].keep_look = state->crew.roles[ARENA_LOCK_ON].keep_look = true;

    def.blend = (jib_blend){.duration = 1.5f, .path = JIB_PATH_ARC};
    crew_open(&state->rival_crew, def, self->cameras + ARENA_FIRST_RIVAL, ARENA_GOLEMS);
    for (int i = 0; i < ARENA_GOLEMS; i++)
        state->rival_crew.roles[i].subject = &state->rival_subjects[i];
}

static bool open_scene(scene *self, const scene_options *chosen, problem *why) {
    arena_state *state = self->state;
    if (!open_walker(&state->walker, self, chosen, why)) return false;
    start_point start = state->walker.start;
    for (int i = 0; i < ARENA_GOLEMS; i++)
        state->golems[i] = golem_spawn(i, state->walker.level.world, start.feet, start.heading);
    for (golem_piece piece = 0; piece < GOLEM_PIECE_COUNT; piece++) {
        model made;
        builtin_golem_piece(piece, &made);
        state->pieces[piece] = scene_adopt_made(self, &made);
    }
    open_crews(self);
    return true;
}

static void close_scene(scene *self) {
    walker_close(&((arena_state *)self->state)->walker);
}

static int nearest_to_the_gaze(const arena_state *state, const jib_view *view) {
    int best = 0;
    float least = INFINITY;
    for (int i = 0; i < ARENA_GOLEMS; i++) {
        float angle =
            jib_vec3_angle(view->forward, jib_pos_sub(golem_middle(&state->golems[i]), view->eye));
        if (angle < least) best = i;
        least = fminf(least, angle);
    }
    return best;
}

/* A group camera starts out facing the way that the view does, at its own pitch. */
static void turn_to_group(scene *self, arena_camera which) {
    arena_state *state = self->state;
    jib_camera *camera = &self->cameras[which];
    state->wanted = which;
    if (state->crew.director.layer_count > 1) return; /* It may still be in the picture. */
    float heading = heading_of_direction(vector_of(self->view.move_forward));
    jib_camera_set_look(camera, (jib_vec2){heading, camera->def.look.start_pitch});
}

static void obey(scene *self, const controls *input) {
    arena_state *state = self->state;
    if (was_pressed(input, ARENA_SWITCH_LOCK)) {
        state->wanted = state->wanted == ARENA_LOCK_ON ? ARENA_FOLLOW : ARENA_LOCK_ON;
        if (state->wanted == ARENA_LOCK_ON) state->target = nearest_to_the_gaze(state, &self->view);
    }
    if (was_pressed(input, ARENA_NEXT_TARGET)) state->target = (state->target + 1) % ARENA_GOLEMS;
    if (was_pressed(input, ARENA_SWITCH_GROUP)) {
        if (state->wanted == ARENA_GROUP_BY_ZOOM)
            state->wanted = ARENA_FOLLOW;
        else
            turn_to_group(self, state->wanted == ARENA_GROUP ? ARENA_GROUP_BY_ZOOM : ARENA_GROUP);
    }
    if (was_pressed(input, ARENA_SWITCH_SPLIT)) {
        state->split = !state->split;
        jib_director *rival = &state->rival_crew.director;
        jib_director_init(rival, &rival->def, NULL);
    }
}

static void move_golems(scene *self, float dt) {
    arena_state *state = self->state;
    jib_world world = state->walker.level.world;
    for (int i = 0; i < ARENA_GOLEMS; i++) {
        golem *one = &state->golems[i];
        if (golem_update(one, world, self->time, dt)) {
            jib_impulse stomp = {.duration = 0.6f,
                                 .move = 0.12f,
                                 .turn = jib_radians(0.8f),
                                 .rate = 11,
                                 .source = one->body.feet,
                                 .range = 22,
                                 .seed = (uint32_t)i};
            jib_director_shake(&state->crew.director, &stomp, NULL);
            jib_director_shake(&state->rival_crew.director, &stomp, NULL);
        }
        golem_shove(one, &state->walker.character, world);
        for (int earlier = 0; earlier < i; earlier++)
            golem_shove(&state->golems[earlier], &one->body, world);
        state->rival_subjects[i] = character_subject(&one->body);
    }
}

/* The target comes first. A golem that joins or leaves the group fades in or out. */
static void list_targets(arena_state *state, jib_frame *frame) {
    const float seconds_to_join = 1.8f;
    bool in_picture =
        state->crew.director.live != ARENA_FOLLOW || state->crew.director.layer_count > 1;
    for (int place = 0; place < ARENA_GOLEMS; place++) {
        int i = (state->target + place) % ARENA_GOLEMS;
        bool wanted = place == 0 || state->wanted >= ARENA_GROUP;
        float most = in_picture ? frame->dt / seconds_to_join : 1, *presence = &state->presence[i];
        if (state->wanted != ARENA_FOLLOW)
            *presence += glm_clamp((float)wanted - *presence, -most, most);
        state->targets[place] = (jib_target){golem_middle(&state->golems[i]), GOLEM_RADIUS, 1,
                                             1 - jib_ease(JIB_EASE_BOTH, *presence)};
    }
    frame->targets = state->targets;
    frame->target_count = ARENA_GOLEMS;
}

static void play(scene *self, const controls *input, jib_frame *frame) {
    arena_state *state = self->state;
    obey(self, input);
    move_golems(self, frame->dt);
    controls steered = crew_steer(&state->crew, *input);
    walker_play(&state->walker, self, &steered, frame);
    declare_person(self, frame->subject.position, frame->subject.orientation);
    self->subject.meant_to_show = state->crew.director.layer_count <= 1; /* Not in a blend. */
    list_targets(state, frame);
}

/* The screen splits across its longer side. */
static bool side_by_side(float aspect) {
    return aspect >= 1;
}

static jib_view update_cameras(scene *self, const jib_frame *frame) {
    arena_state *state = self->state;
    jib_frame first = *frame;
    if (state->split) {
        first.aspect *= side_by_side(frame->aspect) ? 0.5f : 2;
        crew_choose(&state->rival_crew, state->target);
        jib_director_update(&state->rival_crew.director, &state->rival_crew.cast,
                            &(jib_frame){.dt = frame->dt,
                                         .aspect = first.aspect,
                                         .subject = state->rival_subjects[state->target],
                                         .world = frame->world});
    }
    crew_choose(&state->crew, (int)state->wanted);
    return crew_film(&state->crew, self, first);
}

static void draw(scene *self, draw_list *list) {
    arena_state *state = self->state;
    walker_draw(&state->walker, self, list);
    for (int i = 0; i < ARENA_GOLEMS; i++) golem_draw(&state->golems[i], state->pieces, list);
    if (state->wanted == ARENA_LOCK_ON)
        golem_mark(&state->golems[state->target], state->pieces, self->time, list);
}

static void present_view(scene *self, const jib_view *view, render_rect area, const char *caption) {
    render_pass pass = self->drawing.pass;
    pass.view = *view;
    pass.viewport = area;
    render_draw(self->renderer, &pass);
    caption_draw(self->renderer, area, caption);
}

static void present(scene *self) {
    const float gap = 1;
    const arena_state *state = self->state;
    render_rect first = whole_screen(self->renderer), second = first;
    if (state->split) {
        if (side_by_side(self->frame.aspect)) {
            first.width = second.width = first.width / 2 - gap;
            second.x = first.width + 2 * gap;
        } else {
            first.height = second.height = first.height / 2 - gap;
            second.y = first.height + 2 * gap;
        }
        present_view(self, &state->rival_crew.director.view, second, "The target's own director");
    }
    present_view(self, &self->view, first, captions[state->wanted]);
}

const scene_kind arena_scene = {
    .name = "arena",
    .cameras = cameras,
    .bindings = {bindings, COUNT_OF(bindings)},
    .help = help,
    .state_size = sizeof(arena_state),
    .open = open_scene,
    .close = close_scene,
    .play = play,
    .update_cameras = update_cameras,
    .tour = arena_tour,
    .draw = draw,
    .present = present,
};
