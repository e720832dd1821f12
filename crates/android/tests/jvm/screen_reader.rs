//! The real adapter and its own dex, between the game's views and a stand-in for TalkBack.

use std::{
    fs,
    sync::{Arc, Mutex},
};

use accesskit::{
    Action, ActionHandler, ActionRequest, ActivationHandler, Live, Node, NodeId, Rect, Role, Tree,
    TreeId, TreeUpdate,
};
use jni::JValue;
use tile_android::{
    events::{self, Event},
    screen_reader::{self, Reader},
};

use crate::phone::{Phone, gives, stand_in, words_from};

const CLICK: i32 = 0x10;
const SET_SELECTION: i32 = 0x2_0000;
const CONTENT_CHANGED: &str = "event(2048 of -1)";
const WORDS: &str = "()Ljava/lang/String;";

/// What the adapter has asked of it.
#[derive(Clone, Default)]
struct Game(Arc<Mutex<Vec<String>>>);

impl ActivationHandler for Game {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.0.lock().unwrap().push("tree".into());
        None
    }
}

impl ActionHandler for Game {
    fn do_action(&mut self, it: ActionRequest) {
        self.0.lock().unwrap().push(format!("{:?} {}", it.action, it.target_node.0));
    }
}

/// A status line, a log of moves, and perhaps a button.
fn screen(status: &str, moves: &[&str], has_button: bool) -> TreeUpdate {
    let [mut root, mut line, mut log, mut button] =
        [Role::Window, Role::Label, Role::Log, Role::Button].map(Node::new);
    root.set_children(Vec::from_iter((1..3 + u64::from(has_button)).map(NodeId)));
    line.set_value(status);
    line.set_live(Live::Polite);
    log.set_live(Live::Polite);
    log.set_children(Vec::from_iter((10..).take(moves.len()).map(NodeId)));
    button.set_label("Hint");
    button.set_description("2 left");
    button.set_bounds(Rect::new(10.0, 20.0, 110.0, 70.0));
    button.add_action(Action::Click);
    let mut nodes = vec![(NodeId(0), root), (NodeId(1), line), (NodeId(2), log)];
    nodes.extend(has_button.then_some((NodeId(3), button)));
    for (id, words) in (10..).zip(moves) {
        let mut said = Node::new(Role::Label);
        said.set_value(*words);
        nodes.push((NodeId(id), said));
    }
    TreeUpdate { nodes, tree: Some(Tree::new(NodeId(0))), tree_id: TreeId::ROOT, focus: NodeId(0) }
}

impl Phone {
    fn talk_back(&self, name: &str, kind: &str, arguments: &[JValue]) {
        self.run(|env, _| stand_in(env, "TalkBack", name, kind, arguments).map(drop)).unwrap();
    }

    fn hear(&self, name: &str) -> String {
        self.run(|env, _| words_from(env, "TalkBack", name, WORDS, &[])).unwrap()
    }

    fn act(&self, id: i32, action: i32) -> bool {
        let arguments = [id.into(), action.into()];
        self.run(|env, _| stand_in(env, "TalkBack", "act", "(II)Z", &arguments)?.z()).unwrap()
    }

    fn run_posted(&self) {
        self.run(|env, _| stand_in(env, "ViewRoot", "runPosted", "()V", &[]).map(drop)).unwrap();
    }

    fn show(&self, reader: &mut Reader, tree: TreeUpdate) -> Vec<String> {
        self.calls_of(|| {
            self.run(|env, _| reader.update(env, tree)).unwrap();
            self.run_posted();
        })
    }

    /// Gives `test` a reader that has read the first screen.
    fn with_reader(&self, test: impl Fn(&mut Reader, &Game)) {
        self.without_leaks(|| {
            let game = Game::default();
            self.set("isBeingRead", true);
            let started = self.run(|env, activity| Reader::start(env, activity, game.clone()));
            let mut reader = started.unwrap().unwrap();
            self.run_posted();
            assert_eq!(game.0.lock().unwrap().len(), 0);
            assert_eq!(self.hear("read"), "-1 \n");
            assert_eq!(*game.0.lock().unwrap(), ["tree"]);
            assert_eq!(self.show(&mut reader, screen("Your turn", &[], true)), [CONTENT_CHANGED]);
            let nodes = "-1 \n0 'Your turn'\n1 \n2 [10, 20, 110, 70] 'Hint, 2 left' clickable\n";
            assert_eq!(self.hear("read"), nodes);
            test(&mut reader, &game);
            // The adapter makes local references as it goes.
            self.run(|_, _| {
                drop(reader);
                Ok(())
            })
            .unwrap();
            self.run_posted();
        });
    }
}

#[test]
fn a_screen_reader_is_heard_of_at_launch_or_when_it_is_turned_on() {
    Phone::with_each_build(|phone| {
        let calls = "getSystemService(accessibility) \
                     addTouchExplorationStateChangeListener(activity) isTouchExplorationEnabled()";
        for (is_on, heard) in [(false, "[]"), (true, "[ScreenReaderOn]")] {
            phone.set("isBeingRead", is_on);
            let watch = || phone.run(screen_reader::watch).map(|()| events::take());
            phone.check_whole(watch, gives(heard, calls));
        }
        phone.talk_back("turn", "(Z)V", &[false.into()]);
        assert_eq!(events::take(), []);
        phone.talk_back("turn", "(Z)V", &[true.into()]);
        assert_eq!(events::take(), [Event::ScreenReaderOn]);
    });
}

#[test]
fn a_fault_while_the_view_is_made_never_reaches_the_adapter() {
    Phone::with_each_build(|phone| {
        phone.check(
            |env, activity| Reader::start(env, activity, Game::default()).map(|it| it.is_some()),
            gives(
                "true",
                "getCacheDir() getClassLoader() getAccessibilityDelegate() getClassLoader() \
                 addView(ReaderView) LayoutParams(-1, -1) addContentView(ReaderFrame, size)",
            ),
        );
        phone.run_posted();
    });
}

#[test]
fn after_a_launch_that_the_adapter_ended_one_goes_without_it() {
    let phone = Phone::with_store_build();
    let starts = || phone.run(|env, it| Reader::start(env, it, Game::default())).unwrap().is_some();
    fs::write(phone.cache().join("screen-reader-starting"), "").unwrap();
    assert_eq!([starts(), starts(), starts()], [false, true, true]);
    phone.run_posted();
}

#[test]
fn a_button_is_found_by_touch_and_pressed() {
    Phone::with_each_build(|phone| {
        phone.with_reader(|_, game| {
            let hover = || phone.talk_back("hover", "(FF)V", &[50_f32.into(), 50_f32.into()]);
            assert_eq!(phone.calls_of(hover), ["event(128 of 2)"]);
            assert_eq!(phone.calls_of(|| assert!(phone.act(2, CLICK))), ["event(1 of 2)"]);
            assert_eq!(*game.0.lock().unwrap(), ["tree", "Click 3"]);
            assert_eq!(phone.hear("focus"), "");
        });
    });
}

#[test]
fn a_new_status_and_each_move_are_announced_once() {
    let phone = Phone::with_store_build();
    phone.with_reader(|reader, _| {
        let mut show = |status, moves| phone.show(reader, screen(status, moves, true)).join(" ");
        let said = |words| format!("announceForAccessibility({words}) {CONTENT_CHANGED}");
        assert_eq!(show("Your turn", &["Turned"]), said("Turned"));
        assert_eq!(show("Your turn", &["Turned"]), "");
        assert_eq!(show("", &["Turned"]), CONTENT_CHANGED);
        assert_eq!(show("Solved", &["Turned", "Turned"]), said("Solved Turned"));
    });
}

#[test]
fn an_announcement_that_throws_is_an_error() {
    let phone = Phone::with_store_build();
    let started = phone.run(|env, activity| Reader::start(env, activity, Game::default()));
    let reader = Mutex::new(started.unwrap().unwrap());
    let announce = |env: &mut jni::Env, _: &tile_android::JObject| {
        let mut reader = reader.lock().unwrap();
        reader.update(env, screen("", &[], false))?;
        reader.update(env, screen("Solved", &[], false))
    };
    phone.check(announce, gives("()", "announceForAccessibility(Solved)"));
    drop(reader);
    phone.run_posted();
}

/// Without `ReaderFrame` and `ReaderNodes`, either would abort the process.
#[test]
fn the_game_outlives_the_screen_reader_and_an_action_on_what_has_gone() {
    Phone::with_each_build(|phone| {
        phone.with_reader(|reader, game| {
            phone.set("isBeingRead", false);
            assert_eq!(phone.show(reader, screen("Your turn", &[], false)), [""; 0]);
            assert!(!phone.act(2, SET_SELECTION) && !phone.act(2, CLICK));
            assert_eq!(*game.0.lock().unwrap(), ["tree"]);
        });
    });
}
