/* The eye runs along the frame's rail, by time or beside the subject. */
#include "maths/rotation.h"
#include "motion/damp.h"
#include "motion/spline.h"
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
    jib_pos feet = jib_convert_position(&step->space->to_game, subject->position);
    double nearest = subject->absent ? dolly->nearest
                     : step->settled ? jib_rail_nearest_from(rail, feet, dolly->nearest)
                                     : jib_rail_nearest(rail, feet);
    double moved = nearest - dolly->nearest;
    if (rail->closed && rail->length > 0) moved = remainder(moved, rail->length);
    dolly->nearest = nearest;
    if (step->settled)
        jib_spring_update(&dolly->trail, (float)moved, step->def->rail.lag, step->dt);
    return nearest + dolly->trail.offset;
}

/* Moves the eye, and returns the way of the rail there. */
static jib_vec3 ride(jib_rig *rig, const jib_step *step) {
    const jib_rail_settings *def = &step->def->rail;
    const jib_rail *rail = step->frame->rail;
    double units = step->space->to_game.scale;
    double distance = def->nearest ? beside_subject(&rig->dolly, step, rail)
                                   : by_time(&rig->dolly, def, rail, units);
    jib_vec3 ahead;
    jib_pos place = jib_convert_position(&step->space->to_stage,
                                         jib_rail_at(rail, distance + def->lead * units, &ahead));
    if (pos_within(place, JIB_WORLD_LIMIT)) rig->drive.goal = place;
    return jib_convert_direction(&step->space->to_stage, ahead);
}

void jib_rail_rig(jib_rig *rig, const jib_step *step, jib_shot *shot) {
    jib_dolly_state *dolly = &rig->dolly;
    const jib_rail_settings *def = &step->def->rail;
    bool aiming = !def->look_along && !step->frame->subject.absent;
    jib_step own = *step;
    /* A new subject is a fresh start, as in other rigs. */
    own.settled &= !(aiming && dolly->alone);
    shot->cut |= !own.settled;
    if (!own.settled) dolly->trail = (jib_spring){0, 0};
    if (rig->placing) rig->drive.goal = rig->placed_eye;
    dolly->time += step->dt;
    dolly->travelled += (double)def->speed * step->dt;
    dolly->alone = step->frame->subject.absent;

    jib_pos was = rig->drive.goal;
    jib_vec3 ahead = step->frame->rail ? ride(rig, &own) : v3(0, 0, 0);
    shot->eye = shot->anchor = rig->drive.goal;
    shot->tether = JIB_TETHER_FIXED;
    if (aiming) {
        jib_aim_update(rig, &own, shot);
        dolly->to_pivot = pos_sub(shot->pivot, shot->eye);
        return;
    }
    /* When its subject goes, it keeps looking at where that was. */
    bool lingers = !def->look_along && own.settled && !v3_is_zero(dolly->to_pivot);
    dolly->to_pivot = lingers ? v3_add(dolly->to_pivot, pos_sub(was, shot->eye)) : v3(0, 0, 0);
    if (lingers)
        shot->lens.fov =
            jib_dolly_fov(&step->def->lens, shot->lens.fov, v3_length(dolly->to_pivot));
    shot->pivot =
        pos_add(shot->eye, lingers ? dolly->to_pivot : v3_scale(ahead, (float)rig->zoom.distance));
    jib_aim_at_pivot(rig, &own, shot);
}
