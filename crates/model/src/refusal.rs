//! Why an intent did nothing, as a sentence for the player.

/// No game records more events than this, so that a save always loads quickly.
pub(crate) const MAX_EVENTS: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal(pub String);

impl Refusal {
    pub fn new(why: impl ToString) -> Self {
        let why = why.to_string();
        let mut letters = why.trim_end_matches('.').chars();
        Self(
            letters
                .next()
                .into_iter()
                .flat_map(char::to_uppercase)
                .chain(letters)
                .chain(['.'])
                .collect(),
        )
    }

    pub fn unless_room_for(events: usize) -> Result<(), Self> {
        if events > MAX_EVENTS {
            return Err(Self::new(format!("a game can't be longer than {MAX_EVENTS} moves")));
        }
        Ok(())
    }
}

impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::new(error)
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}
