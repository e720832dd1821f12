//! `move-to`, between databases of either kind.

use std::collections::BTreeMap;

use sqlx::{AnyConnection, AssertSqlSafe, Column, Connection, Row};
use tile_client::requests::GetPushKey;
use tile_protocol::{Period, Player, Rating, Token};

use super::run;
use crate::support::{
    DAY, Database, Device, Hold, Instance, Process, eventually, open_both, refusal_to_start,
    solved_game,
};

on_both_databases!(
    a_move_is_refused_unless_it_is_safe,
    a_table_that_is_added_later_is_moved_too,
    a_move_that_fails_or_is_killed_leaves_the_target_empty,
);

fn refusal(source: &Database, target: &str) -> String {
    refusal_to_start(Process::command(&source.url).args(["move-to", target]))
}

fn other_kind(database: &Database) -> Database {
    if database.is_sqlite() { Database::postgres() } else { Database::sqlite() }
}

/// Makes the tables, and no rows.
fn migrate(database: &Database) {
    database.run("SELECT 1 WHERE 1 = 0");
    run(database, &["rebuild-ranks"]);
}

/// PostgreSQL takes a moment to notice that a connection has closed.
fn stop(server: Instance, database: &Database) {
    drop(server);
    let others = "SELECT COUNT(*) FROM pg_stat_activity
        WHERE datname = current_database() AND query LIKE 'LISTEN%'";
    eventually(|| database.is_sqlite() || database.run(others) == [0]);
}

/// Every row of every table of a SQLite file, with its values in full.
fn contents(database: &Database) -> BTreeMap<String, Vec<String>> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let mut connection = AnyConnection::connect(&database.url).await.unwrap();
        let names =
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_sqlx*'";
        let names: Vec<String> =
            sqlx::query_scalar(names).fetch_all(&mut connection).await.unwrap();
        let mut tables = BTreeMap::new();
        for name in names {
            let select = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {name}")));
            let rows = select.fetch_all(&mut connection).await.unwrap();
            let text = |row: &sqlx::any::AnyRow| {
                let value = |it| format!("{:?}", row.try_get_raw(Column::ordinal(it)).unwrap());
                row.columns().iter().map(value).collect()
            };
            let mut rows: Vec<String> = rows.iter().map(text).collect();
            rows.sort();
            tables.insert(name, rows);
        }
        tables
    })
}

#[test]
fn an_old_database_goes_to_postgres_and_back_unchanged_and_carries_on() {
    let (source, middle, back) = (Database::sqlite(), Database::postgres(), Database::sqlite());
    source.run(include_str!("../../samples/v2.sql"));
    run(&source, &["move-to", &middle.url]);
    let said = run(&middle, &["move-to", &back.url]);
    let moved = contents(&back);
    assert_eq!(moved, contents(&source));
    let rows: usize = moved.values().map(Vec::len).sum();
    assert!(said.starts_with(&format!("Copied {rows} rows in {} tables", moved.len())), "{said}");

    let [old, new] = [&source, &middle].map(|database| {
        Instance::with(database, |config| {
            config.clock.shift(DAY);
            config.push_contact = Some("mailto:operator@tiles.example".into());
        })
    });
    let [black, white] = ["black", "added"].map(|secret| {
        Device::new(new.address, Player { token: Token::new(secret), name: String::new() })
    });
    assert_eq!(black.ask(GetPushKey), old.device().ask(GetPushKey));
    assert_eq!(white.ladder().rating, Some(Rating::new(1338, true)));
    assert_eq!(black.board(Period::AllTime).own.unwrap().entry.score, 8000);
    let [mover, opponent] = open_both(&black, &white, black.matches()[0].code);
    mover.play("b1,1", &opponent);
}

fn a_move_is_refused_unless_it_is_safe(database: &Database) {
    let (target, occupied) = (other_kind(database), other_kind(database));
    database.run("CREATE TABLE unrelated (id BIGINT); DROP TABLE unrelated");
    assert!(refusal(database, &target.url).contains("nothing to move"));
    let server = Instance::start(database);
    server.device().post(&solved_game(1, 500)).unwrap();
    assert!(refusal(database, &target.url).contains("a server is running"));
    stop(server, database);

    occupied.run("CREATE TABLE notes (id BIGINT); INSERT INTO notes VALUES (1)");
    assert!(refusal(database, &occupied.url).contains("not empty: its table \"notes\""));
    occupied.run("CREATE TABLE players (proof_that_it_was_not_migrated BIGINT)");
    assert!(refusal(database, &database.url).contains("not empty"));
    let unknown = refusal(database, "mysql://tiles:hunter2@localhost/tiles");
    assert!(unknown.contains("mysql://localhost/tiles") && !unknown.contains("hunter2"));

    run(database, &["move-to", &target.url]);
    assert!(refusal(database, &target.url).contains("not empty"));
    assert_eq!(target.run("SELECT score FROM games"), [8000]);
}

fn a_table_that_is_added_later_is_moved_too(database: &Database) {
    let target = other_kind(database);
    // Named so that the alphabet's order is the wrong one.
    let tables = "CREATE TABLE zones (id BIGINT PRIMARY KEY);
        CREATE TABLE awards (zone BIGINT REFERENCES zones, \"order\" TEXT, share DOUBLE PRECISION)";
    migrate(database);
    database.run(tables);
    database.run(
        "INSERT INTO zones WITH RECURSIVE ids (id) AS
             (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < 250) SELECT id FROM ids;
         INSERT INTO awards SELECT id, 'it''s \"$1\",\n雪', 0.1 FROM zones;
         INSERT INTO awards VALUES (NULL, '', NULL)",
    );
    assert!(refusal(database, &target.url).contains("\"zones\" is not the server's"));
    target.run(tables);
    run(database, &["move-to", &target.url]);
    let same = "SELECT COUNT(*) FROM awards WHERE \"order\" = 'it''s \"$1\",\n雪' AND share = 0.1
        UNION ALL SELECT COUNT(*) FROM awards WHERE zone IS NULL AND \"order\" = '' AND share IS NULL";
    assert_eq!(target.run(same), [250, 1]);
}

fn a_move_that_fails_or_is_killed_leaves_the_target_empty(database: &Database) {
    let (server, target) = (Instance::start(database), Database::postgres());
    server.device().post(&solved_game(1, 500)).unwrap();
    stop(server, database);
    migrate(&target);
    let is_empty = || target.run("SELECT COUNT(*) FROM players") == [0];

    target.run(
        "CREATE FUNCTION swallow() RETURNS trigger AS 'BEGIN RETURN NULL; END' LANGUAGE plpgsql;
         CREATE TRIGGER lossy BEFORE INSERT ON tallies FOR EACH ROW EXECUTE FUNCTION swallow()",
    );
    assert!(refusal(database, &target.url).contains("\"tallies\" has 4 rows, but its copy 0"));
    assert!(is_empty());
    target.run("DROP TRIGGER lossy ON tallies");

    let hold = Hold::new(&target, "BEGIN; LOCK TABLE tallies IN SHARE MODE");
    let mut mover = Process::command(&database.url).args(["move-to", &target.url]).spawn().unwrap();
    let waiting = "SELECT COUNT(*) FROM pg_stat_activity
        WHERE datname = current_database() AND wait_event_type = 'Lock'";
    eventually(|| target.run(waiting) == [1]);
    mover.kill().and_then(|()| mover.wait()).unwrap();
    drop(hold);
    assert!(is_empty());
    run(database, &["move-to", &target.url]);
    assert_eq!(target.run("SELECT score FROM standings"), [8000; 2]);
}
