//! Many short strings in one buffer.

/// As a `Vec<String>`, but each string takes 4 bytes beside its text, and not 40 or more.
#[derive(Clone, Default)]
pub struct Strings {
    text: String,
    ends: Vec<u32>,
}

impl Strings {
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<&str> {
        let end = *self.ends.get(index)? as usize;
        let start = match index {
            0 => 0,
            _ => self.ends[index - 1] as usize,
        };
        Some(&self.text[start..end])
    }

    #[expect(clippy::cast_possible_truncation, reason = "a list is at most 64 MiB")]
    pub fn push(&mut self, string: &str) {
        self.text.push_str(string);
        self.ends.push(self.text.len() as u32);
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.ends.clear();
    }

    /// Puts a string at an index past the last, with empty ones before it. An empty one takes no room.
    #[inline]
    pub fn put(&mut self, index: usize, string: &str) {
        if !string.is_empty() {
            let last_end = self.ends.last().copied().unwrap_or(0);
            self.ends.resize(index, last_end);
            self.push(string);
        }
    }
}
