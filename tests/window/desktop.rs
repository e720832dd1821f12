//! What a Linux desktop tells the game, and asks of it, over a session bus of the test's own.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::tasks::block_on;
use serde::{Serialize, de::DeserializeOwned};
use zbus::{
    Connection,
    connection::Builder,
    zvariant::{DynamicType, OwnedObjectPath, OwnedValue, Type, Value},
};

use crate::display::{Display, Running};

const EXAMPLE: &str = "--board 3202/1320/2003/0231 --solution 3132/0201/2023/0201";
const MISSING: &str = "`cargo xtask test` installs dbus-daemon and at-spi2-core";

/// The services that it starts end with it.
fn session_bus(display: &mut Display) -> (Running, Builder<'static>) {
    let mut daemon = Command::new("dbus-daemon");
    daemon.args(["--session", "--nofork", "--print-address"]).env_remove("DISPLAY");
    daemon.env("XDG_RUNTIME_DIR", display.folder()).env("GSETTINGS_BACKEND", "memory");
    let mut daemon =
        Running(daemon.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect(MISSING));
    let mut address = String::new();
    // The services write to it too, so it stays open.
    BufReader::new(daemon.0.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
    display.environment.push(("DBUS_SESSION_BUS_ADDRESS", address.trim().into()));
    (daemon, Builder::address(address.trim()).unwrap())
}

fn eventually<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(it) = found() {
            return it;
        }
        assert!(began.elapsed() < Duration::from_secs(60), "gave up waiting for {what}");
        sleep(Duration::from_millis(100));
    }
}

/// An object on a bus: its owner and its path.
type Object = (String, OwnedObjectPath);

fn object(owner: &str, path: &str) -> Object {
    (owner.into(), OwnedObjectPath::try_from(path).unwrap())
}

/// `method` is the interface and the member. `None` if the object has gone meanwhile.
fn call<T: DeserializeOwned + Type>(
    bus: &Connection,
    (owner, path): &Object,
    method: &str,
    arguments: &(impl Serialize + DynamicType),
) -> Option<T> {
    let (interface, member) = method.rsplit_once('.')?;
    let answer = bus.call_method(Some(owner.as_str()), path, Some(interface), member, arguments);
    block_on(answer).ok()?.body().deserialize().ok()
}

/// A screen reader's end of AT-SPI.
struct Reader(Connection);

impl Reader {
    fn start(session: Builder) -> Self {
        let session = block_on(session.build()).unwrap();
        let launcher = object("org.a11y.Bus", "/org/a11y/bus");
        for switch in ["IsEnabled", "ScreenReaderEnabled"] {
            let on = ("org.a11y.Status", switch, Value::from(true));
            call::<()>(&session, &launcher, "org.freedesktop.DBus.Properties.Set", &on)
                .expect(MISSING);
        }
        let address: String = call(&session, &launcher, "org.a11y.Bus.GetAddress", &()).unwrap();
        Self(block_on(Builder::address(address.as_str()).unwrap().build()).unwrap())
    }

    /// Waits for something with this role whose name starts so.
    fn find(&self, role: &str, name: &str) -> Object {
        let desktop = object("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root");
        eventually(name, || self.search(&desktop, role, name))
    }

    fn search(&self, at: &Object, role: &str, name: &str) -> Option<Object> {
        let property = ("org.a11y.atspi.Accessible", "Name");
        let own: OwnedValue = call(&self.0, at, "org.freedesktop.DBus.Properties.Get", &property)?;
        if String::try_from(own).ok()?.starts_with(name) {
            let number: u32 = call(&self.0, at, "org.a11y.atspi.Accessible.GetRole", &())?;
            if ROLES.contains(&(role, number)) {
                return Some(at.clone());
            }
        }
        let children: Vec<Object> =
            call(&self.0, at, "org.a11y.atspi.Accessible.GetChildren", &())?;
        children.iter().find_map(|child| self.search(child, role, name))
    }

    fn press(&self, role: &str, name: &str) {
        let pressed = call(&self.0, &self.find(role, name), "org.a11y.atspi.Action.DoAction", &0);
        assert_eq!(pressed, Some(true), "{name}");
    }
}

/// From `AtspiRole`.
const ROLES: [(&str, u32); 5] =
    [("label", 29), ("button", 43), ("cell", 56), ("switch", 62), ("heading", 83)];

#[test]
fn a_screen_reader_that_starts_while_the_game_sleeps_reads_and_presses_through_at_spi() {
    let mut display = Display::phone();
    let (_daemon, session) = session_bus(&mut display);
    let status = display.launch(EXAMPLE).text("status").to_owned();
    let reader = Reader::start(session);
    reader.find("label", &status);
    reader.press("cell", "column 3, row 3, black top and left, red");
    display.until(|it| it["board"] == "3202/1320/2013/0231");
    reader.find("label", "Turned column 3, row 3, now black top and right.");

    reader.press("switch", "Turn tiles anticlockwise");
    reader.press("cell", "column 2, row 1");
    display.until(|it| it["phase"] == "align");
    reader.press("button", "Menu");
    reader.press("button", "Settings");
    reader.find("heading", "Settings");
}

struct DarkPortal;

#[zbus::interface(name = "org.freedesktop.portal.Settings")]
impl DarkPortal {
    /// The value comes wrapped twice, as from a real portal.
    fn read(&self, group: &str, key: &str) -> Value<'static> {
        assert_eq!((group, key), ("org.freedesktop.appearance", "color-scheme"));
        Value::Value(Box::new(1_u32.into()))
    }
}

#[test]
fn the_game_follows_the_desktops_language_and_its_theme_as_that_changes() {
    const PATH: &str = "/org/freedesktop/portal/desktop";
    let mut display = Display::phone();
    let (_daemon, session) = session_bus(&mut display);
    let portal = session.name("org.freedesktop.portal.Desktop").unwrap().serve_at(PATH, DarkPortal);
    let portal = block_on(portal.unwrap().build()).unwrap();
    display.environment.push(("LANGUAGE", "nl_NL:de_AT".into()));
    assert_eq!(display.launch(EXAMPLE)["language"], "de");
    eventually("the dark theme", || (display.pixels()[1] < 80).then_some(()));

    let light = ("org.freedesktop.appearance", "color-scheme", Value::from(2_u32));
    let interface = "org.freedesktop.portal.Settings";
    block_on(portal.emit_signal(None::<()>, PATH, interface, "SettingChanged", &light)).unwrap();
    eventually("the light theme", || (display.pixels()[1] > 200).then_some(()));
}
