//! Which claims hold of a move, and which of them matters most.

use std::cmp::Reverse;

use super::walk::{TooDense, Trail, Walker};
use super::{Kind, Reason};
use crate::tile_set::TileSet;
use crate::{ByColour, Colour, Square, StoneString, Stones};

/// What a move did.
pub(super) struct Change<'a> {
    pub before: &'a Stones,
    pub after: &'a Stones,
    pub mover: Colour,
    /// Where it put a stone of the mover's colour.
    pub landing: Option<Square>,
    /// The tiles that would be free next turn, but for its mask.
    pub closed: TileSet,
    /// The tiles that are free next turn.
    pub free: TileSet,
}

impl Change<'_> {
    /// The weightiest first, and among equals in the order of [`Kind`].
    pub fn reasons(&self) -> Vec<Reason> {
        let walker = Walker::new(self.before.size());
        let mut claims = Claims { change: self, walker, proved: Vec::new() };
        // What was proved before the work ran out still stands.
        let (Ok(()) | Err(TooDense)) = claims.prove();
        claims.proved.sort_by_key(|(weight, reason)| (Reverse(*weight), rank(reason.kind)));
        claims.proved.into_iter().map(|(_, reason)| reason).collect()
    }
}

fn rank(kind: Kind) -> Option<usize> {
    use Kind::*;
    let order = [Joins, Cuts, Shortens, Lengthens, Blocks, TwoWays, Closes, Links, Denies];
    order.iter().position(|&it| it == kind)
}

/// How much a claim matters, in stones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    /// It is about a string of this length, and says nothing of a longest.
    Aside(usize),
    /// It changes a longest by this many half stones.
    Halves(usize),
}

impl Weight {
    /// Before any string, there is still a stone to start from.
    fn now(from: usize, to: usize) -> Self {
        Self::Halves(2 * (to - from.max(1)))
    }

    /// What is only prepared, or only put off, counts half.
    fn later(from: usize, to: usize) -> Self {
        Self::Halves(to - from.max(1))
    }
}

struct Claims<'a> {
    change: &'a Change<'a>,
    walker: Walker,
    proved: Vec<(Weight, Reason)>,
}

impl Claims<'_> {
    /// The cheapest first.
    fn prove(&mut self) -> Result<(), TooDense> {
        let &Change { before, after, mover, landing, .. } = self.change;
        let other = mover.other();
        if let Some(tile) = landing {
            for (kind, colour, stones) in
                [(Kind::Links, mover, after), (Kind::Denies, other, before)]
            {
                let string = self.walker.through(stones.of(colour), tile, |_| true)?;
                if len(&string) > 0 {
                    self.add(kind, colour, Weight::Aside(len(&string)), tile, string);
                }
            }
        }
        let black = self.walker.longest(before.of(Colour::Black))?;
        let was = ByColour { black, white: self.walker.longest(before.of(Colour::White))? };
        let left = self.shortens(&was[other])?;
        if let Some(tile) = landing {
            let now = self.lengthens_or_joins(tile, len(&was[mover]))?;
            self.cuts_or_blocks(tile, len(&was[other]))?;
            self.two_ways(tile, len(&was[mover]), now)?;
        }
        self.closes(left)
    }

    /// Returns the other side's longest after the move.
    fn shortens(&mut self, was: &StoneString) -> Result<usize, TooDense> {
        let colour = self.change.mover.other();
        let stones = self.change.after.of(colour);
        if stones == self.change.before.of(colour) {
            return Ok(len(was));
        }
        let length = len(&self.walker.longest(stones)?);
        if length < len(was) {
            let tiles = was.squares.iter().copied().filter(|&it| !stones.contains(it)).collect();
            let strings = vec![was.clone()];
            let reason = Reason { kind: Kind::Shortens, colour, length, strings, tiles };
            self.proved.push((Weight::now(length, len(was)), reason));
        }
        Ok(length)
    }

    /// Returns the mover's longest after the move.
    fn lengthens_or_joins(&mut self, tile: Square, was: usize) -> Result<usize, TooDense> {
        let &Change { before, after, mover, .. } = self.change;
        let longest = self.walker.longest(after.of(mover))?;
        let now = len(&longest);
        if now > was {
            self.add(Kind::Lengthens, mover, Weight::now(was, now), tile, longest);
            // Stones that the move flipped were not yet the mover's string.
            let stood = after.of(mover).without(before.of(mover.other()));
            let joined = self.walker.through(stood, tile, joins_strings)?;
            if len(&joined) == now {
                self.add(Kind::Joins, mover, Weight::now(was, now), tile, joined);
            }
        }
        Ok(now)
    }

    fn cuts_or_blocks(&mut self, tile: Square, was: usize) -> Result<(), TooDense> {
        let (before, other) = (self.change.before, self.change.mover.other());
        let longest = self.walker.through(before.of(other), tile, |_| true)?;
        if len(&longest) <= was {
            return Ok(());
        }
        let joined = self.walker.through(before.of(other), tile, joins_strings)?;
        if len(&joined) > was {
            self.add(Kind::Cuts, other, Weight::now(was, len(&joined)), tile, joined);
        }
        if len(&longest) >= self.reach(before.of(other), before.empty())? {
            self.add(Kind::Blocks, other, Weight::now(was, len(&longest)), tile, longest);
        }
        Ok(())
    }

    fn two_ways(&mut self, tile: Square, was: usize, now: usize) -> Result<(), TooDense> {
        let &Change { after, mover: colour, .. } = self.change;
        let joins_on = |it: &Trail| it.shorter_side() > 0 && it.squares().any(|it| it == tile);
        let mut ways = self.best_through_each(after.of(colour), after.empty(), joins_on)?;
        ways.retain(|(_, string)| len(string) > now);
        ways.truncate(2);
        if let [_, (_, shorter)] = &ways[..] {
            let length = len(shorter);
            let (tiles, strings) = ways.into_iter().unzip();
            let reason = Reason { kind: Kind::TwoWays, colour, length, strings, tiles };
            // A move of a stone may have shortened the mover's own longest.
            self.proved.push((Weight::later(was.min(now), length), reason));
        }
        Ok(())
    }

    fn closes(&mut self, theirs: usize) -> Result<(), TooDense> {
        let &Change { after, mover, closed, free, .. } = self.change;
        let stones = after.of(mover.other());
        let needed = self.best_through_each(stones, closed, |_| true)?.into_iter().next();
        let Some((tile, string)) = needed.filter(|(_, string)| len(string) > theirs) else {
            return Ok(());
        };
        let instead = self.reach(stones, free)?.max(theirs);
        let masked = after.empty().without(free.with(closed));
        if len(&string) > instead && len(&string) >= self.reach(stones, masked)? {
            let weight = Weight::later(instead, len(&string));
            self.add(Kind::Closes, mover.other(), weight, tile, string);
        }
        Ok(())
    }

    /// The longest string through one more stone, on any of `tiles`.
    fn reach(&mut self, stones: TileSet, tiles: TileSet) -> Result<usize, TooDense> {
        Ok(self.best_through_each(stones, tiles, |_| true)?.first().map_or(0, |it| len(&it.1)))
    }

    /// Each of `tiles` with its string, the longest first.
    fn best_through_each(
        &mut self,
        stones: TileSet,
        tiles: TileSet,
        fits: impl Fn(&Trail) -> bool,
    ) -> Result<Vec<(Square, StoneString)>, TooDense> {
        let with_string = |tile| Ok((tile, self.walker.through(stones, tile, &fits)?));
        let mut found = tiles.squares().map(with_string).collect::<Result<Vec<_>, _>>()?;
        found.sort_by_key(|(_, string)| Reverse(len(string)));
        Ok(found)
    }

    fn add(
        &mut self,
        kind: Kind,
        colour: Colour,
        weight: Weight,
        tile: Square,
        string: StoneString,
    ) {
        let (length, strings, tiles) = (len(&string), vec![string], vec![tile]);
        self.proved.push((weight, Reason { kind, colour, length, strings, tiles }));
    }
}

/// A lone stone is no string.
fn joins_strings(trail: &Trail) -> bool {
    trail.shorter_side() >= 2
}

fn len(string: &StoneString) -> usize {
    string.squares.len()
}
