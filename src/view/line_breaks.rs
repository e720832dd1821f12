//! Keeps together what a reader would not part. Bevy breaks a line at any space, and between any two
//! Japanese or Korean letters.

const WORD_JOINER: char = '\u{2060}';
const NO_BREAK_SPACE: char = '\u{a0}';
/// A Japanese phrase ends with one of these, most often a particle.
const PHRASE_ENDS: &str = "はがをにでとのへもやてらば";
/// Past so many letters a Japanese phrase may break where its script changes, to fit a button.
const LONG_PHRASE: usize = 6;

pub(super) fn with_words_whole(text: &str, language: &str) -> String {
    let letters: Vec<_> = text.chars().collect();
    let (mut joined, mut phrase) = (String::with_capacity(text.len()), 0);
    for (place, &letter) in letters.iter().enumerate() {
        let (before, after) = (&letters[..place], &letters[place + 1..]);
        let is_joined = before.last().is_some_and(|&last| match language {
            "ja" => goes_on_in_japanese(last, letter, phrase),
            _ => ('가'..='힣').contains(&letter) && last.is_alphanumeric(),
        });
        phrase = if is_joined { phrase + 1 } else { 1 };
        joined.extend(is_joined.then_some(WORD_JOINER));
        joined.push(if letter == ' ' && binds(before, after, language) {
            NO_BREAK_SPACE
        } else {
            letter
        });
    }
    joined
}

fn goes_on_in_japanese(last: char, next: char, phrase: usize) -> bool {
    let script = |letter| match letter {
        'ぁ'..='ゖ' => Some("hiragana"),
        'ァ'..='ヺ' | 'ー' => Some("katakana"),
        '一'..='龯' | '々' => Some("kanji"),
        _ => None,
    };
    let is_long = phrase >= LONG_PHRASE;
    match (script(last), script(next)) {
        (None, None) => false,
        _ if !last.is_alphanumeric() || !next.is_alphanumeric() => false,
        (Some("hiragana"), Some("hiragana")) => {
            last != 'を' && !(is_long && PHRASE_ENDS.contains(last))
        }
        (Some("hiragana"), _) => !is_long && !PHRASE_ENDS.contains(last),
        (_, Some("hiragana")) => true,
        (last, next) => !is_long || last == next,
    }
}

/// Whether the space between these two must not end a line.
fn binds(before: &[char], after: &[char], language: &str) -> bool {
    match (before, after) {
        (_, ['·' | '–', ' ', ..]) => true,
        // A German ordinal, as in "5. Okt.", and a count with its noun, as in "3 Züge".
        ([.., digit, '.'] | [.., digit], [next, ..]) if language == "de" => {
            digit.is_ascii_digit()
                && next.is_uppercase()
                && (before.ends_with(&[*digit]) || is_short_word(after))
        }
        _ => false,
    }
}

/// As a month is, and the first word of the next sentence seldom.
fn is_short_word(letters: &[char]) -> bool {
    let length = letters.iter().take_while(|it| it.is_alphabetic()).count();
    letters.get(length) == Some(&'.') || letters.get(length + 1).is_some_and(char::is_ascii_digit)
}

#[test]
fn lines_break_where_a_reader_would() {
    let pieces = |text, language| {
        let whole = with_words_whole(text, language).replace(NO_BREAK_SPACE, "_");
        let letters: Vec<_> = whole.chars().collect();
        let may_break =
            |pair: &[char]| pair.iter().all(|it| it.is_alphanumeric() && *it > '\u{2e80}');
        let marks = letters
            .windows(2)
            .map(|pair| format!("{}{}", pair[0], if may_break(pair) { "|" } else { "" }));
        (marks.collect::<String>() + &letters[letters.len() - 1].to_string())
            .replace(WORD_JOINER, "")
    };
    assert_eq!(pieces("1열을 안 Tile", "ko"), "1열을 안 Tile");
    assert_eq!(pieces("タイルを回して振り返りを見ます", "ja"), "タイルを|回して|振り返りを|見ます");
    assert_eq!(pieces("转动方块", "zh-Hans"), "转|动|方|块");
    assert_eq!(
        pieces("Am 5. Okt. 2024 · 3 Züge. Par 4. Nun zieh", "de"),
        "Am 5._Okt. 2024_· 3_Züge. Par 4. Nun zieh"
    );
}
