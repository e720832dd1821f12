use crate::display::Display;

#[test]
fn two_windows_hand_the_game_over_and_back() {
    let mut first = Display::phone();
    let solution = first.launch("--seed 1").solution();
    first.play(&solution[..1]);

    let mut second = Display::beside_others(first.window, 1);
    second.share_folder(&first);
    assert_eq!(second.launch("")["moves"], 1);
    let played = second.play(&solution[1..3]).clone();

    // On one display, the second window's taking the focus would wake it.
    first.input("mousemove 5 5");
    first.until(|it| it["screen"] == "other-copy");
    first.save_picture("other-copy");
    first.press("play-here");
    let resumed = first.until(|it| it["screen"] == "board");
    assert_eq!((&resumed["board"], &resumed["games"]), (&played["board"], &played["games"]));
    second.input("mousemove 5 5");
    second.until(|it| it["screen"] == "other-copy");
}
