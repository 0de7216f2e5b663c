//! Holding Ctrl-C back, so that there is time to tidy up. Without signals, it acts at once.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

#[cfg(unix)]
use signal_hook::{consts::SIGINT, flag, low_level};

/// Whether Ctrl-C ends the program at once, and whether it has been pressed. A handler cannot
/// be taken back, so there is one for all. If it cannot be set, Ctrl-C works as ever.
static FLAGS: LazyLock<[Arc<AtomicBool>; 2]> = LazyLock::new(|| {
    let [at_once, pressed] = [true, false].map(|value| Arc::new(AtomicBool::new(value)));
    #[cfg(unix)]
    let _ = flag::register_conditional_default(SIGINT, at_once.clone())
        .and_then(|_| flag::register(SIGINT, pressed.clone()));
    [at_once, pressed]
});

/// Ctrl-C takes effect when this is dropped.
pub(super) struct Interrupt(&'static [Arc<AtomicBool>; 2]);

impl Interrupt {
    pub(super) fn defer() -> Self {
        let [at_once, _] = &*FLAGS;
        at_once.store(false, Ordering::SeqCst);
        Self(&FLAGS)
    }

    pub(super) fn is_pending(&self) -> bool {
        let [_, pressed] = self.0;
        pressed.load(Ordering::SeqCst)
    }

    /// Forgets a press, and leaves the next to the screen, which must give the terminal back first.
    pub(super) fn hand_over(self) {
        let [_, pressed] = self.0;
        pressed.store(false, Ordering::SeqCst);
        std::mem::forget(self);
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        let [at_once, _] = self.0;
        at_once.store(true, Ordering::SeqCst);
        // Dying of the signal tells a shell to stop its script too.
        #[cfg(unix)]
        if self.is_pending() {
            let _ = low_level::emulate_default_handler(SIGINT);
        }
    }
}
