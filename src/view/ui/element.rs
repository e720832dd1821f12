//! A description of a piece of the interface. It names tones and pictures, and holds no entities.

use crate::{
    base::prelude::*,
    interaction::action::Action,
    view::{art::Picture, theme::Tone},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Element {
    pub look: Look,
    pub children: Vec<Element>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Look {
    pub node: Node,
    pub content: Content,
    pub fill: Tone,
    pub border: Tone,
    /// Of the text or the picture.
    pub tone: Tone,
    /// From 0 for solid to 1 for gone.
    pub faded: f32,
    pub button: Option<Pressable>,
    /// How far its content has scrolled, if it is the page that scrolls.
    pub scroll: Option<f32>,
    /// Its text shrinks until all fits. When the number changes, it starts again from full size.
    pub fit: Option<usize>,
    /// A row or a grid that becomes a column when text is large.
    pub stacks: bool,
    pub meaning: Meaning,
}

/// What a screen reader takes it for, beyond a button or some text.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Meaning {
    #[default]
    None,
    /// Nothing in it is read.
    Hidden,
    /// This is read in place of what it holds.
    Words(Phrase),
    Title,
    Heading,
    Status,
    /// Read as soon as it appears.
    Alert,
    Dialog(Phrase),
    Board,
    Switch(bool),
    Choice(bool),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Content {
    #[default]
    None,
    Text {
        text: Phrase,
        size: f32,
        bold: bool,
        justify: Justify,
        wraps: bool,
    },
    Picture {
        picture: Picture,
        side: f32,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pressable {
    /// Unique on its screen. The report lists it.
    pub id: String,
    /// What a screen reader says.
    pub label: Phrase,
    /// `None` while it is disabled.
    pub action: Option<Action>,
    pub floats: bool,
    /// It shows by itself that it is pressed.
    pub is_bare: bool,
}

impl Element {
    pub fn with(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub fn with_all(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.look.node);
        self
    }

    pub fn fill(mut self, tone: Tone) -> Self {
        self.look.fill = tone;
        self
    }

    pub fn tone(mut self, tone: Tone) -> Self {
        self.look.tone = tone;
        self
    }

    pub fn border(mut self, width: f32, tone: Tone) -> Self {
        self.look.border = tone;
        self.style(|node| node.border = UiRect::all(px(width)))
    }

    /// Fades its text and pictures, and those of all that it holds.
    pub fn opacity(mut self, opacity: f32) -> Self {
        self.look.faded = 1.0 - (1.0 - self.look.faded) * opacity;
        self.children = self.children.into_iter().map(|child| child.opacity(opacity)).collect();
        self
    }

    pub fn button(mut self, id: impl Into<String>, label: Phrase, action: Option<Action>) -> Self {
        self.look.button =
            Some(Pressable { id: id.into(), label, action, floats: false, is_bare: false });
        self
    }

    pub fn meaning(mut self, meaning: Meaning) -> Self {
        self.look.meaning = meaning;
        self
    }

    /// For a button that lies over the board.
    pub fn floating(mut self) -> Self {
        self.look.button.iter_mut().for_each(|button| button.floats = true);
        self
    }

    pub fn bare(mut self) -> Self {
        self.look.button.iter_mut().for_each(|button| button.is_bare = true);
        self
    }

    pub fn fitting(self) -> Self {
        self.fitting_anew(0)
    }

    pub fn fitting_anew(mut self, when_this_changes: usize) -> Self {
        self.look.fit = Some(when_this_changes);
        self
    }

    /// All the text in it keeps one size.
    pub fn fitting_together(self) -> Self {
        self.never_fitting().fitting()
    }

    fn never_fitting(mut self) -> Self {
        self.look.fit = None;
        self.children = self.children.into_iter().map(Self::never_fitting).collect();
        self
    }

    /// What it holds so far goes on to another line, rather than be narrower than its longest word.
    pub fn wrapping(mut self) -> Self {
        for child in &mut self.children {
            (child.look.node.min_width, child.look.node.max_width) = (Val::Auto, percent(100));
        }
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    pub fn stacking(mut self) -> Self {
        self.look.stacks = true;
        self
    }

    pub fn for_large_text(mut self) -> Self {
        self.children = self.children.into_iter().map(Self::for_large_text).collect();
        if !self.look.stacks {
            return self;
        }
        for child in &mut self.children {
            (child.look.node.flex_basis, child.look.node.flex_shrink) = (Val::Auto, 0.0);
        }
        self.align(AlignItems::Stretch).style(|node| {
            (node.display, node.flex_direction) = (Display::Flex, FlexDirection::Column)
        })
    }

    /// It looks the same, but nothing in it is a button.
    pub fn inert(mut self) -> Self {
        (self.look.button, self.look.meaning) = (None, Meaning::Hidden);
        self.children = self.children.into_iter().map(Self::inert).collect();
        self
    }

    pub fn scrolled(mut self, offset: f32) -> Self {
        self.look.scroll = Some(offset);
        self.grow().style(|node| (node.overflow, node.min_height) = (Overflow::scroll_y(), px(0)))
    }

    pub fn centred_text(mut self) -> Self {
        if let Content::Text { justify, .. } = &mut self.look.content {
            *justify = Justify::Center;
        }
        self
    }

    pub fn one_line(mut self) -> Self {
        if let Content::Text { wraps, .. } = &mut self.look.content {
            *wraps = false;
        }
        self
    }

    pub fn round(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn pad(self, across: f32, down: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub fn gap(self, gap: f32) -> Self {
        self.style(|node| (node.row_gap, node.column_gap) = (px(gap), px(gap)))
    }

    pub fn align(self, across_the_flow: AlignItems) -> Self {
        self.style(|node| node.align_items = across_the_flow)
    }

    pub fn justify(self, along_the_flow: JustifyContent) -> Self {
        self.style(|node| node.justify_content = along_the_flow)
    }

    pub fn centred(self) -> Self {
        self.align(AlignItems::Center).justify(JustifyContent::Center)
    }

    /// Takes an equal share of the room in its row or column.
    pub fn grow(self) -> Self {
        self.shrink().style(|node| (node.flex_grow, node.flex_basis) = (1.0, px(0)))
    }

    /// Gives way when its row is full.
    pub fn shrink(self) -> Self {
        // Bevy would take a text's least width for its width.
        let least = if self.look.content == Content::None { px(0) } else { Val::Auto };
        self.style(|node| (node.flex_shrink, node.min_width) = (1.0, least))
    }

    pub fn sized(self, width: f32, height: f32) -> Self {
        self.style(|node| (node.width, node.height) = (px(width), px(height)))
    }

    pub fn sized_across(self, width: f32) -> Self {
        self.style(|node| node.width = px(width))
    }

    pub fn at_most(self, width: f32) -> Self {
        self.style(|node| node.max_width = px(width))
    }

    pub fn at_least(self, height: f32) -> Self {
        self.style(|node| node.min_height = px(height))
    }
}
