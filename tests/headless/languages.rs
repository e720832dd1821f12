//! Choosing a language, and what follows it.

use bevy::{prelude::*, text::TextLayoutInfo};

use crate::{EXAMPLE, device::Device};

pub fn tags() -> impl Iterator<Item = &'static str> {
    let list = include_str!("../../assets/locales/languages.txt");
    list.lines().map(|line| line.split(' ').next().unwrap())
}

#[test]
fn the_flag_names_the_language_and_an_unknown_one_is_english() {
    let english = Device::bare(EXAMPLE).report()["status"].clone();
    for (flag, tag) in tags().zip(tags()).chain([("PT_br", "pt-BR"), ("tlh", "en"), ("../", "en")])
    {
        let report = Device::bare(&format!("{EXAMPLE} --language {flag}")).report();
        assert_eq!((report.text("language"), report["status"] == english), (tag, tag == "en"));
    }
}

#[test]
fn the_setting_acts_at_once_outlasts_a_restart_and_outranks_a_flag_given_before() {
    let mut device = Device::new(&format!("{EXAMPLE} --language de"));
    let ids = |device: &mut Device| {
        device.report()["buttons"].as_object().unwrap().keys().cloned().collect::<Vec<_>>()
    };
    let (before, german_ids) = (device.report(), ids(&mut device));
    device.press("menu settings language language-fr");
    device.assert_shows("Langue");
    let after = device.press("back back back");
    assert_eq!((after.text("language"), &after["board"]), ("fr", &before["board"]));
    assert_ne!(after["status"], before["status"]);
    assert_eq!(ids(&mut device), german_ids);

    let mut device = device.restart("--language ja");
    assert_eq!(device.report()["language"], "ja");
    let mut device = device.restart("");
    assert_eq!(device.report()["status"], after["status"]);
    assert_eq!(device.press("menu settings language language-system")["language"], "en");
}

#[test]
fn a_language_of_a_later_release_costs_no_other_setting() {
    let mut device =
        Device::new(EXAMPLE).with_settings(r#"language: "tlh", start_in_stones: true"#);
    let report = device.report();
    assert_eq!((report.text("language"), report.text("phase")), ("en", "place"));
    assert!(report["toast"].is_null());
}

#[test]
fn a_letter_that_no_font_has_shows_as_a_placeholder() {
    let mut device = Device::new("--seed 1");
    crate::sharing::drop_file(&mut device, "(name: \"กข\", size: (4, 4))".as_bytes());
    device.press("change-the-rules");
    let world = device.app.world_mut();
    let mut texts = world.query::<(&Text, &TextLayoutInfo)>();
    let (_, name) = texts.iter(world).find(|(text, _)| text.0 == "กข").unwrap();
    let inked = name.glyphs.iter().filter(|it| it.atlas_info.rect.size().min_element() > 6.0);
    assert_eq!(inked.count(), 2);
}
