//! What is on the screen, pixel by pixel.

use tile_rules::{Design, Square};

use crate::{
    common::{Report, square},
    display::Display,
};

/// A matched board with all four rotations.
const BOARD: &str = "3132/0201/2023/0201";

type Rgb = [i32; 3];
type Place = (f32, f32);

struct Shot {
    pixels: Vec<u8>,
    width: usize,
    report: Report,
}

impl Shot {
    fn of(display: &Display) -> Self {
        Self {
            pixels: display.pixels(),
            width: display.window.0 as usize,
            report: display.report.clone(),
        }
    }

    fn at(&self, square: Square, place: Place) -> Rgb {
        let (x, y) = self.report.point_in(square, place);
        let index = 3 * (y as usize * self.width + x as usize);
        [0, 1, 2].map(|channel| self.pixels[index + channel].into())
    }

    /// The colour at a place of the face as it is at NW, wherever the tile's rotation has put it.
    fn on_face(&self, square: Square, place: Place) -> Rgb {
        let quarters = self.report.board()[square].digit();
        self.at(square, (0..quarters).fold(place, |(x, y), _| (1.0 - y, x)))
    }

    /// A tile without its colour.
    fn greys(&self, square: Square) -> Vec<i32> {
        let steps = || (0..40).map(|step| (step as f32 + 0.5) / 40.0);
        steps().flat_map(|y| steps().map(move |x| grey(self.on_face(square, (x, y))))).collect()
    }
}

fn grey([red, green, blue]: Rgb) -> i32 {
    (2126 * red + 7152 * green + 722 * blue) / 10_000
}

fn name([red, green, blue]: Rgb) -> &'static str {
    match () {
        () if red.max(green).max(blue) < 90 => "dark",
        () if red.min(green).min(blue) > 225 => "white",
        () if red > 220 && green > 170 && blue < 130 => "yellow",
        () if green > red + 50 && green > blue => "green",
        () if blue > red + 50 && blue > green => "blue",
        () if red > green + 70 && blue > green + 40 => "pink",
        () if red > green + 70 => "red",
        () => "something else",
    }
}

/// From the table of designs in `docs/rules.md`.
fn landmarks(design: Design) -> &'static [(Place, &'static str)] {
    match design {
        Design::SideArrow => &[
            ((0.3, 0.63), "dark"),
            ((0.37, 0.7), "white"),
            ((0.55, 0.23), "dark"),
            ((0.77, 0.45), "white"),
        ],
        Design::EndArrow => {
            &[((0.48, 0.13), "yellow"), ((0.13, 0.48), "yellow"), ((0.72, 0.81), "white")]
        }
        Design::Gradient => &[
            ((0.04, 0.1), "green"),
            ((0.04, 0.9), "green"),
            ((0.96, 0.1), "red"),
            ((0.96, 0.9), "red"),
        ],
        Design::Diagonal => &[((0.05, 0.05), "green"), ((0.5, 0.5), "blue"), ((0.95, 0.95), "red")],
        Design::Arcs => &[
            ((0.05, 0.05), "green"),
            ((0.354, 0.354), "white"),
            ((0.646, 0.646), "white"),
            ((0.95, 0.95), "red"),
        ],
        Design::Gender => &[((0.35, 0.05), "pink"), ((0.5, 0.5), "yellow"), ((0.65, 0.95), "blue")],
        Design::Wavy => &[
            ((0.02, 0.5), "pink"),
            ((0.5, 0.02), "pink"),
            ((0.98, 0.5), "blue"),
            ((0.5, 0.98), "blue"),
        ],
        Design::Basic => &[
            ((0.02, 0.5), "dark"),
            ((0.5, 0.02), "dark"),
            ((0.98, 0.5), "white"),
            ((0.5, 0.98), "white"),
        ],
    }
}

#[test]
fn every_design_has_its_dark_side_where_the_rules_say_in_every_rotation() {
    assert_designs_are_true(&mut Display::phone());
}

#[test]
fn an_old_phone_shows_every_design_and_plays_both_games_to_the_end() {
    let mut display = Display::phone();
    display.is_old_phone = true;
    assert_designs_are_true(&mut display);
    let graphics = display.report.text("graphics");
    assert!(graphics.starts_with("gl,") && graphics.contains("OpenGL ES 3.0"), "{graphics}");

    display.launch(&format!("--stones --board {BOARD}"));
    (0..16).for_each(|_| _ = display.place_next_stone());
    assert_eq!(display.press("done finish done finish")["phase"], "over");
    display.save_picture("old-phone-stones");
    let solution = display.launch("--design arcs --size 6x6").solution();
    assert_eq!(display.play(&solution)["phase"], "solved");
    display.save_picture("old-phone-solved");
    // Text is drawn by a pipeline of its own.
    let (shot, [x, y, width, height]) =
        (Shot::of(&display), display.report.button_rect("share").unwrap());
    let row = (y + 0.72 * height) as usize * shot.width;
    let label = &shot.pixels[3 * (row + x as usize + 8)..3 * (row + (x + width) as usize - 8)];
    assert!(label.iter().any(|&it| it < 110) && label.iter().any(|&it| it > 240), "{label:?}");
}

fn assert_designs_are_true(display: &mut Display) {
    for design in Design::ALL {
        display.launch(&format!("--design {design} --board {BOARD} --solution {BOARD}"));
        let shot = Shot::of(display);
        for square in shot.report.board().size().squares() {
            for &(place, expected) in landmarks(design) {
                let colour = shot.on_face(square, place);
                assert_eq!(
                    name(colour),
                    expected,
                    "{design} at {place:?} of {square} is {colour:?}"
                );
            }
        }
    }
}

#[test]
fn no_seam_shows_between_tiles() {
    let mut display = Display::new((391, 845), 1);
    let board = tile_rules::Board::matched_from_seed(tile_rules::Size::STANDARD, 1);
    display.launch(&format!("--board {board} --solution {board} --design wavy"));
    let shot = Shot::of(&display);
    let ground = shot.at(square("1,1"), (0.5, 0.5));
    for corner in shot.report.board().size().squares().filter(|it| it.column > 0 && it.row > 0) {
        for step in -10..=10 {
            let nudge = step as f32 / 100.0;
            assert_eq!(
                [shot.at(corner, (nudge, 0.1)), shot.at(corner, (0.1, nudge))],
                [ground; 2],
                "{corner}"
            );
        }
    }
}

#[test]
fn without_colour_each_mask_shows_on_each_design_and_differs_from_the_others() {
    let mut display = Display::phone();
    let fades = [Design::Gradient, Design::Diagonal, Design::Arcs].map(|design| (design, true));
    for (design, is_alternative) in
        Design::ALL.map(|design| (design, false)).into_iter().chain(fades)
    {
        display.set(&format!("alternative_colours: {is_alternative}"));
        display
            .launch(&format!("--board 3102/1320/2003/0231 --solution {BOARD} --design {design}"));
        let start = Shot::of(&display);
        let (clear, red) = (start.greys(square("1,1")), start.greys(square("2,3")));
        display.play(&["3,3+".parse().unwrap()]);
        let yellow = Shot::of(&display).greys(square("1,2"));
        display.key("s");
        display.place_next_stone();
        let stones = Shot::of(&display);
        let (closed, free) = (stones.greys(square("2,2")), stones.greys(square("3,3")));

        let looks = [
            ("no mask", clear),
            ("red", red),
            ("yellow", yellow),
            ("stone", closed),
            ("free", free),
        ];
        for (index, (one, greys)) in looks.iter().enumerate() {
            for (other, other_greys) in &looks[..index] {
                let differing =
                    greys.iter().zip(other_greys).filter(|(a, b)| a.abs_diff(**b) > 60).count();
                assert!(
                    differing * 100 >= 3 * greys.len(),
                    "on {design}, {one} and {other} differ in {differing} places"
                );
            }
        }
    }
}
