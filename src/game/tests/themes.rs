use super::prelude::*;

const THEMES: [ThemeName; 3] = [ThemeName::Light, ThemeName::Dark, ThemeName::HighContrast];

/// Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB, row by row.
const VISIONS: [(&str, [[f32; 3]; 3]); 4] = [
    ("usual", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    (
        "protanopia",
        [
            [0.1523, 1.0526, -0.2049],
            [0.1145, 0.7863, 0.0992],
            [-0.0039, -0.0481, 1.052],
        ],
    ),
    (
        "deuteranopia",
        [
            [0.3673, 0.8606, -0.228],
            [0.2801, 0.6725, 0.0474],
            [-0.0118, 0.0429, 0.9689],
        ],
    ),
    (
        "tritanopia",
        [
            [1.2555, -0.0767, -0.1788],
            [-0.0784, 0.9308, 0.1476],
            [0.0047, 0.6914, 0.3039],
        ],
    ),
];

fn contrast(a: Color, b: Color) -> f32 {
    let [a, b] = [a, b].map(|colour| colour.to_linear().luminance() + 0.05);
    a.max(b) / a.min(b)
}

/// In Oklab, where about 0.02 is just noticeable.
fn distance(a: Color, b: Color, vision: [[f32; 3]; 3]) -> f32 {
    let seen = |colour: Color| {
        let linear = Mat3::from_cols_array_2d(&vision).transpose() * colour.to_linear().to_vec3();
        Oklaba::from(LinearRgba::from_vec3(linear.clamp(Vec3::ZERO, Vec3::ONE))).to_vec3()
    };
    seen(a).distance(seen(b))
}

#[test]
fn all_text_has_a_contrast_of_4_5() {
    for name in THEMES {
        let theme = Theme::from(name);
        let buttons = [
            theme.surface,
            theme.accent,
            theme.panel_button,
            theme.highlight,
        ];
        let paints = (1..64)
            .map(|exponent| theme.tile(exponent))
            .chain([theme.panel]);
        let paints = paints
            .chain(buttons)
            .chain(buttons.map(|paint| paint.shaded(PRESS_SHADE)));
        let grounds = [theme.page, theme.surface.fill];
        let inks = [
            theme.ink,
            theme.quiet_ink,
            theme.accent.fill,
            theme.danger,
            theme.success,
        ];
        let loose = grounds
            .into_iter()
            .flat_map(|fill| inks.map(|ink| Paint { fill, ink }));
        for Paint { fill, ink } in paints.chain(loose) {
            assert!(
                contrast(fill, ink) >= 4.5,
                "{name:?}: {} on {}",
                ink.to_srgba().to_hex(),
                fill.to_srgba().to_hex()
            );
        }
    }
}

#[test]
fn neighbouring_values_stay_distinct_with_colour_blindness() {
    for (name, (eyes, vision)) in THEMES
        .into_iter()
        .flat_map(|name| VISIONS.map(|vision| (name, vision)))
    {
        let theme = Theme::from(name);
        for exponent in 1..18 {
            let distance = distance(
                theme.tile(exponent).fill,
                theme.tile(exponent + 1).fill,
                vision,
            );
            assert!(
                distance >= 0.1,
                "{name:?}, {eyes}: 2^{exponent} and the next are {distance} apart"
            );
        }
    }
}

#[test]
fn tiles_have_colours_of_their_own_and_128_differs_from_256_in_brightness() {
    for name in THEMES {
        let theme = Theme::from(name);
        let fill = |exponent| {
            if exponent == 0 {
                theme.cell
            } else {
                theme.tile(exponent).fill
            }
        };
        for (a, b) in (1..=18).flat_map(|a| (0..a).map(move |b| (a, b))) {
            assert!(
                distance(fill(a), fill(b), VISIONS[0].1) > 0.06,
                "{name:?}: 2^{a} and 2^{b}"
            );
        }
        assert!(contrast(fill(7), fill(8)) > 2.0);
    }
}

#[test]
fn small_tiles_are_calmer_than_large_ones() {
    for theme in [ThemeName::Light, ThemeName::Dark].map(Theme::from) {
        let chroma = |exponent: u8| Oklcha::from(theme.tile(exponent).fill).chroma;
        assert!((1..=4).all(|small| (7..=11).all(|large| chroma(small) < chroma(large) * 0.75)));
    }
}
