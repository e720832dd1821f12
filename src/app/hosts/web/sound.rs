//! Web Audio. Where it is missing or not yet allowed there is silence.

use std::cell::{Cell, OnceCell};

use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{AudioContext, AudioContextState};

use crate::base::{platform::SAMPLE_RATE, threads::browser};

/// A running context drains the battery even in silence.
const KEEP_RUNNING_MILLIS: i32 = 8000;

thread_local! {
    static SPEAKER: OnceCell<Option<Speaker>> = const { OnceCell::new() };
}

struct Speaker {
    context: AudioContext,
    suspend: js_sys::Function,
    timer: Cell<i32>,
    /// The context's time when a sound last had to wait for it. More would come out as one bang.
    stalled_at: Cell<Option<f64>>,
}

pub(super) fn play(samples: &[f32]) {
    SPEAKER.with(|speaker| {
        if let Some(speaker) = speaker.get_or_init(Speaker::open) {
            let _ = speaker.play(samples);
        }
    });
}

impl Speaker {
    fn open() -> Option<Self> {
        let context = AudioContext::new().ok()?;
        let resting = context.clone();
        let suspend = Closure::<dyn Fn()>::new(move || drop(resting.suspend())).into_js_value();
        // Safari starts a context only from inside the handler of a touch.
        let unlock = Closure::<dyn Fn()>::new(|| {
            SPEAKER.with(|speaker| {
                let speaker = speaker.get().and_then(Option::as_ref);
                if let Some(speaker) = speaker.filter(|speaker| speaker.is_stalled()) {
                    let _ = speaker.run_for_a_while();
                }
            });
        });
        let unlock = unlock.into_js_value();
        browser().add_event_listener_with_callback("pointerup", unlock.unchecked_ref()).ok()?;
        Some(Self {
            context,
            suspend: suspend.unchecked_into(),
            timer: 0.into(),
            stalled_at: None.into(),
        })
    }

    fn play(&self, samples: &[f32]) -> Result<(), JsValue> {
        self.run_for_a_while()?;
        if self.is_stalled() {
            return Ok(());
        }
        let is_stopped = self.context.state() != AudioContextState::Running;
        self.stalled_at.set(is_stopped.then(|| self.context.current_time()));
        let buffer = self.context.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32)?;
        buffer.copy_to_channel(samples, 0)?;
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&self.context.destination())?;
        source.start()
    }

    fn is_stalled(&self) -> bool {
        self.stalled_at.get() == Some(self.context.current_time())
    }

    fn run_for_a_while(&self) -> Result<(), JsValue> {
        drop(self.context.resume()?);
        browser().clear_timeout_with_handle(self.timer.get());
        self.timer.set(browser().set_timeout_with_callback_and_timeout_and_arguments_0(
            &self.suspend,
            KEEP_RUNNING_MILLIS,
        )?);
        Ok(())
    }
}
