//! The worker that fits. It is sent the arguments of [`fit`], and answers with its result.

use super::{Form, fit};
use crate::color::{Ramp, Space};
use crate::worker::{decode, listen, reply};

pub fn run() {
    listen(|message| {
        let (ramp, form, space): (Ramp, Form, Space) =
            decode(&message).expect("the page and its workers are built together");
        reply(&fit(&ramp, form, space));
    });
}
