// A model's triangles. The features in shaders.h choose what is compiled.

VARYING vec3 position;
VARYING vec3 normal;
VARYING vec2 uv;
VARYING vec4 color;

#ifdef VERTEX
layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec4 vertex_color;
layout(location = 4) in uvec4 vertex_bones;
layout(location = 5) in vec4 vertex_weights;

uniform mat4 placement;
uniform vec4 tint;
uniform samplerBuffer palette;
uniform int first_bone;

mat4 bone(uint index) {
    int at = 4 * (first_bone + int(index));
    return mat4(texelFetch(palette, at), texelFetch(palette, at + 1),
                texelFetch(palette, at + 2), texelFetch(palette, at + 3));
}

vec3 to_linear(vec3 srgb) {
    return mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
}

void main() {
    mat4 m = placement;
#ifdef SKINNED
    m *= bone(vertex_bones.x) * vertex_weights.x + bone(vertex_bones.y) * vertex_weights.y +
         bone(vertex_bones.z) * vertex_weights.z + bone(vertex_bones.w) * vertex_weights.w;
#endif
    position = (m * vec4(vertex_position, 1.0)).xyz;
    gl_Position = to_clip * vec4(position, 1.0);
#ifdef LIT
    // The cofactor matrix keeps normals upright under uneven scale, with no inverse.
    vec3 x = m[0].xyz, y = m[1].xyz, z = m[2].xyz;
    normal = normalize(mat3(cross(y, z), cross(z, x), cross(x, y)) * vertex_normal);
#endif
    uv = vertex_uv;
    color = tint * vec4(to_linear(vertex_color.rgb), vertex_color.a);
}

#else
uniform sampler2D image;
uniform sampler2DShadow shadow_map;
uniform vec3 emissive;
uniform float cutoff;
uniform vec2 opacity; // Alpha is x + y times the surface's own.

uniform vec4 spots[SPOTS]; // w: one over the radius squared

const vec3 SUN_LIGHT = vec3(0.95, 0.82, 0.62);
const vec3 SKY_LIGHT = vec3(0.33, 0.38, 0.48);
const vec3 GROUND_LIGHT = vec3(0.24, 0.21, 0.18);
const vec3 FILL_LIGHT = vec3(0.09, 0.08, 0.07);
const vec3 FILL_DIRECTION = vec3(-0.92, 0.0, 0.39);
const vec3 LANTERN_LIGHT = vec3(1.15, 0.92, 0.62);
const float LANTERN_REACH = 11.0; // Metres at which its light has halved.

// From 0 in shadow to 1 in the sun.
float sunlit(vec3 face) {
#ifdef SHADOWED
    // Stepping off the surface keeps it from shadowing itself (normal offset).
    vec3 at = (to_shadow * vec4(position + face * (2.5 * sun.w), 1.0)).xyz;
#ifdef FINE
    // Castano's 3x3 tent filter, in four bilinear comparisons.
    vec2 size = vec2(textureSize(shadow_map, 0));
    vec2 corner = floor(at.xy * size + 0.5), f = at.xy * size + 0.5 - corner;
    vec2 w0 = 3.0 - 2.0 * f, w1 = 1.0 + 2.0 * f;
    vec2 p0 = (corner - 1.5 + (2.0 - f) / w0) / size, p1 = (corner + 0.5 + f / w1) / size;
    float lit = (w0.x * w0.y * texture(shadow_map, vec3(p0.x, p0.y, at.z)) +
                 w1.x * w0.y * texture(shadow_map, vec3(p1.x, p0.y, at.z)) +
                 w0.x * w1.y * texture(shadow_map, vec3(p0.x, p1.y, at.z)) +
                 w1.x * w1.y * texture(shadow_map, vec3(p1.x, p1.y, at.z))) / 16.0;
#else
    float lit = texture(shadow_map, at);
#endif
    vec3 away = (position - pivot.xyz) / pivot.w;
    // Past the map's edge, what is seen from the open is taken to be sunlit, and from indoors not.
    return mix(lit, 1.0 - shelter, clamp(dot(away, away) * 3.0 - 2.0, 0.0, 1.0));
#else
    return 1.0;
#endif
}

// How much light the spot shadows leave. Each thins out below its caster.
float outside_spots(vec3 face) {
    float light = 1.0;
#ifdef SPOTTED
#ifdef FINE
    const int COUNT = SPOTS;
#else
    const int COUNT = 1;
#endif
    for (int i = 0; i < COUNT; i++) {
        vec3 from = position - spots[i].xyz;
        float disc = max(1.0 - dot(from.xz, from.xz) * spots[i].w, 0.0) * sign(spots[i].w);
        float below = clamp(min(1.0 + from.y / SPOT_DEPTH, 2.0 - from.y / 0.2), 0.0, 1.0);
        light *= 1.0 - 0.6 * disc * disc * below * max(face.y, 0.0);
    }
#endif
    return light;
}

// Lines a metre apart on faint checks, both fading before they would alias.
float grid(vec3 face) {
    vec3 p = position - grid_origin.xyz, side = abs(face);
    vec3 blur = fwidth(position);
    // The bias keeps a surface at 45 degrees from flickering between two planes.
    bool floor_like = side.y * 1.1 > max(side.x, side.z), along_z = side.x * 1.1 > side.z;
    vec2 at = floor_like ? p.xz : along_z ? p.zy : p.xy;
    vec2 width = max(floor_like ? blur.xz : along_z ? blur.zy : blur.xy, 1e-5);
    vec2 line = clamp((0.012 - abs(fract(at + 0.5) - 0.5)) / width + 0.5, 0.0, 1.0);
    line *= 0.024 / max(width, 0.024);
    vec2 check = clamp((abs(fract(at * 0.5 + 0.25) - 0.5) - 0.25) * 4.0 / width, -1.0, 1.0);
    float visible = 1.0 - smoothstep(0.1, 0.6, max(width.x, width.y));
    return 1.0 + visible * (0.06 * check.x * check.y - 0.3 * max(line.x, line.y));
}

// Rolls bright colours off toward white, and leaves the rest alone.
vec3 soften(vec3 c) {
    vec3 over = max(c - 0.6, 0.0);
    return c - over + over / (1.0 + over / 0.45);
}

// Indoors, a warm light over the player's shoulder takes the sun's place in giving things shape.
float lantern(vec3 n) {
    vec3 to = pivot.xyz + vec3(0.0, 2.5, 0.0) - 2.0 * forward.xyz - position;
    float squared = dot(to, to);
    float facing = max(dot(n, to) * inversesqrt(squared + 1.0) * 0.8 + 0.2, 0.0);
    return shelter * facing / (1.0 + squared / (LANTERN_REACH * LANTERN_REACH));
}

vec3 shade(vec3 albedo) {
    // Both sides are lit, whatever the winding: the normal turns to the side that is seen.
    vec3 face = normalize(cross(dFdx(position), dFdy(position))) * forward.w;
    vec3 n = normalize(dot(normal, face) < 0.0 ? -normal : normal);
#ifdef GRID
    // Bare levels are often pure white, which leaves light no room to show.
    albedo *= grid(face) / max(1.0, max(albedo.r, max(albedo.g, albedo.b)) / 0.5);
#endif
    // The fill, and a little light from the viewer, tell one shaded wall from the next.
    vec3 light = mix(GROUND_LIGHT, SKY_LIGHT, n.y * 0.5 + 0.5) +
                 FILL_LIGHT * (dot(n, FILL_DIRECTION) + abs(dot(n, forward.xyz))) +
                 SUN_LIGHT * (max(dot(n, sun.xyz), 0.0) * sunlit(face)) + LANTERN_LIGHT * lantern(n);
    return soften(albedo * light * outside_spots(face));
}

void main() {
    vec4 surface = color;
#ifdef TEXTURED
    surface *= texture(image, uv);
#endif
#ifdef LIT
    surface.rgb = shade(surface.rgb);
#endif
    float alpha = opacity.x + opacity.y * surface.a;
#if defined(CUTOUT) && defined(FINE)
    // A ramp one pixel wide, which alpha-to-coverage turns into a smooth edge.
    alpha *= min((surface.a - cutoff) / max(fwidth(surface.a), 1e-4) + 1.0, 1.0);
    if (alpha <= 0.0) discard;
#elif defined(CUTOUT)
    if (surface.a < cutoff) discard;
#endif
    pixel = vec4(through_air(surface.rgb + emissive, position), alpha);
}
#endif
