use objc2_avf_audio::{AVAudioSession, AVAudioSessionCategoryAmbient};

/// An interruption leaves the session inactive. It is ambient, so that the player's music goes on.
pub(in crate::app::hosts) fn activate() {
    // SAFETY: the constant is set when the framework loads, and the session is thread-safe.
    unsafe {
        let session = AVAudioSession::sharedInstance();
        if let Some(ambient) = AVAudioSessionCategoryAmbient {
            let _ = session.setCategory_error(ambient);
        }
        let _ = session.setActive_error(true);
    }
}
