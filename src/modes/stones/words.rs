//! The words of stone games, and what the shared screens say of them.

use tile_client::protocol::nameless;
use tile_model::{StonesSession, UNSAVED, Verdict};
use tile_rules::{Board, MaskShape, Outcome, Placing, Rules, Score, Scoring, Shared, strings};

use super::opponents;
pub(super) use crate::base::text::words::*;
use crate::modes::prelude::*;

pub(super) struct Words;

impl ModeWords for Words {
    fn title(&self, game: &Summary) -> Phrase {
        match &game.detail {
            &Detail::Stones { computer: Some(computer), .. } => {
                msg!("games-computer", name = opponents::name(computer))
            }
            Detail::Match { opponent: Some(name), .. } => player(name),
            Detail::Match { place, .. } => {
                msg!("games-match", code = plain(format!("{:#}", place.code)))
            }
            _ => msg!("games-friend"),
        }
    }

    fn progress(&self, game: &Summary) -> Phrase {
        if let Detail::Stones { verdict: Some(verdict), .. }
        | Detail::Match { verdict: Some(verdict), .. } = game.detail
        {
            return match verdict {
                Verdict::Won => msg!("games-won"),
                Verdict::Lost => msg!("games-lost"),
                Verdict::Drawn => msg!("header-draw"),
                Verdict::WonBy(colour) => msg!("games-won-by", colour = colour),
            };
        }
        at_an_end(game).unwrap_or(match game.phase {
            Phase::Place => msg!("games-placing", moves = game.moves),
            _ => msg!("games-arranging"),
        })
    }

    fn resume(&self) -> (&'static str, Phrase) {
        ("resume-the-stones", msg!("menu-resume-stones"))
    }

    fn share(&self, session: &Session) -> Option<Shareable> {
        session.stones().map(about_stones)
    }

    fn about_tile(&self, session: &Session, square: Square) -> Vec<Phrase> {
        let turns = session.placed().and_then(|it| it.turns_closed(square));
        turns.map(|turns| msg!("tile-closed-for", turns = turns)).into_iter().collect()
    }
}

fn about_stones(session: &StonesSession) -> Shareable {
    let (rules, board) = (nameless(session.rules().clone()), session.first_board().clone());
    let result = session.game().outcome().map(|it| outcome(&it, session.placing(), None));
    let lines = [msg!("share-stones")].into_iter().chain(result).collect();
    let events = session.events().cloned().collect();
    Shareable {
        lines,
        query: Some(Shareable::query(&Shared::Game { rules, board, events }, session.design())),
    }
}

/// As many of the widest letters as fit beside a title on the smallest phone.
const SHORT_NAME: usize = 12;

/// The game's own names are translated, and a player's are not.
pub(crate) fn rules_name(name: &str) -> Phrase {
    match Rules::preset_names().find(|preset| is_capitalised(preset, name)) {
        Some(preset) => msg!("rules-title", preset = preset),
        None if name == UNSAVED => msg!("rules-unsaved"),
        None => plain(name),
    }
}

/// Of rules that two players see. An older server lists whatever name it was sent.
pub(crate) fn rules_title(name: &str) -> Phrase {
    match rules_name(name) {
        preset @ Phrase::Message { .. } if name != UNSAVED => preset,
        _ => msg!("online-custom-rules"),
    }
}

/// For a place that has only one line.
pub(crate) fn short_rules_name(name: &str) -> Phrase {
    match rules_name(name) {
        Phrase::Plain(name) if name.chars().count() > SHORT_NAME + 1 => {
            plain(format!("{}…", name.chars().take(SHORT_NAME).collect::<String>().trim_end()))
        }
        name => name,
    }
}

fn is_capitalised(word: &str, name: &str) -> bool {
    name.eq_ignore_ascii_case(word)
        && name.starts_with(char::is_uppercase)
        && name[1..] == word[1..]
}

/// A score of more digits than this is written as a power of ten.
const MAX_PLAIN_DIGITS: usize = 12;

pub(crate) fn colour(colour: Colour) -> Phrase {
    msg!("colour", colour = colour)
}

/// Two sentences.
pub(crate) fn both(first: Phrase, second: Phrase) -> Phrase {
    msg!("two-sentences", first = first, second = second)
}

/// Which tiles a new stone closes under these rules, and for how long.
pub(crate) fn closing(rules: &Rules) -> Phrase {
    let open_tiles = rules.size.tiles() - rules.blocked.len();
    if rules.mask_turns == 0 || usize::from(rules.free_at) + 1 >= open_tiles {
        return msg!("closing-none");
    }
    let (eight, turns) = (rules.mask_shape == MaskShape::Eight, rules.mask_turns);
    let closing = msg!("closing", eight = eight, turns = turns);
    match rules.free_at {
        0 | 1 => closing,
        tiles => both(closing, msg!("closing-ends", tiles = tiles)),
    }
}

/// Short enough for the scoreboard, and never more than the truth.
pub(crate) fn score(score: &Score) -> Phrase {
    shorten(&score.to_string())
}

fn shorten(digits: &str) -> Phrase {
    if digits.len() <= MAX_PLAIN_DIGITS { number(digits) } else { as_power(digits) }
}

fn as_power(digits: &str) -> Phrase {
    let raise = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    let power: String = (digits.len() - 1).to_string().chars().filter_map(raise).collect();
    msg!(
        "power-of-ten",
        units = plain(&digits[..1]),
        tenths = plain(&digits[1..2]),
        power = plain(power)
    )
}

/// In the notation that the largest of the scores beside it needs.
fn score_beside(score: &Score, largest: &Score) -> Phrase {
    let digits = score.to_string();
    if largest.to_string().len() > MAX_PLAIN_DIGITS && digits.len() > 1 {
        as_power(&digits)
    } else {
        number(digits)
    }
}

pub(crate) fn longest_string(board: &Board, placing: &Placing, colour: Colour) -> usize {
    strings(board, placing.stones(), colour).iter().map(|it| it.squares.len()).max().unwrap_or(0)
}

/// `mine` is the player's colour, if only one side is theirs.
pub(crate) fn outcome(outcome: &Outcome, placing: &Placing, mine: Option<Colour>) -> Phrase {
    let Some(winner) = outcome.winner else {
        return msg!("outcome-draw", score = score(&outcome.scores.black));
    };
    let longest = |colour| longest_string(&outcome.boards[colour], placing, colour);
    let who = if mine == Some(winner) {
        "me"
    } else if mine.is_some() {
        "them"
    } else {
        "friend"
    };
    let (won, lost) = (longest(winner), longest(winner.other()));
    match placing.rules().scoring {
        Scoring::Power(_) if won > lost => {
            msg!("outcome-longer", who = who, colour = winner, won = won, lost = lost)
        }
        Scoring::Power(_) if won == lost => {
            msg!("outcome-as-long", who = who, colour = winner, won = won)
        }
        _ => {
            let [won, lost] = [winner, winner.other()]
                .map(|it| score_beside(&outcome.scores[it], &outcome.scores[winner]));
            msg!("outcome-points", who = who, colour = winner, won = won, lost = lost)
        }
    }
}

#[test]
fn long_scores_become_powers_of_ten() {
    assert_eq!(
        ["0", "100100", "999999999999", "1100000000000", &"9".repeat(41)]
            .map(|it| Locale::default().say(&shorten(it))),
        ["0", "100,100", "999,999,999,999", "1.1 × 10¹²", "9.9 × 10⁴⁰"]
    );
}

#[test]
fn what_is_said_of_closed_tiles_comes_from_the_rules() {
    let said = |fields| Locale::default().say(&closing(&Rules::from_ron(fields).unwrap()));
    assert_eq!(
        said("(mask_turns: 4, free_at: 11)"),
        "A new stone closes the eight tiles round it for 4 turns. Nothing is closed once only 11 tiles are empty."
    );
    assert_eq!(
        said("(mask_turns: 1, mask_shape: Four, free_at: 0)"),
        "A new stone closes the four tiles beside it for 1 turn."
    );
    assert_eq!(said("(mask_turns: 0)"), "No tile is ever closed.");
    assert_eq!(said("(size: (4, 4), free_at: 15)"), "No tile is ever closed.");
}

#[test]
fn a_shared_game_leaves_the_name_of_its_rules_behind() {
    let rules = Rules::from_ron("(name: \"Rude words\", size: (4, 4))").unwrap();
    let (board, friend) = (Board::matched_from_seed(rules.size, 1), tile_model::Opponent::Friend);
    let session = StonesSession::new(rules, board, friend, Vec::new(), default()).unwrap();
    let sent = about_stones(&session).query.unwrap().parse();
    assert!(matches!(sent, Ok(Shared::Game { rules, .. }) if rules.name == UNSAVED));
}
