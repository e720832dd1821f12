//! A clue puzzle: its grid, the edges that are settled, the clues, and what the lit one speaks of.

use std::f32::consts::FRAC_PI_2;

use tile_rules::{
    Edge,
    clues::{Clue, Technique},
};

use crate::{
    modes::{clues::focus::ClueFocus, prelude::*},
    view::{
        art::{Badge, outwards, plate},
        draw::markers::DARK,
    },
};

const GRID: Srgba = rgb(0x8A8EA3);
const ARC_PIECES: u8 = 5;
const OVERLAP: f32 = 2.5;
const SURE: Srgba = rgb(0x0FB5A1);
const SUPPOSED: Srgba = rgb(0xF08A00);

pub(crate) fn plugin(app: &mut App) {
    let is_unsolved = |game: Res<Game>| game.clues().is_some_and(|it| !it.is_solved());
    app.add_systems(
        Update,
        (draw_grid, light_clue, draw_badges).chain().in_set(GameSystems::Draw).run_if(is_unsolved),
    );
}

/// A row sets the left and right edges of its tiles, so a locked one shows them as settled.
fn draw_grid(mut sprites: SpritePool, view: BoardView, game: Res<Game>, layout: Res<Layout>) {
    let Some(session) = game.clues() else { return };
    let (mapping, hairline) =
        (view.mapping(), layout.snap(Vec2::ONE).x.max(layout.density.recip()));
    for (line, band) in mapping.lines() {
        let across = if matches!(line, Line::Row(_)) { Vec2::Y } else { Vec2::X };
        let max = band.min + band.size() * (1.0 - across) + across * hairline;
        sprites.fill(Layer::Grid, Rect { min: band.min, max }, GRID.with_alpha(0.7).into());
    }
    for cell in mapping.cells() {
        let square = mapping.square(cell);
        for (line, edge) in
            [(Line::Row(square.row), Edge::Left), (Line::Column(square.column), Edge::Top)]
        {
            let (out, centre) =
                (outwards(edge), mapping.centre(cell) + outwards(edge) * mapping.tile / 2.0);
            if (session.is_pinned(line) || session.is_locked(line))
                && layout.board.inflate(1.0).contains(centre)
            {
                let size = out.abs() * 3.0 + out.perp().abs() * mapping.tile * 0.5;
                let colour = if session.is_supposed(line) { SUPPOSED } else { SURE };
                sprites.fill(Layer::Settled, Rect::from_center_size(centre, size), colour.into());
            }
        }
    }
}

fn light_clue(mut sprites: SpritePool, view: BoardView, game: Res<Game>, focus: Res<ClueFocus>) {
    let Some((session, clue)) = game.clues().zip(focus.lit()) else { return };
    let (mapping, board) = (view.mapping(), session.board());
    let (half, width) = (mapping.tile / 2.0, (mapping.tile * 0.15).min(9.0));
    let edges = clue.edges(board);
    if edges.is_empty() {
        return clue
            .squares(board)
            .into_iter()
            .for_each(|it| frame_tile(&mut sprites, &mapping, it, GUIDE));
    }
    let (bar, disc) =
        (LazyTexture::mark(Mark::Bar, width), LazyTexture::mark(Mark::Disc, width + 6.0));
    let glow = LazyTexture::mark(Mark::Bar, width + 6.0);
    let mut stroke = |from: Vec2, to: Vec2, shade: Colour| {
        sprites.add(Layer::GlowLink, &glow, from).reaching(to).tinted(GUIDE);
        [from, to]
            .into_iter()
            .for_each(|end| _ = sprites.add(Layer::Glow, &disc, end).tinted(GUIDE));
        // A stretched bar has soft ends, which would show as gaps between the pieces.
        let overlap = (to - from).normalize_or_zero() * OVERLAP;
        let (from, to) = (from - overlap, to + overlap);
        sprites.add(Layer::Link, &bar, from).reaching(to).tinted(plate(session.design(), shade));
    };
    for cell in mapping.cells() {
        let (square, centre) = (mapping.square(cell), mapping.centre(cell));
        let Some(&(_, edge)) = edges.iter().find(|(at, _)| *at == square) else { continue };
        let shade_of =
            |edge| if board[square].is_dark(edge) { Colour::Black } else { Colour::White };
        let (middle, along) = (centre + outwards(edge) * half, outwards(edge).perp() * half * 0.85);
        let Clue::Loop(_, shade, _) = clue else {
            stroke(middle - along, middle + along, shade_of(edge));
            continue;
        };
        // A loop crosses a tile in a quarter circle, round the corner of its own shade.
        let entry = Edge::ALL.into_iter().find(|&it| it != edge && shade_of(it) == shade);
        let (to_entry, to_exit) = (outwards(entry.unwrap_or(edge)) * half, outwards(edge) * half);
        let point = |piece: u8| {
            let (sin, cos) = (f32::from(piece) / f32::from(ARC_PIECES) * FRAC_PI_2).sin_cos();
            centre + to_entry * (1.0 - sin) + to_exit * (1.0 - cos)
        };
        (0..ARC_PIECES).for_each(|piece| stroke(point(piece), point(piece + 1), shade));
    }
}

fn draw_badges(mut sprites: SpritePool, view: BoardView, game: Res<Game>, focus: Res<ClueFocus>) {
    let Some(session) = game.clues() else { return };
    let (mapping, all) = (view.mapping(), session.clues().list());
    let explained =
        session.hint().filter(|hint| hint.is_explained).and_then(|hint| hint.advice.step());
    let is_in_chain = |clue: Clue| matches!(explained.map(|it| &it.technique), Some(Technique::WhatIf(chain)) if chain.iter().any(|it| it.clue == clue));
    let halo = LazyTexture::mark(Mark::Disc, mapping.badge() * 1.36);
    for &clue in all {
        let badge = Badge::of(clue, all, session.design(), clue.holds(session.board()));
        let texture = LazyTexture::new(Picture::Badge(badge), mapping.badge() * badge.scale());
        for centre in mapping.badges_of(clue) {
            // Lit twins have their frames, and a lit corner its edges.
            if is_in_chain(clue) || focus.lit() == Some(clue) && matches!(clue, Clue::Loop(..)) {
                sprites.add(Layer::ClueGlow, &halo, centre).tinted(DARK);
                let colour = if is_in_chain(clue) { SUPPOSED } else { GUIDE };
                sprites.add(Layer::ClueHalo, &halo, centre).scaled(0.92).tinted(colour);
            }
            sprites.add(Layer::Clue, &texture, centre);
        }
    }
}
