//! Divides the window, as a pure function. All lengths are logical pixels from the top left.

use bevy::prelude::*;
use tile_rules::{ByColour, Colour, Size};

use crate::base::platform::SafeArea;

/// These are before the tablet's `scale`.
const LARGEST_TILE: f32 = 160.0;
const LARGEST_ZOOMED_TILE: f32 = 96.0;
/// A finger can't pick out a tile smaller than this.
pub(super) const SMALLEST_TILE: f32 = 20.0;
/// A handle is as deep as a tile, within these.
const GUTTERS: (f32, f32) = (32.0, 44.0);
/// The least room on the two sides of the board that have no handles.
const MARGIN: f32 = 8.0;

/// What a mode needs round the board. Each band has a height for a tight window and a roomy one.
pub(crate) struct Room {
    pub header: [f32; 2],
    pub tray: [f32; 2],
    pub scoreboard: [f32; 2],
    pub status: [f32; 2],
    /// How much the status line grows with large text, each way.
    pub status_growth: f32,
    /// In a review, which has no tray.
    pub timeline: [f32; 2],
    pub has_scoreboard_in_review: bool,
    /// For what it draws over the edge of the board.
    pub margin: Option<f32>,
}

impl Room {
    pub const USUAL: Self = Self {
        header: [0.0, 44.0],
        tray: [0.0; 2],
        scoreboard: [44.0, 54.0],
        status: [38.0, 46.0],
        status_growth: 1.5,
        timeline: [44.0; 2],
        has_scoreboard_in_review: false,
        margin: None,
    };
}

#[derive(Clone, Copy)]
pub(crate) struct Needs {
    pub window: Vec2,
    pub density: f32,
    pub safe_area: SafeArea,
    pub board: Size,
    pub room: &'static Room,
    pub is_review: bool,
    pub trash: bool,
    /// From 0 for a board in the middle, to 1 for one that has made room for the handles.
    pub aside: f32,
    /// A large board takes more of the room as it is zoomed.
    pub zoom: f32,
    pub text_scale: f32,
    pub left_handed: bool,
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    pub window: Vec2,
    /// Physical pixels in a logical one.
    pub density: f32,
    /// How much larger than on a phone text and buttons are.
    pub scale: f32,
    /// How much larger again text is.
    pub text_scale: f32,
    /// Whether there is height to spare for larger headings.
    pub roomy: bool,
    pub safe: Rect,
    /// The tiles, without the wrap strip. It lies on whole physical pixels, as each tile does.
    pub board: Rect,
    pub tile: f32,
    /// The width of the wrap strip round the board.
    pub strip: f32,
    /// The depth of the handles, left of the board and above it.
    pub gutter: f32,
    /// Empty when the mode leaves no room for it.
    pub header: Rect,
    pub tray: Rect,
    /// Or whatever else the mode has under the board.
    pub scoreboard: Rect,
    pub status: Rect,
    /// Empty outside a review.
    pub timeline: Rect,
    pub buttons: Rect,
    margin: f32,
    left_handed: bool,
    has_trash: bool,
}

/// The heights of the bands round the board.
struct Bands {
    header: f32,
    tray: f32,
    scoreboard: f32,
    status: f32,
    timeline: f32,
    buttons: f32,
    gap: f32,
}

impl Layout {
    pub fn new(needs: Needs) -> Self {
        let SafeArea { top, right, bottom, left } = needs.safe_area;
        let safe = Rect::new(left, top, needs.window.x - right, needs.window.y - bottom);
        let scale = (safe.size().min_element() / 480.0).clamp(1.0, 1.35);
        let is_upright = safe.width() < safe.height() * 1.05;
        let mut layout = Self {
            window: needs.window,
            density: needs.density,
            scale,
            text_scale: needs.text_scale,
            roomy: safe.height() / scale >= if is_upright { 720.0 } else { 380.0 },
            safe,
            left_handed: needs.left_handed,
            has_trash: needs.trash,
            margin: needs.room.margin.map_or(MARGIN, |margin| margin * scale),
            ..default()
        };
        let bands = layout.bands(&needs);
        if is_upright {
            layout.stack(&needs, &bands);
        } else {
            layout.set_side_by_side(&needs, &bands);
        }
        layout
    }

    /// The board with its wrap strip.
    pub fn window_on_torus(&self) -> Rect {
        self.board.inflate(self.strip)
    }

    /// The board with the room that it keeps for its handles, and a margin.
    pub fn frame(&self) -> Rect {
        Rect { min: self.board.min - self.gutter, max: self.board.max + self.margin }
    }

    pub(super) fn largest_tile(&self) -> f32 {
        self.tile.max(LARGEST_ZOOMED_TILE * self.scale)
    }

    pub fn tray_stone(&self, colour: Colour) -> Rect {
        self.tray_slot(ByColour { black: -1.0, white: 0.0 }[colour])
    }

    pub fn trash(&self) -> Rect {
        self.tray_slot(1.0)
    }

    fn tray_slot(&self, place: f32) -> Rect {
        let place = if self.has_trash { place } else { place + 0.5 };
        let place = if self.left_handed { -place } else { place };
        let size = Vec2::new(self.tray.height() * 1.3, self.tray.height());
        Rect::from_center_size(self.tray.center() + Vec2::X * place * size.x * 1.14, size)
    }

    pub fn snap(&self, point: Vec2) -> Vec2 {
        (point * self.density).round() / self.density
    }

    fn bands(&self, &Needs { room, is_review, .. }: &Needs) -> Bands {
        let pick = |heights: [f32; 2]| self.scale * heights[usize::from(self.roomy)];
        let only_if = |is_shown: bool, heights| if is_shown { pick(heights) } else { 0.0 };
        // The board comes first, so the bands grow less than their text, which then fits itself in.
        let grown = |most: f32| self.text_scale.min(if self.roomy { most * 1.15 } else { most });
        Bands {
            header: pick(room.header) * grown(1.35),
            tray: only_if(!is_review, room.tray) * grown(1.1),
            scoreboard: only_if(!is_review || room.has_scoreboard_in_review, room.scoreboard),
            status: pick(room.status) * grown(room.status_growth).powi(2),
            timeline: only_if(is_review, room.timeline),
            buttons: pick([52.0, 62.0]) * grown(1.1),
            gap: pick([5.0, 10.0]),
        }
    }

    /// Upright: header, tray, board, scoreboard, status line and buttons, from top to bottom.
    fn stack(&mut self, needs: &Needs, bands: &Bands) {
        let safe = self.safe;
        let gapped = |height: f32| if height > 0.0 { height + bands.gap } else { 0.0 };
        let width = (safe.width() - 4.0 * bands.gap).min(440.0 * self.scale);
        let band = |top: f32, height: f32| {
            Rect::new(
                safe.center().x - width / 2.0,
                top,
                safe.center().x + width / 2.0,
                top + height,
            )
        };
        self.buttons = band(safe.max.y - 1.5 * bands.gap - bands.buttons, bands.buttons);

        self.timeline = band(self.buttons.min.y - gapped(bands.timeline), bands.timeline);
        let above = gapped(bands.header) + gapped(bands.tray);
        let below = gapped(bands.scoreboard) + gapped(bands.status);
        let (top, bottom) =
            (safe.min.y + bands.gap + above, self.timeline.min.y - below - bands.gap);
        self.fit_board(needs, Rect::new(safe.min.x, top, safe.max.x, bottom));
        let centred = safe.center().x - self.board.width() / 2.0;
        let left = centred.lerp(centred.max(safe.min.x + self.gutter), needs.aside);
        let min = self.snap(self.board.min.with_x(left));
        self.board = Rect { min, max: min + self.board.size() };

        let torus = self.frame();
        let spare = (torus.min.y - top).max(0.0);
        self.header = band(
            safe.min.y + bands.gap + spare * if bands.tray > 0.0 { 0.55 } else { 0.8 },
            bands.header,
        );
        self.tray = band(torus.min.y - gapped(bands.tray), bands.tray);
        let fringe = (self.strip - self.margin).min(0.6 * spare).max(0.0);
        self.scoreboard = band(torus.max.y + fringe + bands.gap, bands.scoreboard);
        self.status =
            band(self.scoreboard.min.y + gapped(bands.scoreboard) + spare * 0.3, bands.status);
    }

    /// On its side: the board, and beside it, under the thumb, a panel with all the rest.
    fn set_side_by_side(&mut self, needs: &Needs, bands: &Bands) {
        let safe = self.safe.inflate(-1.5 * bands.gap);
        let width = (safe.width() * 0.45).clamp(270.0, 370.0 * self.scale).min(safe.width() * 0.6);
        let between = (safe.width() * 0.045).min(48.0);
        let room = Rect { max: safe.max - Vec2::X * (width + between), ..safe };
        self.fit_board(needs, room);

        let torus = self.frame();
        let margin = (room.width() - torus.width()) / 2.0;
        let left = if self.left_handed { safe.min.x + margin } else { torus.max.x + between };
        if self.left_handed {
            let shift = self.snap(Vec2::X * (width + between));
            self.board = Rect { min: self.board.min + shift, max: self.board.max + shift };
        }
        let band = |top: f32, height: f32| Rect::new(left, top, left + width, top + height);
        let height = safe.height().min(480.0 * self.scale * self.text_scale.sqrt());
        let top = safe.center().y - height / 2.0;
        self.header = band(top, bands.header);
        self.tray = band(self.header.max.y + bands.gap, bands.tray);
        self.scoreboard = band(self.tray.max.y + 1.5 * bands.gap, bands.scoreboard);
        self.buttons = band(top + height - bands.buttons, bands.buttons);
        self.timeline = band(self.buttons.min.y - bands.gap - bands.timeline, bands.timeline);
        self.status = band(self.scoreboard.max.y, self.timeline.min.y - self.scoreboard.max.y);
    }

    fn fit_board(&mut self, &Needs { board: size, zoom, .. }: &Needs, room: Rect) {
        let tiles = Vec2::new(size.columns().into(), size.rows().into());
        let inner = room.size() - self.margin;
        let gutter = (inner / (tiles + 1.0)).min_element().clamp(GUTTERS.0, GUTTERS.1 * self.scale);
        let tile = ((inner - gutter) / tiles).min_element().min(LARGEST_TILE * self.scale);
        let whole = |length: f32| (length * self.density).floor().max(2.0) / self.density;
        (self.tile, self.gutter) = (whole(tile), whole(gutter));
        self.strip = whole((tile * 0.45).clamp(14.0, 22.0));
        let mut shown = tiles * self.tile;
        if self.tile < SMALLEST_TILE {
            let torus = tiles * whole((self.tile * zoom).min(self.largest_tile()));
            shown = torus.min((inner - gutter).map(whole)).max(shown);
        }
        let min = self.snap(room.center() + (self.gutter - self.margin - shown) / 2.0);
        self.board = Rect { min, max: min + shown };
    }
}
