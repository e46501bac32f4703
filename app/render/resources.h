/* What Resources.cmake builds in: each file of shaders/, and where the fonts are. */
#pragma once

extern const char glsl_common[], glsl_surface[], glsl_shelter[], glsl_sky[], glsl_line[],
    glsl_overlay[];
extern const char font_folder[];
