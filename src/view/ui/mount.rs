//! Makes Bevy's nodes match a tree of elements, touching only those that changed.

use std::mem::discriminant;

use bevy::{
    input_focus::{FocusCause, InputFocus},
    text::{FontFeatureTag, FontFeatures, LineHeight},
};
use tile_model::Phase;

use super::{
    element::{Content, Element, Look},
    fit,
};
use crate::{
    features::screens::Screens,
    game::prelude::*,
    interaction::{input::Touching, layout::Layout},
    view::{
        art::TextureCache,
        line_breaks,
        theme::{Theme, Tone},
        typeface,
    },
};

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let mut add = |bytes: &[u8]| fonts.add(Font::from_bytes(bytes.to_vec()));
    let medium = add(typeface::MEDIUM);
    let bold = add(typeface::BOLD);
    app.insert_resource(Fonts { medium, bold }).init_resource::<Interface>();
}

#[derive(Resource)]
struct Fonts {
    medium: Handle<Font>,
    bold: Handle<Font>,
}

/// What is on screen.
#[derive(Resource, Default)]
pub(super) struct Interface(pub Option<Mounted>);

pub(super) struct Mounted {
    pub entity: Entity,
    pub look: Look,
    state: ButtonState,
    pub children: Vec<Mounted>,
    /// How far the text in it has had to shrink: for its own sake, and with all that holds it.
    pub own_steps: u8,
    steps: u8,
    /// It can shrink no further.
    pub breaks_words: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct ButtonState {
    pressed: bool,
    focused: bool,
}

impl Interface {
    /// In reading order.
    pub fn nodes(&self) -> impl Iterator<Item = &Mounted> {
        let mut to_visit: Vec<_> = self.0.iter().collect();
        std::iter::from_fn(move || {
            let next = to_visit.pop()?;
            to_visit.extend(next.children.iter().rev());
            Some(next)
        })
    }
}

#[derive(SystemParam)]
pub(super) struct Mounter<'w, 's> {
    scale: ResMut<'w, UiScale>,
    commands: Commands<'w, 's>,
    textures: TextureCache<'w>,
    fonts: Res<'w, Fonts>,
    theme: Res<'w, Theme>,
    layout: Res<'w, Layout>,
    settings: Res<'w, Settings>,
    touching: Res<'w, Touching>,
    locale: Res<'w, Locale>,
    /// The id of the button in focus. Its entity may change with the tree.
    focused: Local<'s, Option<String>>,
    /// Whether all text starts again from full size in this frame.
    fits_anew: Local<'s, bool>,
}

/// The room, the size of text, the screen and the phase.
type Occasion = (Rect, f32, &'static str, Phase);

pub(super) fn mount(
    In(root): In<Element>,
    mut interface: ResMut<Interface>,

    mut focus: ResMut<InputFocus>,
    mut mounter: Mounter,
    screens: Res<Screens>,
    game: Res<Game>,
    mut fitted_to: Local<Option<Occasion>>,
) {
    let occasion = (mounter.layout.safe, mounter.layout.text_scale, screens.name(), game.phase());
    let is_same_screen = fitted_to.is_some_and(|(_, _, screen, _)| screen == screens.name());
    *mounter.fits_anew =
        fitted_to.replace(occasion) != Some(occasion) || mounter.locale.is_changed();
    if mounter.scale.0 != mounter.layout.scale {
        mounter.scale.0 = mounter.layout.scale;
    }
    let in_focus = interface.nodes().find(|node| Some(node.entity) == focus.get());
    *mounter.focused = in_focus.and_then(|node| Some(node.look.button.as_ref()?.id.clone()));
    if is_same_screen {
        mounter.keep_focus(&interface, &root);
    }
    interface.0 = Some(mounter.update(interface.0.take(), root, 0));
    match interface.nodes().find(|node| node.state.focused).map(|node| node.entity) {
        same if same == focus.get() => {}
        Some(moved) => focus.set(moved, FocusCause::Navigated),
        None => focus.clear(),
    }
}

fn button_ids<'a>(element: &'a Element, ids: &mut Vec<&'a String>) {
    ids.extend(element.look.button.iter().map(|button| &button.id));
    element.children.iter().for_each(|child| button_ids(child, ids));
}

impl Mounter<'_, '_> {
    /// When the button in focus has gone, a new one takes over, or else the one in its place.
    fn keep_focus(&mut self, shown: &Interface, root: &Element) {
        let Some(focused) = &*self.focused else { return };
        let old: Vec<_> =
            shown.nodes().filter_map(|it| Some(&it.look.button.as_ref()?.id)).collect();
        let mut ids = Vec::new();
        button_ids(root, &mut ids);
        if !ids.contains(&focused) {
            let in_its_place = old.iter().position(|&id| id == focused).and_then(|it| ids.get(it));
            let heir = ids.iter().find(|id| !old.contains(id)).or(in_its_place).or(ids.last());
            *self.focused = heir.map(|&id| id.clone());
        }
    }

    fn update(
        &mut self,
        mut old: Option<Mounted>,
        Element { look, children }: Element,
        outer_steps: u8,
    ) -> Mounted {
        let kind = |look: &Look| {
            (discriminant(&look.content), look.button.is_some(), look.scroll.is_some())
        };
        if let Some(other_kind) = old.take_if(|old| kind(&old.look) != kind(&look)) {
            self.commands.entity(other_kind.entity).despawn();
        }
        let state = self.state(&look);
        let kept = old.as_ref().filter(|old| old.look.fit == look.fit && !*self.fits_anew);
        let own_steps = kept.map_or(0, |old| old.own_steps);
        let steps = outer_steps.saturating_add(own_steps);
        let text_scale = fit::text_scale(self.layout.text_scale, steps);
        let restyled = self.theme.is_changed()
            || self.layout.is_changed()
            || self.settings.is_changed()
            || self.locale.is_changed();
        let entity =
            old.as_ref().map_or_else(|| self.commands.spawn_empty().id(), |old| old.entity);
        if restyled
            || old
                .as_ref()
                .is_none_or(|old| old.look != look || old.state != state || old.steps != steps)
        {
            self.apply_look(entity, &look, state, text_scale);
        }

        let old_children = old.map(|old| old.children).unwrap_or_default();
        let old_entities: Vec<_> = old_children.iter().map(|child| child.entity).collect();
        let mut old_children = old_children.into_iter();
        let children: Vec<_> =
            children.into_iter().map(|it| self.update(old_children.next(), it, steps)).collect();
        for surplus in old_children {
            self.commands.entity(surplus.entity).despawn();
        }
        let entities: Vec<_> = children.iter().map(|child| child.entity).collect();
        if entities != old_entities {
            self.commands.entity(entity).replace_children(&entities);
        }
        Mounted {
            entity,
            look,
            state,
            children,
            own_steps,
            steps,
            breaks_words: text_scale.is_none(),
        }
    }

    fn state(&self, look: &Look) -> ButtonState {
        look.button.as_ref().map_or_else(default, |button| ButtonState {
            pressed: button.action.is_some()
                && !button.is_bare
                && self.touching.buttons.contains(&button.id),
            focused: self.focused.as_ref() == Some(&button.id),
        })
    }

    fn apply_look(
        &mut self,
        entity: Entity,
        look: &Look,
        state: ButtonState,
        text_scale: Option<f32>,
    ) {
        let theme = *self.theme;
        let fill = match (state.pressed, look.fill) {
            (true, Tone::Clear | Tone::Surface) => theme.colour(Tone::Line),
            (true, Tone::Scrim) | (false, _) => theme.colour(look.fill),
            (true, _) => theme.colour(look.fill).mix(&theme.colour(Tone::Muted), 0.3),
        };
        let border = theme.colour(if state.focused { Tone::Ink } else { look.border });
        let colour = theme.colour(look.tone).with_alpha(1.0 - look.faded);
        let mut node = look.node.clone();
        let mut entity = self.commands.entity(entity);

        match &look.content {
            Content::None => {}
            &Content::Text { ref text, size, bold, justify, wraps } => {
                let text = line_breaks::with_words_whole(
                    &self.locale.say(text),
                    self.locale.language().tag(),
                );
                let font = TextFont {
                    font: if bold { &self.fonts.bold } else { &self.fonts.medium }.clone().into(),
                    font_size: (size * text_scale.unwrap_or(fit::SMALLEST)).into(),
                    weight: if bold { FontWeight::BOLD } else { FontWeight::MEDIUM },
                    // Figures of one width, so that a ticking clock stands still.
                    font_features: match bold && !text.contains(char::is_alphabetic) {
                        true => {
                            FontFeatures::builder().enable(FontFeatureTag::TABULAR_FIGURES).build()
                        }
                        false => default(),
                    },
                    ..default()
                };
                let breaks = match text_scale {
                    _ if !wraps => LineBreak::NoWrap,
                    Some(_) => LineBreak::WordBoundary,
                    None => LineBreak::WordOrCharacter,
                };
                let spacing = LineHeight::RelativeToFont(1.28);
                entity.insert((
                    Text::new(text),
                    font,
                    TextColor(colour),
                    TextLayout::new(justify, breaks),
                    spacing,
                ));
            }
            Content::Picture { picture, side } => {
                let texture = self.textures.get(picture.clone(), side * self.layout.scale);
                (node.width, node.height) =
                    (px(texture.side / self.layout.scale), px(texture.side / self.layout.scale));
                entity.insert(ImageNode { color: colour, ..ImageNode::new(texture.image) });
            }
        }
        if let Some(button) = &look.button {
            let outline = if state.focused { theme.colour(Tone::Ink) } else { Color::NONE };
            entity.insert((Outline::new(px(2), px(0), outline), Name::new(button.id.clone())));
        }
        if let Some(offset) = look.scroll {
            entity.insert(ScrollPosition(Vec2::Y * offset / self.layout.scale));
        }
        entity.insert((node, BackgroundColor(fill), BorderColor::all(border)));
    }
}
