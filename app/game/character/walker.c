#include "game/character/walker.h"

static const float longest_fall = 10;                /* Metres below the whole level. */
static const float hop_after = 1, give_up_after = 4; /* Seconds for which a tour has stalled. */

static void respawn(walker *self) {
    self->character = character_at(self->start.feet, self->start.heading);
    self->guide = (guide){0};
}

bool walker_open(walker *self, scene *owner, const scene_options *chosen, problem *why) {
    level_use use = owner->renderer ? LEVEL_TO_DRAW : LEVEL_TO_COLLIDE;
    if (!hero_load(&self->hero, chosen, why) || !level_load(&self->level, chosen, use, why))
        return false;
    /* A track says where the hero is, so it can play where nobody could stand. */
    if (!chosen->replaying && !level_find_start(&self->level, &self->start, why)) return false;
    self->level_drawn = scene_adopt(owner, &self->level.model, self->level.name);
    self->hero_drawn = scene_adopt(owner, &self->hero.model, chosen->hero);
    respawn(self);
    jib_camera_set_look(&owner->camera,
                        (jib_vec2){self->start.heading, jib_camera_look(&owner->camera).y});
    return true;
}

void walker_close(walker *self) {
    route_free(&self->tour);
    hero_free(&self->hero);
    level_free(&self->level);
}

void walker_play(walker *self, scene *owner, const controls *input, jib_frame *frame) {
    vec3s way = vector_of(jib_view_move_direction(&owner->camera.view, input->move));
    float speed = is_held(input, WALKER_WALK) ? CHARACTER_WALK_SPEED : CHARACTER_RUN_SPEED;
    character_intent intent = {glms_vec3_scale(way, speed), was_pressed(input, WALKER_JUMP)};
    character_update(&self->character, self->level.world, intent, frame->dt);

    bool fell_out = self->character.feet.y < self->level.solid.bounds.min.y - longest_fall;
    if (fell_out || was_pressed(input, WALKER_RESPAWN)) {
        respawn(self);
        scene_teleport(owner);
    }
    frame->subject = character_subject(&self->character);
    walker_replay(self, owner, frame);
}

void walker_replay(walker *self, const scene *owner, jib_frame *frame) {
    frame->world = self->level.world;
    if (owner->time == 0) self->hero.heading = jib_camera_look(&owner->camera).x;
    hero_follow(&self->hero, &frame->subject, owner->teleported ? 0 : frame->dt);
}

controls walker_tour(walker *self, const scene *owner, float dt) {
    if (!self->tour.count) self->tour = route_tour(&self->level, self->start.feet);
    controls input =
        guide_steer(&self->guide, &self->tour, self->character.feet, &owner->camera.view, dt);
    if (self->guide.stalled_for > hop_after) input.pressed |= action_bit(WALKER_JUMP);
    if (self->guide.stalled_for > give_up_after) input.pressed |= action_bit(WALKER_RESPAWN);
    return input;
}

void walker_draw(walker *self, const scene *owner, draw_list *list) {
    render_item scenery = render_item_at(self->level_drawn, (jib_pos){0});
    scenery.transform = self->level.placement;
    draw_list_add(list, scenery);

    const jib_view *view = &owner->camera.view;
    render_item figure = hero_item(&self->hero, self->hero_drawn);
    figure.fade = 1 - glm_smoothstep(0.5f, 1.0f, distance_between(view->eye, view->pivot));
    draw_list_add(list, figure);
}
