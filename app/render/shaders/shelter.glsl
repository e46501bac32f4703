// One pixel: how far the space round the pivot is shut off from the sun, from 0 to 1. It averages
// enough of the shadow map to change smoothly as the pivot moves, and so needs no memory.

#ifdef VERTEX
void main() {
    gl_Position = vec4(covering_corner(), 0.0, 1.0);
}

#else
uniform sampler2DShadow shadow_map;

const int TAPS = 1024;
const float RADIUS = 7.0, GOLDEN_ANGLE = 2.399963;

void main() {
    float lit = 0.0;
    for (int i = 0; i < TAPS; i++) {
        float angle = float(i) * GOLDEN_ANGLE, out_by = RADIUS * float(i) / float(TAPS);
        vec3 at = pivot.xyz + vec3(cos(angle) * out_by, 0.5, sin(angle) * out_by);
        lit += textureLod(shadow_map, (to_shadow * vec4(at, 1.0)).xyz, 0.0);
    }
    pixel = vec4(1.0 - smoothstep(0.0, 0.7, lit / float(TAPS)));
}
#endif
