//! What earlier releases really stored opens whole. The figures here are those that they showed.

use std::{fs, net::TcpListener, path::Path};

use serde_json::json;
use tile_rotation::Today;

use crate::{backup::import, device::Device, files::samples_in};

/// The date on which both were played.
const PLAYED_ON: u32 = 20_818;

/// A server that never answers, so that the matches stay as they were stored.
struct SilentServer(TcpListener);

impl SilentServer {
    fn start() -> Self {
        Self(TcpListener::bind("127.0.0.1:0").unwrap())
    }

    fn flag(&self) -> String {
        format!("--server http://{}", self.0.local_addr().unwrap())
    }

    /// A file, with this server in the place of the one that it was played on.
    fn moved_here(&self, file: &[u8]) -> String {
        let here = self.0.local_addr().unwrap().to_string();
        String::from_utf8_lossy(file)
            .replace("127.0.0.1:35577", &here)
            .replace("127.0.0.1:34411", &here)
    }

    /// It has started twice, so that what the first start made of the files has been read too.
    fn device_with(&self, release: &str) -> Device {
        let fill = |folder: &Path| {
            fs::remove_dir_all(folder).and_then(|()| fs::create_dir(folder)).unwrap();
            for (name, bytes) in samples_in(release) {
                fs::write(folder.join(name), self.moved_here(&bytes)).unwrap();
            }
        };
        let mut device = Device::new("").restart_after(&self.flag(), fill, |_| {});
        assert_eq!(device.report()["toast"], json!(null));
        device.restart(&self.flag())
    }
}

/// Each way leads from the home to a screen with these texts.
fn assert_ways_show(device: &mut Device, ways: &[(&str, &[&str])]) {
    device.app.insert_resource(Today(PLAYED_ON));
    device.resize(390.0, 1500.0);
    device.keys("Escape");
    for (way, texts) in ways {
        device.press(way);
        texts.iter().for_each(|text| device.assert_shows(text));
        assert!(!device.texts().concat().contains("Kitchen table"), "the other player wrote that");
        while device.report()["screen"] != "menu" {
            device.keys("Escape");
        }
    }
    device.keys("Escape");
}

fn assert_puzzle_is_as_left(device: &mut Device, first_rows: &str) {
    let report = device.report();
    assert!(report.text("board").starts_with(first_rows), "{}", report.0);
    assert_eq!(json!([report["design"], report["ranked"]]), json!(["wavy", true]));
    assert!(report.button("menu").0 < 195.0, "the player is left-handed");
}

#[test]
fn the_folder_of_cf79442_opens_whole() {
    let server = SilentServer::start();
    let mut device = server.device_with("release-cf79442");
    let games = device.report();
    assert_eq!(games.games(), ["puzzle 3", "match 3"]);
    assert_puzzle_is_as_left(&mut device, "10113131/21330222/33010231/13223000/22102230");
    assert_ways_show(
        &mut device,
        &[
            ("you", &["8\u{a0}×\u{a0}10 · 2 solved", "6,191", "1:24"]),
            ("stones online", &["You are Sunny Owl 811"]),
            ("stones friend change-the-rules", &["My rules 1"]),
        ],
    );
    device.press("menu");
    device.assert_shows("1 day in a row");
    let online = device.press(&format!("you games game-{}", games.game_id(1)));
    assert_eq!(
        json!([online["stones"], online["match"]["code"], online["rules"]]),
        json!(["bwb./..../..../....", "185369646", "Custom"])
    );
}

fn assert_has_all_of_61809b0(mut device: Device) {
    let games = device.report();
    let mut kinds = games.games();
    kinds.sort();
    assert_eq!(
        kinds.join(", "),
        "clues 3, clues 3, match 3, match 3, puzzle 3, puzzle 4, puzzle 71, stones 2"
    );
    assert_puzzle_is_as_left(&mut device, "33033230/11130311/01103012/23321003/33013103");
    assert_ways_show(
        &mut device,
        &[
            ("you", &["3", "6,191", "1:27", "Kind Hare 594", "Won 1 · lost 0 · drawn 0"]),
            ("stones online", &["You are Violet Badger 211"]),
            ("stones friend change-the-rules", &["My rules 1"]),
        ],
    );
    for (id, field, value) in [
        ("8a8e453bcba66142", "stones", "bwb./..../..../...."),
        ("8a8e453bcba66142", "rules", "Custom"),
        ("6a133c68ab12a38a", "phase", "over"),
        ("23eeea8c20cc5dc2", "stones", "b...../....../....../....../....../....../....../...w.."),
        ("4b7bb00c4f4113e0", "board", "0232/2010/1323/2010"),
    ] {
        assert_eq!(device.press(&format!("menu you games game-{id}"))[field], value, "{id}");
    }
    assert_eq!(device.press("menu daily-clues").game_id(0), "443318543de74bc7");
    for level in [1, 6] {
        let chapter = tile_model::Lesson::Level(level).place().unwrap().chapter + 1;
        device.press(&format!("menu puzzle journey chapter-{chapter}"));
        assert!(device.button_label(&format!("level-{level}")).ends_with("1 star"), "with hints");
        device.keys("Back Back Back");
    }
}

#[test]
fn the_folder_of_61809b0_opens_whole() {
    let server = SilentServer::start();
    assert_has_all_of_61809b0(server.device_with("release-61809b0"));
}

#[test]
fn the_backup_of_61809b0_opens_whole() {
    let server = SilentServer::start();
    let backup = server.moved_here(include_bytes!("../formats/release-61809b0-backup.ron"));
    assert_has_all_of_61809b0(import(Device::new(""), backup.as_bytes(), &server.flag()));
}
