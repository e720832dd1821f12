//! The server, tested from outside, mostly through the client that the game links.
//!
//! These tests start a PostgreSQL of their own, and fail if none is installed.

/// Makes two tests of each function: one on SQLite, one on PostgreSQL.
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(&crate::support::Database::sqlite()) })+
        }
        mod postgres {
            $(#[test] fn $test() { super::$test(&crate::support::Database::postgres()) })+
        }
    };
}

mod absence;
mod captures;
mod clocks;
mod daily;
mod faults;
mod instances;
mod leaderboards;
mod limits;
mod long_matches;
mod matches;
mod operator;
mod outages;
mod proxy;
mod push;
mod rated_faults;
mod ratings;
mod released_game;
mod releases;
mod running;
mod scores;
mod seeks;
mod sockets;
mod support;
mod transfers;
mod version_1;
mod version_2;
mod version_4;
mod web;
mod world;
