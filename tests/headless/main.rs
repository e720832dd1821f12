//! The game played from outside, with no window: by touch and key messages, on a clock of our own.

mod backup;
mod button_ids;
mod clues;
#[path = "../common/mod.rs"]
mod common;
mod consent;
mod daily;
mod device;
mod files;
mod fingers;
mod games;
mod handles;
mod handover;
mod holding;
mod home;
mod invariants;
mod journey;
mod keys;
mod languages;
mod leaderboards;
mod learning;
mod leaving;
mod merging;
mod monkey;
mod mutations;
mod online;
mod online_faults;
mod picture;
mod problems;
mod prospects;
mod proxy;
mod recovery;
mod releases;
mod review;
mod rule_editor;
mod screen_reader;
mod screens;
mod seeking;
mod sharing;
mod slips;
mod stones;
mod text_fits;
mod touch;
mod tries;
mod truth;

/// The worked example of `docs/rules.md`, which `2,1-` `3,3+` `1,2-` `3,1-` solve.
const EXAMPLE: &str = "--board 3202/1320/2003/0231 --solution 3132/0201/2023/0201";
/// The same, where phase 2 begins.
const EXAMPLE_MATCHED: &str = "--board 3102/1320/2013/0231 --solution 3132/0201/2023/0201";
