use soleil::preview::{Clock, Glide, Pace, Scene, Stage, Sun, pick};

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
fn the_clock_runs_at_its_speed() {
    let clock = Clock { seconds: 110.0, epoch: 1.8e12, speed: 2.0 };
    assert_eq!(clock.seconds_at(1.8e12 + 8000.0), 126.0);
    assert_eq!(Clock { speed: 0.0, ..clock }.seconds_at(1.9e12), 110.0);
}

fn cubes(ids: &[u32]) -> Scene {
    let slots = ids.iter().map(|&id| (id, [1.0; 4])).collect();
    Scene { slots, size: [800, 600], glides: true, ..Scene::default() }
}

#[test]
fn every_cube_can_be_picked_and_the_sky_cannot() {
    for count in [1, 2, 7, 20] {
        let scene = cubes(&Vec::from_iter(1..=count));
        let places = (0..10_000).map(|at| [(at % 100) as f32 / 100.0, (at / 100) as f32 / 100.0]);
        let picked: std::collections::HashSet<_> =
            places.filter_map(|place| pick(&scene, place)).collect();
        assert_eq!(picked.len(), count as usize);
        assert_eq!(pick(&scene, [0.5, 0.97]), None);
    }
}

#[test]
fn swapped_cubes_glide_to_each_others_places_within_a_second() {
    let mut glide = Glide::default();
    assert!(!glide.advance(&cubes(&[1, 2]), 0.016));
    let [left, right] = [1, 2].map(|id| glide.center(id).unwrap());
    assert!(glide.advance(&cubes(&[2, 1]), 0.016));
    assert!((left.x + 0.01..0.0).contains(&glide.center(1).unwrap().x));
    assert!((0..60).any(|_| !glide.advance(&cubes(&[2, 1]), 0.016)));
    assert_eq!(glide.center(1), Some(right));
}

#[test]
fn a_slow_gpu_gets_fewer_pixels_until_it_is_quick_again() {
    let mut pace = Pace::default();
    [200.0, 5.0, 200.0, 5.0, 200.0].into_iter().for_each(|time| pace.record(time));
    assert_eq!(pace.scale(), 1.0, "a single hitch changes nothing");
    // A frame takes 150 ms with all its pixels.
    (0..200).for_each(|_| pace.record(150.0 * pace.scale().powi(2)));
    assert_eq!(pace.scale(), 0.5);
    (0..200).for_each(|_| pace.record(4.0));
    assert_eq!(pace.scale(), 1.0);
}

#[test]
fn every_scene_is_valid_wgsl_also_beside_a_pasted_palette_function() {
    let own = "\nfn palette(t: f32) -> vec3f {\n    return vec3f(t);\n}\n";
    for source in Stage::ALL.into_iter().filter_map(Stage::source) {
        for text in [source, &[source, own].concat()].map(Stage::module) {
            let module = naga::front::wgsl::parse_str(&text)
                .unwrap_or_else(|error| panic!("{}", error.emit_to_string(&text)));
            let flags = naga::valid::ValidationFlags::all();
            naga::valid::Validator::new(flags, Default::default()).validate(&module).unwrap();
        }
    }
}
