#include "commands/commands.h"
#include "game/audit/report/report.h"
#include "game/camera_settings.h"
#include "game/character/hero.h"
#include "game/level/plausible.h"
#include "game/scenes/scenes.h"
#include "model/builtin/builtin.h"

static const char default_folder[] = "jib-audit";

static void print_findings(const report *found, const options *chosen, const char *folder) {
    if (!chosen->no_pictures && *found->no_pictures.message)
        fprintf(stderr, "jib: the page has no pictures: %s\n", found->no_pictures.message);
    if (chosen->json) {
        report_print_json(found, stdout);
        return;
    }
    report_print_summary(found, stdout);
    char *page = report_page_path(folder);
    printf("Wrote %s\n", page);
    free(page);
}

static bool publish(const audit *result, const options *chosen, const char *folder, problem *why) {
    report found = {result, &chosen->scene, chosen->track, places_find(result), {""}};
    if (chosen->no_pictures)
        problem_set(&found.no_pictures, "--no-pictures was given");
    else
        report_take_pictures(&found);
    bool saved = report_save(&found, folder, why);
    if (saved) print_findings(&found, chosen, folder);
    places_free(&found.places);
    return saved;
}

static exit_status carry_out(const audit_plan *plan, const options *chosen, problem *why) {
    const char *folder = chosen->out ? chosen->out : default_folder;
    if (!report_prepare(folder, why)) return EXIT_BAD_INPUT;
    audit result;
    exit_status status = EXIT_BAD_INPUT;
    if (audit_run(&result, plan, why) && publish(&result, chosen, folder, why))
        status = tally_keeps_promises(&result.camera) ? EXIT_DONE : EXIT_CHECK_FAILED;
    audit_free(&result);
    return status;
}

static bool read_given_track(track *given, const options *chosen, problem *why) {
    if (chosen->minutes > 0 || chosen->seed >= 0)
        return problem_set(why, "--minutes and --seed are for bots, and --track replaces those");
    return track_read(given, chosen->track, why);
}

/* Bots walk a hero, so the scene is the default one, whichever camera it is given. */
static const scene_kind *audited_kind(const options *chosen, const track *given, problem *why) {
    const scene_kind *walked = scene_kind_at(0), *named = scene_kind_named(chosen->scene.name, why);
    if (named == walked) return scene_kind_for_track(walked->name, given, chosen->track, why);
    if (named)
        problem_set(why, "--scene: bots walk only in %s; --camera NAME gives it another camera",
                    walked->name);
    return NULL;
}

/* Any other camera would pass without having been near a wall. */
static bool check_camera(const audit_plan *plan, problem *why) {
    const jib_camera_def *def = &plan->camera.def;
    if (def->lens.orthographic)
        return problem_set(why, "an orthographic camera stands back and avoids nothing, so it "
                                "cannot be audited; give --set orthographic=off");
    bool follows =
        def->rig == JIB_RIG_ORBIT || def->rig == JIB_RIG_MOUNT || def->rig == JIB_RIG_GROUP;
    return follows || plan->given ||
           problem_set(
               why, "the camera would not follow the bots; its rig must be orbit, mount or group");
}

/* It is only for the pictures, which come last. */
static bool check_hero(const scene_options *chosen, problem *why) {
    hero shown = {0};
    bool loads = !chosen->hero || hero_load(&shown, chosen, why);
    hero_free(&shown);
    return loads;
}

exit_status command_audit(const options *chosen, problem *why) {
    level site = {0};
    track given = {0};
    audit_plan plan = {.place = &site,
                       .aspect = chosen->aspect,
                       .given = chosen->track ? &given : NULL,
                       .seed = chosen->seed < 0 ? 1 : (uint32_t)chosen->seed,
                       .minutes = chosen->minutes};
    bool has_input = !chosen->track || read_given_track(&given, chosen, why);
    const scene_kind *kind = has_input ? audited_kind(chosen, &given, why) : NULL;
    bool ready = kind && camera_from_settings(&plan.camera, kind, &chosen->scene, why) &&
                 check_camera(&plan, why) && check_hero(&chosen->scene, why) &&
                 level_load(&site, &chosen->scene, LEVEL_TO_COLLIDE, why);
    options quiet = *chosen;
    quiet.scene.advise = NULL; /* The pictures' scene would say it all again. */
    jib_pos gate = moved_by((jib_pos){0}, builtin_start.feet);
    if (site.built_in) plan.from = &gate; /* Its hills are scenery. */
    if (!isnan(chosen->from.x)) plan.from = &chosen->from;
    exit_status status = ready ? carry_out(&plan, &quiet, why) : EXIT_BAD_INPUT;
    problem advice;
    if (ready && status != EXIT_BAD_INPUT && level_seems_misplaced(&site, &advice))
        chosen->scene.advise(advice.message);
    level_free(&site);
    track_free(&given);
    return status;
}
