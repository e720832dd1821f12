//! What a screen is built from.

pub(crate) use super::{
    context::{UiContext, build, build_with},
    element::{Element, Meaning},
    widgets::*,
};
pub(crate) use crate::{
    features::screens::{Screen, Screens},
    game::prelude::*,
    interaction::{action::Action, layout::Layout},
    view::{
        art::{Icon, Picture},
        theme::Tone,
    },
};
