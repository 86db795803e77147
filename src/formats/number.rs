//! Numbers as code spells them.

/// `value` rounded to `decimals` places, with a dot and at least one digit after it, and no
/// further zeros: `1.0`, `0.18`, `0.11444`.
pub fn decimal(value: f32, decimals: usize) -> String {
    let scale = 10_u64.pow(decimals as u32);
    // Integers spare the page Rust's exact float printer, and leave no "-0.0".
    let units = (f64::from(value.abs()) * scale as f64).round() as u64;
    let sign = if value < 0.0 && units > 0 { "-" } else { "" };
    let fraction = format!("{:0decimals$}", units % scale);
    format!("{sign}{}.{:0<1}", units / scale, fraction.trim_end_matches('0'))
}

/// The same as [`decimal`], but a whole number has no `.0`.
pub fn compact(value: f32, decimals: usize) -> String {
    let mut text = decimal(value, decimals);
    text.truncate(text.strip_suffix(".0").map_or(text.len(), str::len));
    text
}

/// Each of `values` as [`decimal`], with `separator` between them.
pub fn list(values: &[f32], decimals: usize, separator: &str) -> String {
    values.iter().map(|&value| decimal(value, decimals)).collect::<Vec<_>>().join(separator)
}
