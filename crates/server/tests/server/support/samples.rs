//! The protocol's released samples, and a count of those that a test has used.

use std::{cell::RefCell, collections::BTreeSet};

use serde_json::{Map, Value};

const FILE: &str = include_str!("../../../../protocol/tests/v1.json");

/// Fields that hold one of a set of words, of which a released game knows no others.
const WORDS: [&str; 3] = ["type", "stage", "reason"];

/// A sample is known by its kind and its place in that kind's list.
pub struct Samples {
    kinds: Map<String, Value>,
    used: RefCell<BTreeSet<(String, usize)>>,
}

impl Samples {
    pub fn version_1() -> Self {
        Self { kinds: serde_json::from_str(FILE).unwrap(), used: RefCell::default() }
    }

    /// A sample to send, exactly as the file has it.
    pub fn text(&self, kind: &str, index: usize) -> &'static str {
        let sample = self.take(kind, index);
        let mut lines = FILE.lines().map(|line| line.trim().trim_end_matches(','));
        let line = lines.find(|line| serde_json::from_str(line).ok().as_ref() == Some(sample));
        line.expect("each sample has a line of its own")
    }

    /// Asserts that `answer` has all of a sample's fields, each of the same JSON type.
    #[track_caller]
    pub fn check(&self, kind: &str, index: usize, answer: &Value) {
        if let Err(why) = fits(answer, self.take(kind, index), kind) {
            panic!("{why}, in {answer}");
        }
    }

    /// As [`Self::check`], for the sample that is this word, or has it as its `type`.
    #[track_caller]
    pub fn check_named(&self, kind: &str, name: &str, answer: &Value) {
        let is_named = |sample: &Value| sample == name || sample["type"] == name;
        let index = self.list(kind).iter().position(is_named).expect("no such sample");
        assert!(is_named(answer), "{answer} is not the {kind} {name:?}");
        self.check(kind, index, answer);
    }

    /// The samples that were neither sent nor compared with an answer.
    pub fn unused(&self) -> Vec<(String, usize)> {
        let all = self
            .kinds
            .keys()
            .flat_map(|kind| (0..self.list(kind).len()).map(move |index| (kind.to_owned(), index)));
        all.filter(|sample| !self.used.borrow().contains(sample)).collect()
    }

    fn list(&self, kind: &str) -> &[Value] {
        self.kinds[kind].as_array().unwrap()
    }

    fn take(&self, kind: &str, index: usize) -> &Value {
        self.used.borrow_mut().insert((kind.to_owned(), index));
        &self.list(kind)[index]
    }
}

/// An answer may have more fields than its sample, since released games ignore those.
fn fits(answer: &Value, sample: &Value, path: &str) -> Result<(), String> {
    match (answer, sample) {
        (Value::Object(answer), Value::Object(sample)) => {
            sample.iter().try_for_each(|(name, sample)| {
                let path = format!("{path}.{name}");
                let answer = answer.get(name).ok_or_else(|| format!("{path} is missing"))?;
                if WORDS.contains(&name.as_str()) && answer != sample {
                    return Err(format!("{path} is {answer}, not {sample}"));
                }
                fits(answer, sample, &path)
            })
        }
        (Value::Array(items), Value::Array(sample)) => match sample.first() {
            None => Ok(()),
            Some(_) if items.is_empty() => Err(format!("{path} has no item to compare")),
            Some(sample) => items.iter().try_for_each(|item| fits(item, sample, path)),
        },
        (Value::Number(answer), Value::Number(sample)) if answer.is_u64() == sample.is_u64() => {
            Ok(())
        }
        (Value::String(_), Value::String(_))
        | (Value::Bool(_), Value::Bool(_))
        | (Value::Null, Value::Null) => Ok(()),
        _ => Err(format!("{path} is {answer}, which is not of the type of {sample}")),
    }
}

#[test]
fn an_answer_may_gain_a_field_but_not_lose_or_change_one() {
    use serde_json::json;

    let sample = json!({"type": "a", "own": null, "entries": [{"rank": 1}]});
    let with = |name: &str, value: Value| {
        let mut answer = sample.clone();
        answer[name] = value;
        fits(&answer, &sample, "it")
    };
    assert_eq!(with("entries", json!([{"rank": 2, "new": true}])), Ok(()));
    assert_eq!(with("entries", json!([{"rank": 1}, {}])), Err("it.entries.rank is missing".into()));
    for entries in [json!([]), json!([{"rank": "1"}]), json!([{"rank": 1.5}]), json!(null)] {
        assert!(with("entries", entries).is_err());
    }
    assert!(with("type", json!("b")).is_err());
    assert!(with("own", json!({})).is_err());
}
