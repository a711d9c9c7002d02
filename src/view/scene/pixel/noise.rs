//! Irregular shapes without randomness: the same place always looks the same.

/// A number in `0..limit` that looks unrelated to `a` and `b`.
pub fn hash(a: i32, b: i32, limit: i32) -> i32 {
    let mut bits = (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    ((bits >> 12) % limit.max(1) as u32) as i32
}

/// A zigzag between 0 and `height` that turns every `step` pixels. Each `seed` gives another.
pub fn zigzag(x: i32, seed: i32, step: i32, height: i32) -> i32 {
    // Peaks and valleys take turns, each at its own height, in hundredths.
    let corner = |n: i32| hash(n, seed, 45) + if n % 2 == 0 { 55 } else { 0 };
    let (n, along) = (x.div_euclid(step), x.rem_euclid(step));
    (height * (corner(n) * (step - along) + corner(n + 1) * along) + 50 * step) / (100 * step)
}

/// Of points scattered about `spacing` apart, the nearest. The pixels that share one form a patch
/// with straight sides: a Voronoi cell.
pub fn nearest_point(x: i32, y: i32, spacing: i32) -> (i32, i32) {
    let point = |column: i32, row: i32| {
        (
            column * spacing + hash(column, row, spacing),
            row * spacing + hash(row, column + 9, spacing),
        )
    };
    let (column, row) =
        ((x - spacing / 2).div_euclid(spacing), (y - spacing / 2).div_euclid(spacing));
    [point(column, row), point(column + 1, row), point(column, row + 1), point(column + 1, row + 1)]
        .into_iter()
        .min_by_key(|point| (point.0 - x).pow(2) + (point.1 - y).pow(2))
        .unwrap_or((x, y))
}
