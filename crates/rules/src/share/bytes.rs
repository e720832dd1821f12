//! The bytes of a share code. Each `write` has its `read` in the same order.

use super::{DAMAGED, Shared, WITH_CAPTURES, version_for};
use crate::{
    Board, Capture, Captured, Colour, Direction, MaskShape, Move, MoveStones, Rotation, Rules,
    Scoring, Size, Square, StonesEvent, Turn,
};

/// A value that has a form in bytes. Reading takes them off the front of `input`.
trait Coded: Sized {
    fn write(&self, out: &mut Vec<u8>);
    fn read(input: &mut &[u8]) -> Option<Self>;
}

pub(super) fn write(out: &mut Vec<u8>, shared: &Shared) {
    shared.write(out);
}

pub(super) fn read(mut input: &[u8]) -> Result<Shared, String> {
    get(&mut input).filter(|_| input.is_empty()).ok_or_else(|| DAMAGED.into())
}

fn get<T: Coded>(input: &mut &[u8]) -> Option<T> {
    T::read(input)
}

/// Writes several values, in order.
macro_rules! put {
    ($out:ident: $($value:expr),+) => {{ $($value.write($out);)+ }};
}

impl Coded for u8 {
    fn write(&self, out: &mut Vec<u8>) {
        out.push(*self);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        input.split_off_first().copied()
    }
}

/// Seven bits a byte, lowest first; the top bit says that more follow.
impl Coded for u64 {
    fn write(&self, out: &mut Vec<u8>) {
        let mut rest = *self;
        while rest >= 0x80 {
            out.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        out.push(rest as u8);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        let mut number = 0;
        for shift in (0..Self::BITS).step_by(7) {
            let byte = u8::read(input)?;
            number |= Self::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }
}

impl<T: Coded> Coded for Vec<T> {
    fn write(&self, out: &mut Vec<u8>) {
        (self.len() as u64).write(out);
        self.iter().for_each(|item| item.write(out));
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        (0..u64::read(input)?).map(|_| get(input)).collect()
    }
}

/// Codes a type as a value's place in a list.
macro_rules! coded_as_choice {
    ($type:ty, $choices:expr) => {
        impl Coded for $type {
            fn write(&self, out: &mut Vec<u8>) {
                out.push($choices.iter().take_while(|&choice| choice != self).count() as u8);
            }

            fn read(input: &mut &[u8]) -> Option<Self> {
                $choices.get(usize::from(u8::read(input)?)).copied()
            }
        }
    };
}

coded_as_choice!(bool, [false, true]);
coded_as_choice!(MaskShape, [MaskShape::Eight, MaskShape::Four]);
coded_as_choice!(MoveStones, [MoveStones::Any, MoveStones::Own, MoveStones::Never]);
coded_as_choice!(Capture, [Capture::Never, Capture::Sandwich, Capture::Surround]);
coded_as_choice!(Captured, [Captured::Removed, Captured::Flipped]);

impl Coded for Size {
    fn write(&self, out: &mut Vec<u8>) {
        put!(out: self.columns(), self.rows());
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        Self::new(get(input)?, get(input)?).ok()
    }
}

/// Four bits a coordinate. One too large for that is off every board of stones, and stays so.
impl Coded for Square {
    fn write(&self, out: &mut Vec<u8>) {
        out.push(self.column.min(15) << 4 | self.row.min(15));
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        u8::read(input).map(|byte| Self::new(byte >> 4, byte & 15))
    }
}

/// Four tiles a byte, the first in the lowest bits.
impl Coded for Board {
    fn write(&self, out: &mut Vec<u8>) {
        self.size().write(out);
        let digits: Vec<u8> = self.size().squares().map(|square| self[square].digit()).collect();
        out.extend(digits.as_chunks().0.iter().map(|[a, b, c, d]| a | b << 2 | c << 4 | d << 6));
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        let size = Size::read(input)?;
        let bytes = input.split_off(..size.tiles() / 4)?;
        Some(Self::from_fn(size, |square| {
            let index = size.index(square);
            Rotation::ALL[usize::from(bytes[index / 4] >> (index % 4 * 2) & 3)]
        }))
    }
}

impl Coded for Scoring {
    fn write(&self, out: &mut Vec<u8>) {
        match *self {
            Self::Power(base) => put!(out: 0u8, u64::from(base)),
            Self::Stones => put!(out: 1u8),
            Self::Links => put!(out: 2u8),
        }
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        match u8::read(input)? {
            0 => u64::read(input)?.try_into().ok().map(Self::Power),
            1 => Some(Self::Stones),
            2 => Some(Self::Links),
            _ => None,
        }
    }
}

impl Coded for Rules {
    fn write(&self, out: &mut Vec<u8>) {
        put!(out: version_for(self), self.name.clone().into_bytes(), self.size);
        put!(out: self.mask_turns, self.mask_shape, self.free_at, self.move_stones);
        put!(out: self.trash, self.trash_takes_turn, self.scoring, self.blocked);
        if version_for(self) == WITH_CAPTURES {
            put!(out: self.capture, self.captured);
        }
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        let version = u8::read(input)?;
        let has_captures = version == WITH_CAPTURES;
        let rules = Self {
            name: String::from_utf8(get(input)?).ok()?,
            size: get(input)?,
            mask_turns: get(input)?,
            mask_shape: get(input)?,
            free_at: get(input)?,
            move_stones: get(input)?,
            trash: get(input)?,
            trash_takes_turn: get(input)?,
            scoring: get(input)?,
            blocked: get(input)?,
            capture: if has_captures { get(input)? } else { Capture::default() },
            captured: if has_captures { get(input)? } else { Captured::default() },
        };
        (version == version_for(&rules)).then_some(rules)
    }
}

impl Coded for StonesEvent {
    fn write(&self, out: &mut Vec<u8>) {
        match self {
            Self::Turn(Turn { square, direction: Direction::Clockwise }) => put!(out: 0u8, square),
            Self::Turn(Turn { square, .. }) => put!(out: 1u8, square),
            Self::Move(Move::Place(Colour::Black, square)) => put!(out: 2u8, square),
            Self::Move(Move::Place(Colour::White, square)) => put!(out: 3u8, square),
            Self::Move(Move::Shift { from, to }) => put!(out: 4u8, from, to),
            Self::Move(Move::Trash(square)) => put!(out: 5u8, square),
            Self::Undo => put!(out: 6u8),
            Self::Redo => put!(out: 7u8),
            Self::Done => put!(out: 8u8),
            Self::Arranged(board) => put!(out: 9u8, board),
        }
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        Some(match u8::read(input)? {
            0 => Self::Turn(Turn { square: get(input)?, direction: Direction::Clockwise }),
            1 => Self::Turn(Turn { square: get(input)?, direction: Direction::Anticlockwise }),
            2 => Self::Move(Move::Place(Colour::Black, get(input)?)),
            3 => Self::Move(Move::Place(Colour::White, get(input)?)),
            4 => Self::Move(Move::Shift { from: get(input)?, to: get(input)? }),
            5 => Self::Move(Move::Trash(get(input)?)),
            6 => Self::Undo,
            7 => Self::Redo,
            8 => Self::Done,
            9 => Self::Arranged(get(input)?),
            _ => return None,
        })
    }
}

impl Coded for Shared {
    fn write(&self, out: &mut Vec<u8>) {
        match self {
            Self::Deal { size, seed } => put!(out: 0u8, size, seed),
            Self::Rules(rules) => put!(out: 1u8, rules),
            Self::Game { rules, board, events } => put!(out: 2u8, rules, board, events),
        }
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        Some(match u8::read(input)? {
            0 => Self::Deal { size: get(input)?, seed: get(input)? },
            1 => Self::Rules(get(input)?),
            2 => Self::Game { rules: get(input)?, board: get(input)?, events: get(input)? },
            _ => return None,
        })
    }
}
