#pragma once

/* What a preset puts in jib_camera_def.marker. */
#define JIB_DEF_MARKER 0x4a494221u
