#include "game/character/walker.h"

#include "game/level/open.h"

static const float longest_fall = 10;                /* Metres below the whole level. */
static const float hop_after = 1, give_up_after = 4; /* Seconds for which a tour has stalled. */

static void respawn(walker *self) {
    self->character = character_at(self->start.feet, self->start.heading);
    self->guide = (guide){0};
}

bool walker_open(walker *self, scene *owner, const scene_options *chosen, problem *why) {
    level_use use = scene_level_use(owner);
    /* A track says where the hero is, so it can play where nobody could stand. */
    start_point *start = chosen->replaying ? NULL : &self->start;
    if (!hero_load(&self->hero, chosen, why) || !level_open(&self->level, start, chosen, use, why))
        return false;
    walker_enter(self, owner);
    return true;
}

void walker_enter(walker *self, scene *owner) {
    scenery_open(&self->scenery, &self->level, owner);
    self->hero_drawn = scene_adopt(owner, &self->hero.model);
    respawn(self);
    jib_camera_set_look(&owner->camera,
                        (jib_vec2){self->start.heading, jib_camera_get_look(&owner->camera).y});
}

void walker_close(walker *self) {
    route_free(&self->tour);
    hero_free(&self->hero);
    scenery_close(&self->scenery);
    level_free(&self->level);
}

/* Brings the doors and lifts up to `time`, and the hero with them. Returns the world to walk in:
 * a door that pins the hero to a wall is left out of it, so that it passes through. */
static jib_world meet_movers(walker *self, double time, float dt) {
    level *place = &self->level;
    character *body = &self->character;
    if (body->grounded) character_carry(body, level_carry(place, body->feet, time - dt, dt));
    level_move(place, time);
    return character_give_way(body, jib_placed_world(&place->colliders->moving), place->world)
               ? jib_placed_world(&place->colliders->all)
               : place->world;
}

void walker_play(walker *self, scene *owner, const controls *input, jib_frame *frame) {
    vec3s way = vector_of(jib_view_move_direction(&owner->view, input->move));
    bool crouching = is_held(input, WALKER_CROUCH);
    float speed =
        crouching || is_held(input, WALKER_WALK) ? CHARACTER_WALK_SPEED : CHARACTER_RUN_SPEED;
    character_intent intent = {glms_vec3_scale(way, speed), was_pressed(input, WALKER_JUMP)};
    character_update(&self->character, meet_movers(self, owner->time, frame->dt), intent,
                     frame->dt);

    bool fell_out = self->character.feet.y < self->level.solid.bounds.min.y - longest_fall;
    if (fell_out || was_pressed(input, WALKER_RESPAWN)) {
        respawn(self);
        scene_teleport(owner);
    }
    frame->subject = character_subject(&self->character);
    if (crouching)
        frame->subject.height = fmaxf(CHARACTER_CROUCH_SHARE * owner->camera.def.follow.height, 0);
    walker_replay(self, owner, frame);
}

void walker_replay(walker *self, const scene *owner, jib_frame *frame) {
    level_stage(&self->level, owner->time, frame);
    const jib_camera_def *def = &owner->camera.def;
    float height = frame->subject.height, standing = def->follow.height;
    float stoop = height > 0 && height < standing ? 1 - height / standing : 0;
    self->stoop = stoop + jib_damp(self->stoop - stoop, 0, def->change_lag, frame->dt);
    if (owner->time == 0) self->hero.heading = jib_camera_get_look(&owner->camera).x;
    self->hero.camera_heading = jib_camera_get_look(&owner->camera).x;
    hero_follow(&self->hero, &frame->subject, owner->teleported ? 0 : frame->dt);
}

controls walker_tour(walker *self, const scene *owner, float dt) {
    if (!self->tour.count) self->tour = route_tour(&self->level, self->start.feet);
    controls input = guide_steer(&self->guide, &self->tour, self->character.feet, &owner->view, dt);
    if (self->guide.stalled_for > hop_after) input.pressed |= action_bit(WALKER_JUMP);
    if (self->guide.stalled_for > give_up_after) input.pressed |= action_bit(WALKER_RESPAWN);
    return input;
}

void walker_draw(walker *self, const scene *owner, draw_list *list) {
    scenery_fade(&self->scenery, &self->level, owner);
    scenery_draw(&self->scenery, &self->level, list);
    render_item figure = hero_item(&self->hero, self->hero_drawn);
    figure.transform =
        glms_mat4_mul(glms_scale_make((vec3s){{1, 1 - self->stoop, 1}}), figure.transform);
    figure.fade = owner->view.subject_fade;
    draw_list_add(list, figure);
}
