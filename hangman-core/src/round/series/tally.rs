//! Counting wins, losses and streaks.

use crate::engine::Status;

/// How the rounds of a [`Series`](crate::Series) have ended. A count stops at `u32::MAX`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Tally {
    /// The rounds won.
    pub won: u32,
    /// The rounds lost or given up.
    pub lost: u32,
    /// The rounds won since the last loss.
    pub streak: u32,
    /// The longest streak so far.
    pub best_streak: u32,
}

impl Tally {
    /// This tally with one more round, if that has ended.
    pub(super) fn after(mut self, status: Status) -> Self {
        match status {
            Status::Playing => {}
            Status::Won => {
                self.won = self.won.saturating_add(1);
                self.streak = self.streak.saturating_add(1);
                self.best_streak = self.best_streak.max(self.streak);
            }
            Status::Lost => {
                self.lost = self.lost.saturating_add(1);
                self.streak = 0;
            }
        }
        self
    }
}
