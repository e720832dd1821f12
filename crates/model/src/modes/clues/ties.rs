//! The player's notes of which lines go together.

use tile_rules::Line;

/// Each group has two lines or more, or else none: its place is kept, so that no other is renamed.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Ties(Vec<Vec<Line>>);

impl Ties {
    /// The number of the line's group, if it is in one.
    pub fn of(&self, line: Line) -> Option<usize> {
        self.0.iter().position(|group| group.contains(&line))
    }

    /// The line, and all that it is tied to.
    pub fn with(&self, line: Line) -> Vec<Line> {
        self.of(line).map_or(vec![line], |group| self.0[group].clone())
    }

    pub fn tie(&mut self, first: Line, second: Line) {
        let mut lines = self.with(first);
        if lines.contains(&second) {
            return;
        }
        lines.extend(self.with(second));
        let groups = [first, second].map(|line| self.of(line));
        groups.into_iter().flatten().for_each(|group| self.0[group].clear());
        match groups[0].or(groups[1]).or(self.0.iter().position(Vec::is_empty)) {
            Some(group) => self.0[group] = lines,
            None => self.0.push(lines),
        }
    }

    pub fn untie(&mut self, line: Line) {
        for group in &mut self.0 {
            group.retain(|&it| it != line);
            if group.len() == 1 {
                group.clear();
            }
        }
    }
}
