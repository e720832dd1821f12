//! The ids that scripts rely on are there in every language. All others may change.

use crate::{common::Server, device::Device, languages::tags};

/// Some may come with the server's answer.
fn expect(device: &mut Device, ids: &str) {
    device.until(|report| ids.split(' ').all(|id| report.button_rect(id).is_some()));
}

#[test]
fn the_ids_that_stay_are_there_in_every_language() {
    let server = Server::start();
    for tag in tags() {
        let mut device = Device::new(&format!(
            "--clues easy --size 4x4 --seed 1 --language {tag} {}",
            server.flag()
        ));
        expect(&mut device, "row-1 row-4 column-1 column-4");
        device.press("row-1");
        expect(&mut device, "menu undo hint");
        device.press("menu");
        expect(&mut device, "back back-to-the-board settings daily-deal daily-clues daily-problem");
        expect(&mut device, "puzzle stones you");
        device.press("stones");
        expect(&mut device, "online");
        device.press("back you");
        expect(&mut device, "games leaderboards");
        let report = device.press("games");
        expect(&mut device, &format!("back game-{}", report.game_id(0)));
        assert_eq!(report.text("language"), tag);
    }
}
