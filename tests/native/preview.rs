use soleil::preview::{Clock, Sun};

use crate::support::assert_near;

#[test]
fn the_sun_keeps_to_its_reference_day() {
    let day = [
        (0.0, [0.309017, 0.0, 0.951057], [1.0, 0.4, 0.2]),
        (6.0, [0.293893, 0.309017, 0.904508], [1.0, 0.675, 0.55]),
        (30.0, [0.0, 1.0, 0.0], [1.0, 0.95, 0.9]),
        (69.0, [-0.275336, -0.453990, -0.847398], [0.55, 0.25, 0.2]),
        (111.0, [0.275336, -0.453990, 0.847398], [0.55, 0.25, 0.2]),
        (120.0, [0.309017, 0.0, 0.951057], [1.0, 0.4, 0.2]),
    ];
    for (seconds, direction, color) in day {
        assert_near(Sun::at(seconds).direction.into(), direction, 1e-5);
        assert_near(Sun::at(seconds).color.into(), color, 1e-5);
    }
}

#[test]
fn the_clock_runs_at_its_speed_and_wraps_at_dawn() {
    let clock = Clock { seconds: 110.0, epoch: 1.8e12, speed: 2.0 };
    assert_eq!(clock.seconds_at(1.8e12 + 8000.0), 6.0);
    assert_eq!(Clock { speed: 0.0, ..clock }.seconds_at(1.9e12), 110.0);
}
