//! What stones add to the menu, the help and the statistics.

use tile_model::{Against, Record, Results};

use crate::modes::{
    prelude::*,
    stones::{StonesScreen, lesson::LESSON, online::Matches, words},
};

pub(super) fn view(at: Section, world: &mut World) -> Vec<Element> {
    match at {
        Section::DailyWays | Section::PuzzleWays | Section::Day(_) => Vec::new(),
        Section::WaysWithOthers => build(world, ways),
        Section::Lessons => {
            let (title, detail) = (msg!("learn-stones"), Some(msg!("learn-stones-detail")));
            vec![item("learn-stones", Icon::Stones, title, detail, Action::Learn(&LESSON))]
        }
        Section::Help => vec![section(msg!("stones-title")), rules()],
        Section::Statistics => vec![section(msg!("stones-title")), build(world, results)],
    }
}

fn ways(ui: UiContext, matches: Option<Res<Matches>>) -> Vec<Element> {
    let words = [msg!("stones-title"), msg!("menu-stones-detail")];
    let stones =
        Way::to("stones", Action::open(StonesScreen::Setup), Example::Strings.position(), words);
    let online = matches.map(|matches| {
        let due = matches.due();
        let detail = if due > 0 {
            msg!("menu-online-due", matches = due)
        } else {
            msg!("menu-online-detail")
        };
        let (open, words) = (Action::open(StonesScreen::Online), [msg!("online-title"), detail]);
        Way::to("online", open, Example::Online.position(), words).due_if(due > 0)
    });
    [stones].into_iter().chain(online).map(|way| way.card(&ui)).collect()
}

fn rules() -> Element {
    let arranged = [Example::BlackArranges, Example::WhiteArranges];
    list().with_all([
        rule_card(&[Example::Placing], msg!("rule-place"), msg!("rule-place-text")),
        rule_card(&[Example::Strings], msg!("rule-link"), msg!("rule-link-text")),
        rule_card(&arranged, msg!("rule-arrange"), msg!("rule-arrange-text")),
    ])
}

fn results(results: Res<Kept<Results>>) -> Element {
    let mut records: Vec<_> = results.records.iter().collect();
    records.sort_by_key(|it| &it.against);
    let line = |record: &Record| {
        let [wins, losses, draws] =
            [&record.wins, &record.losses, &record.draws].map(|it| it.total());
        let counts = msg!("statistics-record", wins = wins, losses = losses, draws = draws);
        let (name, counts) = match &record.against {
            &Against::Computer(level) => {
                (msg!("header-computer", level = words::level(level)), counts)
            }
            Against::Person(name) => (words::player(name), counts),
            Against::Friend => (
                msg!("games-friend"),
                msg!("statistics-sides", black = wins, white = losses, draws = draws),
            ),
        };
        card(column().pad(12.0, 8.0)).with(text(name, Type::Strong)).with(text(counts, Type::Note))
    };
    if records.is_empty() {
        note(msg!("statistics-no-stones"))
    } else {
        list().with_all(records.into_iter().map(line))
    }
}
