use super::*;
use crate::{
    base::prelude::*,
    features::leaderboard::{Awaited, ask},
};

/// A service that answers when the test says so.
#[derive(Default)]
struct Puppet {
    account: Arc<Mutex<Option<Account>>>,
    prompts: Mutex<Vec<Done<bool>>>,
    calls: Arc<Mutex<Vec<Call>>>,
}

struct Call(String, Done<Result<(), Fault>>);

impl Service for Puppet {
    const ID: &'static str = "game-center";
    const TITLE: &'static str = "Puppet";

    fn how_to_sign_in() -> Phrase {
        plain("Sign in.")
    }

    fn watch(&self, account: Account) {
        *self.account.lock().unwrap() = Some(account);
    }

    fn sign_in(&self, done: Done<bool>) {
        self.prompts.lock().unwrap().push(done);
    }

    fn submit(&self, board: &str, score: u32, done: Done<Result<(), Fault>>) {
        self.calls.lock().unwrap().push(Call(format!("submit {board} {score}"), done));
    }

    fn show(&self, board: &str, done: Done<Result<(), Fault>>) {
        self.calls.lock().unwrap().push(Call(format!("show {board}"), done));
    }
}

impl SystemBoards<Puppet> {
    fn hearing(state: Availability) -> Self {
        let boards = Self::new(Puppet::default(), ids::FILE, Waker::default(), default());
        boards.service.account.lock().unwrap().as_ref().unwrap().set(state);
        boards
    }

    fn send(&mut self, design: Design) -> Awaited<Delivery> {
        let (reply, awaited) = ask(&Waker::default());
        self.submit(&Entry { design, seed: 1, score: 5714, turns: Vec::new(), day: 0 }, reply);
        awaited
    }

    fn open(&mut self) -> Awaited<Standings> {
        let (reply, awaited) = ask(&Waker::default());
        self.browse(Design::Wavy, Period::AllTime, reply);
        awaited
    }

    fn finish_call(&self, outcome: Result<(), Fault>) -> String {
        let Call(call, done) = self.service.calls.lock().unwrap().pop().unwrap();
        done(outcome);
        call
    }

    fn take_prompt(&self) -> Done<bool> {
        self.service.prompts.lock().unwrap().pop().unwrap()
    }

    fn is_idle(&self) -> bool {
        self.service.calls.lock().unwrap().is_empty()
            && self.service.prompts.lock().unwrap().is_empty()
    }
}

fn answer<T>(awaited: &Awaited<T>) -> Option<T> {
    awaited.poll(|| panic!("the reply was dropped"))
}

#[test]
fn a_score_goes_to_the_board_of_its_design() {
    let mut boards = SystemBoards::hearing(Availability::Ready);
    let sent = boards.send(Design::Arcs);
    assert_eq!(answer(&sent), None);
    assert_eq!(boards.finish_call(Ok(())), "submit tile_rotation.arcs 5714");
    assert_eq!(answer(&sent), Some(Delivery::Accepted { rank: None }));
}

#[test]
fn a_score_made_before_the_service_answers_waits_and_prompts_nobody() {
    let mut boards = SystemBoards::new(Puppet::default(), ids::FILE, Waker::default(), default());
    assert_eq!(boards.availability(), Availability::SignedOut);
    assert_eq!(answer(&boards.send(Design::Basic)), Some(Delivery::Later));
    assert!(boards.is_idle());
}

#[test]
fn a_score_waits_while_offline() {
    let mut boards = SystemBoards::hearing(Availability::Ready);
    let sent = boards.send(Design::Basic);
    boards.finish_call(Err(Fault::Other(plain("offline"))));
    assert_eq!(answer(&sent), Some(Delivery::Later));
    assert_eq!(boards.availability(), Availability::Ready);
}

#[test]
fn a_score_waits_when_the_player_turns_out_to_have_signed_out() {
    let mut boards = SystemBoards::hearing(Availability::Ready);
    let sent = boards.send(Design::Basic);
    boards.finish_call(Err(Fault::SignedOut));
    assert_eq!(answer(&sent), Some(Delivery::Later));
    assert_eq!(boards.availability(), Availability::SignedOut);
}

#[test]
fn browsing_signs_in_first_and_prompts_once() {
    let mut boards = SystemBoards::hearing(Availability::SignedOut);
    let opened = boards.open();
    assert!(matches!(answer(&boards.open()), Some(Err(_))));
    boards.take_prompt()(true);
    assert_eq!(boards.availability(), Availability::Ready);
    assert_eq!(boards.finish_call(Ok(())), "show tile_rotation.wavy");
    assert_eq!(answer(&opened), Some(Ok(Vec::new())));
    assert!(boards.is_idle());
}

#[test]
fn a_player_who_declines_is_told_that_scores_are_kept_and_may_try_again() {
    let mut boards = SystemBoards::hearing(Availability::SignedOut);
    let opened = boards.open();
    boards.take_prompt()(false);
    assert_eq!(answer(&opened), Some(Err("Sign in. Your scores are kept until then.".into())));
    assert_eq!(boards.availability(), Availability::SignedOut);
    boards.open();
    assert!(!boards.is_idle());
}

#[test]
fn a_prompt_that_is_never_answered_does_not_block_the_next() {
    let mut boards = SystemBoards::hearing(Availability::SignedOut);
    boards.open();
    drop(boards.take_prompt());
    boards.open();
    assert!(!boards.is_idle());
}

#[test]
fn a_service_that_is_missing_or_has_no_ids_is_never_called() {
    let without_ids =
        SystemBoards::new(Puppet::default(), "(boards: {})", Waker::default(), default());
    assert!(without_ids.service.account.lock().unwrap().is_none());
    for mut boards in [without_ids, SystemBoards::hearing(Availability::Unavailable)] {
        assert_eq!(boards.availability(), Availability::Unavailable);
        assert_eq!(answer(&boards.open()), Some(Err("Puppet is not available here.".into())));
        assert!(boards.is_idle());
    }
}

#[test]
fn the_added_back_end_is_offered_under_its_tab_and_reaches_its_service() {
    let (mut app, puppet) = (App::new(), Puppet::default());
    let calls = puppet.calls.clone();
    let account = puppet.account.clone();
    add(app.init_resource::<Waker>().init_resource::<Locale>(), puppet);
    account.lock().unwrap().as_ref().unwrap().set_signed_in(true);
    let mut leaderboards = app.world_mut().resource_mut::<Leaderboards>();
    let offered: Vec<_> =
        leaderboards.available().map(|(_, it)| (it.id(), it.tab_id.as_str())).collect();
    assert_eq!(offered, [("game-center", "leaderboard-game-center")]);

    let (reply, _awaited) = ask(&Waker::default());
    let entry = Entry { design: Design::Wavy, seed: 1, score: 9, turns: Vec::new(), day: 0 };
    leaderboards.get_mut(0).unwrap().submit(&entry, reply);
    assert_eq!(calls.lock().unwrap()[0].0, "submit tile_rotation.wavy 9");
}

#[test]
fn the_shipped_ids_are_complete_or_switched_off() {
    for service in ["game-center", "play-games"] {
        assert_eq!(ids::read(ids::FILE, service).err(), None);
    }
}

#[test]
fn a_missing_or_repeated_id_is_named() {
    let fault = |text: &str| ids::read(text, "x").unwrap_err();
    assert_eq!(fault(r#"(boards: {"side-arrow": {"x": "a"}})"#), "'end-arrow' has no x id");
    let twice = r#"(boards: {"arcs": {"x": "a"}, "wavy": {"x": "a"}})"#;
    assert_eq!(fault(twice), "two designs share the x id 'a'");
}
