#include "commands/commands.h"
#include "game/scenes/scenes.h"
#include "game/settings/print.h"

static bool print_cameras(GString *out, const options *chosen, problem *why) {
    if (chosen->markdown)
        return problem_set(why, "--markdown prints the reference, and takes no other option");
    camera_set cameras;
    const scene_kind *kind = scene_kind_named(chosen->scene.name, why);
    if (!kind || !camera_set_resolve(&cameras, kind, &chosen->scene, why)) return false;
    (chosen->as_c ? print_cameras_as_c : print_cameras_as_file)(out, &cameras);
    return true;
}

exit_status command_settings(const options *chosen, problem *why) {
    g_autoptr(GString) out = g_string_new("");
    bool of_cameras =
        chosen->as_c || chosen->camera || chosen->scene.name || chosen->scene.settings.count;
    if (!of_cameras)
        (chosen->markdown ? print_reference_page : print_reference)(out);
    else if (!print_cameras(out, chosen, why))
        return EXIT_BAD_INPUT;
    fputs(out->str, stdout);
    return EXIT_DONE;
}
