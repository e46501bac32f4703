/* Which camera should be live. */
#include "camera/sensor.h"
#include "director/mix.h"
#include "director/take.h"
#include "maths/rotation.h"

#define FAR_AWAY 15.0f /* Metres at which a sight of the subject is worth half. */
#define CLEARLY_BETTER 1.3f

static jib_blend blend_between(const jib_take *take, int from, int to) {
    jib_blend blend = take->director->def.blend;
    int best = -1;
    for (size_t i = 0; i < take->cast->rule_count; i++) {
        const jib_blend_rule *rule = &take->cast->rules[i];
        bool applies = (rule->from == from || rule->from == JIB_ANY_ROLE) &&
                       (rule->to == to || rule->to == JIB_ANY_ROLE);
        int named = (rule->from != JIB_ANY_ROLE) + (rule->to != JIB_ANY_ROLE);
        if (!applies || named <= best) continue;
        best = named;
        blend = rule->blend;
    }
    return blend;
}

static float subject_height(const jib_take *take) {
    float given = take->staged.subject.height;
    return given > 0 ? given : take->director->def.subject_height;
}

/* Feet alone would miss a trigger that stands on the floor, whenever they sink into that. */
static bool subject_is_in(const jib_take *take, const jib_volume *volume) {
    const jib_subject *subject = &take->staged.subject;
    jib_vec3 rise = v3_scale(v3_unit_or(subject->up, v3(0, 1, 0)), subject_height(take) / 2);
    jib_pos feet = take->frame->subject.position,
            waist = pos_add(feet, jib_convert_offset(&take->director->space.to_game, rise));
    return !subject->absent &&
           (jib_volume_contains(volume, feet) || jib_volume_contains(volume, waist));
}

static bool is_eligible(const jib_take *take, int index) {
    const jib_director *director = take->director;
    const jib_role *role = jib_role_at(take, index);
    if (!role || role->off) return false;
    if (!role->trigger) return true;
    jib_volume trigger = *role->trigger;
    if (index == director->live)
        trigger.radius += director->def.trigger_margin * director->def.axes.units_per_metre;
    return subject_is_in(take, &trigger);
}

static int by_priority(const jib_take *take) {
    int best = is_eligible(take, take->director->live) ? take->director->live : -1;
    const jib_role *roles = take->cast->roles;
    for (int i = 0; (size_t)i < take->cast->role_count; i++)
        if ((best < 0 || roles[i].priority > roles[best].priority) && is_eligible(take, i))
            best = i;
    return best;
}

/* How much of the subject, head and waist, the shot shows; and less from afar. */
static float sight_of(jib_take *take, const jib_shot *shot, uint32_t layers) {
    const jib_subject *subject = &take->staged.subject;
    float height = subject_height(take), score = 0;
    jib_sensor sensor = jib_sensor_for(take->frame, &take->director->space);
    for (int part = 1; part <= 2; part++) {
        jib_pos point = pos_add(subject->position, v3_scale(shot->up, height / (float)part));
        jib_vec3 line = pos_sub(point, shot->eye);
        jib_hit hit;
        bool hidden = !(jib_off_centre(shot, point) <= 1) ||
                      (sensor.world.sweep &&
                       jib_sensor_sweep(&sensor, (jib_probe){0, layers}, shot->eye, line, &hit));
        if (!hidden) score += 1 / (1 + v3_length(line) / FAR_AWAY);
    }
    return score;
}

/* A camera that is in the picture is judged by its last shot. Any other is run to get one. */
static float judge(jib_take *take, int index) {
    const jib_role *role = &take->cast->roles[index];
    const jib_blend_state *layer = jib_layer_of(take->director, index);
    if (!layer) jib_camera_reset(role->camera);
    jib_shot shot = layer ? layer->shot : jib_run_role(take, role, 0, JIB_NO_CONTROLS);
    return sight_of(take, &shot, role->camera->def.collision.sight_layers);
}

/* A rival must be clearly better, for a while, and even then a shot is never cut short. */
static int by_sight(jib_take *take, int incumbent) {
    jib_director *director = take->director;
    const jib_role *roles = take->cast->roles;
    bool defending = incumbent == director->live;
    int best = incumbent;
    float best_score = judge(take, incumbent) * (defending ? CLEARLY_BETTER : 1);
    for (int i = 0; (size_t)i < take->cast->role_count; i++) {
        if (i == incumbent || roles[i].priority != roles[incumbent].priority ||
            !is_eligible(take, i))
            continue;
        float score = judge(take, i);
        if (score > best_score) best = i;
        best_score = maxf(best_score, score);
    }
    director->challenged =
        best == incumbent || !defending ? 0 : director->challenged + take->staged.dt;
    bool due = director->challenged >= director->def.sight_patience &&
               director->on_air >= director->def.shortest_shot;
    return !defending || due ? best : incumbent;
}

/* Moves the cues on. False once they have run out. */
static bool by_cue(jib_take *take, jib_choice *choice) {
    jib_director *director = take->director;
    const jib_cue *cues = take->cast->cues;
    director->cue_time += take->staged.dt;
    while ((size_t)director->cue < take->cast->cue_count &&
           !(director->cue_time < cues[director->cue].duration)) {
        director->cue_time -= maxf(cues[director->cue++].duration, 0);
        director->cue_begun = false;
    }

    choice->dt = minf((float)director->cue_time, take->staged.dt);
    director->playing = (size_t)director->cue < take->cast->cue_count;
    if (!director->playing || !jib_role_at(take, cues[director->cue].role)) return false;
    choice->role = cues[director->cue].role;
    const jib_camera_def *def = &take->cast->roles[choice->role].camera->def;
    choice->restarts = !director->cue_begun && def->rig == JIB_RIG_RAIL && !def->rail.nearest;
    director->cue_begun = true;
    choice->blend = cues[director->cue].blend;
    return true;
}

jib_choice jib_choose(jib_take *take) {
    jib_director *director = take->director;
    jib_choice choice = {.role = director->live, .dt = take->staged.dt};
    if (take->held || (director->playing && by_cue(take, &choice))) return choice;
    choice.role = by_priority(take);
    if (choice.role >= 0 && director->def.pick_by_sight && !take->staged.subject.absent)
        choice.role = by_sight(take, choice.role);
    if (choice.role != director->live)
        choice.blend = blend_between(take, director->live, choice.role);
    return choice;
}
