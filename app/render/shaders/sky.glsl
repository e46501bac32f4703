// Fills the viewport at the far plane.

VARYING vec3 ray;

#ifdef VERTEX
uniform mat3 to_ray;
uniform float far_depth;

void main() {
    vec2 corner = covering_corner();
    ray = to_ray * vec3(corner, 1.0);
    gl_Position = vec4(corner, far_depth, 1.0);
}

#else
const vec3 ZENITH = vec3(0.10, 0.27, 0.68);
const vec3 BELOW = vec3(0.30, 0.37, 0.46);

float random_at(ivec2 cell) {
    uint h = uint(cell.x) * 0x9E3779B1u + uint(cell.y) * 0x85EBCA77u;
    h = (h ^ (h >> 15)) * 0x2C1B3C6Du;
    return float((h ^ (h >> 13)) & 0xFFFFu) / 65535.0;
}

float value_noise(vec2 p) {
    ivec2 cell = ivec2(floor(p));
    vec2 f = smoothstep(0.0, 1.0, fract(p));
    return mix(mix(random_at(cell), random_at(cell + ivec2(1, 0)), f.x),
               mix(random_at(cell + ivec2(0, 1)), random_at(cell + 1), f.x), f.y);
}

float clouds(vec3 direction) {
    vec2 p = direction.xz / (max(direction.y, 0.0) + 0.18) * 1.6;
    float density = 0.0;
    for (float weight = 0.5; weight > 0.02; weight *= 0.5) {
        density += weight * value_noise(p);
        p = mat2(1.7, 1.2, -1.2, 1.7) * p + 5.0;
    }
    return smoothstep(0.5, 0.78, density) * smoothstep(0.0, 0.2, direction.y);
}

void main() {
    vec3 direction = normalize(ray);
    float low = 1.0 - abs(direction.y);
    vec3 color = mix(direction.y > 0.0 ? ZENITH : BELOW, HORIZON, low * low * low * low);
#ifdef FINE
    color = mix(color, vec3(0.95, 0.94, 0.93), 0.85 * clouds(direction));
#endif
    float off_sun = 1.0 - dot(direction, sun.xyz);
    color += vec3(1.0, 0.85, 0.6) * (0.0012 / (off_sun + 0.0006)) * max(direction.y, 0.0);
    pixel = vec4(color, 1.0);
}
#endif
