//! `palette(t)`: one function that needs nothing else, so that it can stand beside any other export.

use super::Subject;
use super::body::Body;
use crate::color::curve::{Curve, Fit};
use crate::color::{Blend, Color, Easing, Knot, Ramp, Space, Style};
use crate::formats::code::{Dialect, Functions, Header, fill};
use crate::formats::number::{compact, decimal};
use crate::formats::{Lines, css_literal};

/// Starts the header's line on the exact form, which [`describe`] completes.
pub const EXACT: &str = "Exact gradient in ";

/// What Oklab's a and b add to its lightness, to give the cube roots of the cone responses.
const OKLAB_TO_CONES: [[f32; 2]; 3] =
    [[0.396_337_78, 0.215_803_76], [-0.105_561_346, -0.063_854_17], [-0.089_484_18, -1.291_485_5]];
/// The linear sRGB of each cone response. Both are from Björn Ottosson's definition of Oklab.
const CONES: [[f32; 3]; 3] = [
    [4.076_741_7, -1.268_438, -0.004_196_086_3],
    [-3.307_711_6, 2.609_757_4, -0.703_418_6],
    [0.230_969_94, -0.341_319_38, 1.707_614_7],
];
/// More than a palette's five, since leaving Oklab magnifies rounding.
const DECIMALS: usize = Ramp::DECIMALS;

pub fn write(
    dialect: &Dialect,
    functions: &'static Functions,
    subject: &Subject,
    space: Space,
) -> Lines {
    let &Subject { title, ramp, fit, dither } = subject;
    let mut lines = Lines::default();
    let summary = fit.map_or_else(|| describe(ramp.style()), describe_fit);
    let header = Header { title, space }.to_string();
    for text in
        [&header, &summary].map(String::as_str).into_iter().chain((dialect.advice)(space).lines())
    {
        lines.add(&format!("// {text}"));
    }
    lines.paragraph();
    lines.add(functions.head);
    lines.paragraph();

    let mut body = Body::new(functions);
    let place = if ramp.style().looping { "fract(t)".into() } else { body.saturate("t") };
    match fit.map(|fit| &fit.curve) {
        None => exact(&mut body, ramp, &place, space),
        Some(curve) => fitted(&mut body, curve, &place, space),
    }
    body.finish(functions.signatures[0], &mut lines);
    if dither {
        lines.paragraph();
        lines.add("// The same with half an 8-bit code of noise, which hides banding. `pixel` is the fragment's.");
        dithered(functions, space).finish(functions.signatures[1], &mut lines);
    }
    let drift = if ramp.style().looping { " + 0.1 * iTime" } else { "" };
    let call = if dither { "paletteDithered(t, fragCoord)" } else { "palette(t)" };
    lines.add(&fill(functions.tail, &[("drift", drift), ("call", call)]));
    lines
}

pub fn describe(style: Style) -> String {
    let easing = ["", ", smooth", ", stepped"][style.easing as usize];
    format!("{EXACT}{}{easing}{}.", style.blend.css(), if style.looping { ", looping" } else { "" })
}

fn describe_fit(Fit { curve, error }: &Fit) -> String {
    let form = match curve {
        Curve::Cosine(_) => "Cosine fit".into(),
        Curve::Polynomial(terms) => format!("Polynomial fit of degree {}", terms.len() - 1),
    };
    format!(
        "{form}. CIEDE2000: {} at worst, {} on average.",
        decimal(error.worst, 2),
        decimal(error.mean, 2)
    )
}

/// Each stop takes over from those before it, so there is no branch and no array.
fn exact(body: &mut Body, ramp: &Ramp, place: &str, space: Space) {
    let Style { blend, easing, .. } = ramp.style();
    let knots = ramp.knots();
    let is_flat = easing == Easing::Stepped || knots.len() == 1;
    let coordinates = |knot: &Knot| match blend {
        _ if is_flat => knot.color.clipped_in(space).channels(space),
        Blend::Linear => Color::linear(knot.coordinates).channels(space.linear()),
        _ => knot.coordinates,
    };
    let remark = |knot: &Knot| match knot.is_stop {
        true => format!("{} {}%", css_literal(knot.color), compact(knot.position * 100.0, 4)),
        false => String::new(),
    };
    let number = |value| decimal(value, DECIMALS);
    // Opacity shifts a blend, but not that of the hue, which then needs a sum of its own.
    let leans = |[from, to]: &[Knot; 2]| {
        from.opacity_ratio(to).filter(|_| !is_flat && from.position < to.position)
    };
    let has_own_hue = blend.has_hue() && knots.array_windows().any(|pair| leans(pair).is_some());
    let mut hue = number(knots[0].coordinates[2]);

    if knots.len() > 1 {
        body.declare_number("x", place);
    }
    body.declare_color(&body.literal(coordinates(&knots[0]), DECIMALS)).remark(&remark(&knots[0]));
    for (at, pair @ [from, to]) in (1..).zip(knots.array_windows()) {
        let [start, end, width] =
            [from.position, to.position, to.position - from.position].map(number);
        let mut share = match easing {
            _ if is_flat || start == end => format!("step({end}, x)"),
            Easing::Smooth => format!("smoothstep({start}, {end}, x)"),
            _ if from.position == 0.0 => body.saturate(&format!("x / {width}")),
            _ => body.saturate(&format!("(x - {start}) / {width}").replace("- -", "+ ")),
        };
        if has_own_hue || leans(pair).is_some() {
            body.declare_number(&format!("share{at}"), &share);
            share = format!("share{at}");
            hue += &term(to.coordinates[2] - from.coordinates[2], &share);
        }
        if let Some(ratio) = leans(pair) {
            share = format!("{share} / mix({}, 1.0, {share})", number(ratio));
        }
        body.blend(&body.literal(coordinates(to), DECIMALS), &share).remark(&remark(to));
    }
    if has_own_hue {
        body.line(&format!("color[2] = {hue};"));
    }
    if !is_flat {
        convert(body, ramp, space);
    }
}

/// From the coordinates of the blend to clipped channels in `space`.
fn convert(body: &mut Body, ramp: &Ramp, space: Space) {
    let name = space.name();
    match ramp.style().blend {
        Blend::Srgb if space == Space::Srgb => {
            body.set(&body.saturate("color@"));
            return;
        }
        Blend::Linear => {}
        Blend::Srgb => {
            body.heading(&format!("From sRGB to {name}."));
            if ramp.knots().iter().any(|knot| knot.coordinates.iter().any(|&channel| channel < 0.0))
            {
                body.derive("side", "sign(color@)").set("abs(color@)");
                decode(body).set("side@ * color@");
            } else {
                decode(body);
            }
            if space.linear() != Space::LinearSrgb {
                transform(body, [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]], space);
            }
        }
        blend => {
            body.heading(&format!(
                "From {} to {name}.",
                if blend.has_hue() { "OKLCH" } else { "Oklab" }
            ));
            if blend.has_hue() {
                body.line(&format!(
                    "color = {};",
                    body.vector("color[0], color[1] * cos(color[2]), color[1] * sin(color[2])")
                ));
            }
            rows(
                body,
                OKLAB_TO_CONES.map(|[a, b]| {
                    format!("color[0]{}{}", term(a, "color[1]"), term(b, "color[2]"))
                }),
            );
            body.set("color@ * color@ * color@");
            transform(body, CONES, space);
        }
    }
    body.set(&body.saturate("color@"));
    if space.is_encoded() {
        body.derive("curve", &format!("1.055 * pow(color@, {}) - 0.055", body.splat("1.0 / 2.4")));
        body.set(&format!(
            "mix(12.92 * color@, curve@, step({}, color@))",
            body.splat("0.0031308")
        ));
    }
}

/// Replaces each channel with the linear channels in `space` of its column, given in linear sRGB.
fn transform(body: &mut Body, columns: [[f32; 3]; 3], space: Space) {
    let [first, second, third] =
        columns.map(|column| Color::linear(column).channels(space.linear()));
    let row = |at: usize| {
        format!(
            "{} * color[0]{}{}",
            decimal(first[at], DECIMALS),
            term(second[at], "color[1]"),
            term(third[at], "color[2]")
        )
    };
    rows(body, [0, 1, 2].map(row));
}

fn rows(body: &mut Body, [first, second, third]: [String; 3]) {
    let text =
        format!("color = {};", body.vector(&format!("\n    {first},\n    {second},\n    {third}")));
    for line in text.lines() {
        body.line(line);
    }
}

/// ` + 0.5 * name` or ` - 0.5 * name`.
fn term(factor: f32, name: &str) -> String {
    format!(
        " {} {} * {name}",
        if factor < 0.0 { '-' } else { '+' },
        decimal(factor.abs(), DECIMALS)
    )
}

fn decode(body: &mut Body) -> &mut Body {
    body.derive("power", &format!("pow((color@ + 0.055) / 1.055, {})", body.splat("2.4")));
    body.set(&format!("mix(color@ / 12.92, power@, step({}, color@))", body.splat("0.04045")))
}

fn fitted(body: &mut Body, curve: &Curve, place: &str, space: Space) {
    match curve {
        Curve::Cosine(coefficients) => {
            for (name, &values) in ["a", "b", "c", "d"].into_iter().zip(coefficients) {
                body.declare_vector(name, &body.literal(values, Curve::DECIMALS));
            }
            body.derive(
                "color",
                &body.saturate(&format!("a@ + b@ * cos(6.283185 * (c@ * {place} + d@))")),
            );
        }
        Curve::Polynomial(terms) => {
            for (power, &values) in terms.iter().enumerate() {
                body.declare_vector(&format!("c{power}"), &body.literal(values, Curve::DECIMALS));
            }
            let highest = terms.len() - 1;
            let inner = (0..highest - 1)
                .rev()
                .fold(format!("c{}@ + x * c{highest}@", highest - 1), |inner, power| {
                    format!("c{power}@ + x * ({inner})")
                });
            body.declare_number("x", &format!("2.0 * {place} - 1.0"));
            body.derive("color", &body.saturate(&inner));
        }
    }
    if !space.is_encoded() {
        body.heading("The fit is of encoded channels, where it is closer to the eye.");
        decode(body);
    }
}

/// The noise is the R2 sequence of Martin Roberts, which spreads evenly over any patch of pixels.
fn dithered(functions: &'static Functions, space: Space) -> Body {
    let mut body = Body::new(functions);
    body.declare_color(functions.call);
    body.declare_number("grain", "(fract(0.754878 * pixel[0] + 0.56984 * pixel[1]) - 0.5) / 255.0");
    if space.is_encoded() {
        body.set(&body.saturate("color@ + grain"));
    } else {
        let slope =
            format!("max(2.275 * pow(color@, {}), {})", body.splat("0.5833"), body.splat("0.0774"));
        body.derive("slope", &slope).remark("of decoding, since codes are encoded");
        body.set(&body.saturate("color@ + grain * slope@"));
    }
    body
}
