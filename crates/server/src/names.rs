//! Players' names are made here, so nobody types one and nobody has to moderate them.

use rand::random_range;

const QUALITIES: [&str; 32] = [
    "Agile", "Amber", "Azure", "Bold", "Brave", "Bright", "Calm", "Clever", "Copper", "Coral",
    "Eager", "Gentle", "Golden", "Happy", "Indigo", "Jade", "Jolly", "Keen", "Kind", "Lively",
    "Lucky", "Merry", "Nimble", "Patient", "Quick", "Quiet", "Silver", "Steady", "Sunny", "Swift",
    "Violet", "Wise",
];

const ANIMALS: [&str; 32] = [
    "Badger", "Bison", "Crane", "Dolphin", "Eagle", "Falcon", "Finch", "Fox", "Gecko", "Hare",
    "Heron", "Ibex", "Koala", "Lark", "Lemur", "Lynx", "Marten", "Moose", "Newt", "Orca", "Otter",
    "Owl", "Panda", "Puffin", "Raven", "Robin", "Seal", "Stork", "Tapir", "Tiger", "Turtle",
    "Wren",
];

/// Such as "Amber Otter 412". Two players may, rarely, have the same.
pub fn generate() -> String {
    let quality = QUALITIES[random_range(..QUALITIES.len())];
    let animal = ANIMALS[random_range(..ANIMALS.len())];
    format!("{quality} {animal} {}", random_range(100..1000))
}
