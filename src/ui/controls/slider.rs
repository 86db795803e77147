//! A slider whose track shows the result.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

#[component]
pub fn Slider(
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] min: f32,
    max: f32,
    /// 0 is any.
    step: f32,
    #[prop(into)] value: Signal<f32>,
    /// A CSS gradient.
    #[prop(into)]
    track: Signal<String>,
    #[prop(into)] on_slide: Callback<(f32,)>,
    #[prop(optional)] test_id: Option<&'static str>,
) -> impl IntoView {
    let slide = move |event: web_sys::Event| {
        let input = event_target::<HtmlInputElement>(&event);
        on_slide.run((input.value_as_number() as f32,));
        // In a cancelled gesture, the thumb must not follow the pointer.
        input.set_value_as_number(value.get_untracked().into());
    };
    let number = |number| soleil::formats::number::compact(number, 5);
    let step = if step > 0.0 { number(step) } else { "any".into() };
    // The track is apart from the input, whose inner parts are slow to style again.
    view! {
        <span class="slider" style=move || format!("background-image:{}", track.read())>
            <input
                type="range"
                aria-label=label
                data-testid=test_id
                min=number(min)
                max=number(max)
                step=step
                prop:value=move || number(value.get())
                on:input=slide
            />
        </span>
    }
}
