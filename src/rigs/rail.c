/* The eye runs along the frame's rail, by time or beside the subject. */
#include "maths/rotation.h"
#include "motion/damp.h"
#include "rigs/parts.h"

/* Distances along the rail are in the game's units. */
static double by_time(const jib_dolly_state *dolly, const jib_rail_settings *def,
                      const jib_rail *rail, double units_per_metre) {
    if (def->duration == 0) return dolly->travelled * units_per_metre;
    double laps = dolly->time / def->duration;
    return rail->length * jib_ease(def->easing, (float)(rail->closed ? laps - floor(laps) : laps));
}

static double beside_subject(jib_dolly_state *dolly, const jib_step *step, const jib_rail *rail) {
    const jib_subject *subject = &step->frame->subject;
    double nearest = subject->absent
                         ? dolly->nearest
                         : jib_rail_nearest(rail, jib_convert_position(&step->space->to_game,
                                                                       subject->position));
    double moved = nearest - dolly->nearest;
    if (rail->closed && rail->length > 0) moved = remainder(moved, rail->length);
    dolly->nearest = nearest;
    if (step->settled)
        jib_spring_update(&dolly->trail, (float)moved, step->def->rail.lag, step->dt);
    return nearest + dolly->trail.offset;
}

void jib_rail_rig(jib_rig *rig, const jib_step *step, jib_shot *shot) {
    const jib_rail_settings *def = &step->def->rail;
    const jib_rail *rail = step->frame->rail;
    jib_dolly_state *dolly = &rig->dolly;
    if (!step->settled) dolly->trail = (jib_spring){0, 0};
    if (rig->placing) rig->drive.goal = rig->placed_eye;
    dolly->time += step->dt;
    dolly->travelled += (double)def->speed * step->dt;

    jib_vec3 ahead = {0, 0, 0};
    if (rail) {
        double units = step->space->to_game.scale;
        double distance =
            def->nearest ? beside_subject(dolly, step, rail) : by_time(dolly, def, rail, units);
        jib_pos place = jib_convert_position(
            &step->space->to_stage, jib_rail_at(rail, distance + def->lead * units, &ahead));
        if (pos_within(place, JIB_WORLD_LIMIT)) rig->drive.goal = place;
        ahead = jib_convert_direction(&step->space->to_stage, ahead);
    }
    shot->eye = rig->drive.goal;
    shot->tether = JIB_TETHER_FIXED;
    if (!def->look_along && !step->frame->subject.absent) {
        jib_aim_update(rig, step, shot);
        return;
    }
    shot->anchor = shot->eye;
    shot->pivot = pos_add(shot->eye, v3_scale(ahead, (float)rig->zoom.distance));
    jib_aim_at_pivot(rig, step, shot);
}
