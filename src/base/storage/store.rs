use std::io;

/// Where named texts outlast the process: a folder, or the browser's storage.
pub(crate) trait Store: Send + Sync + 'static {
    /// `None` if nothing was ever written under this name.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the text whole or not at all. The error's message is shown to the player.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    /// Moves what is stored to a name that nothing writes to, and returns that name.
    fn set_aside(&self, name: &str) -> io::Result<String>;
}
