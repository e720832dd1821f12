//! One thing that a screen reader can find.

use std::hash::{DefaultHasher, Hash, Hasher};

use accesskit::NodeId;
use bevy::prelude::*;
use serde::Serialize;

use crate::interaction::input::Control;

/// It is serialized as `web/app/mirror.js` reads it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Item {
    /// Unique in the access tree, and the same from frame to frame. A button's is its id.
    pub key: String,
    pub role: Role,
    pub label: String,
    /// What else is written on a button.
    pub detail: String,
    /// Of a switch, or of a button that shows whether it is the chosen one.
    pub is_on: Option<bool>,
    pub is_disabled: bool,
    /// Left, top, right and bottom of what shows of it, in logical pixels.
    pub bounds: [f32; 4],
    pub children: Vec<Item>,
    #[serde(skip)]
    pub control: Option<Control>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    Text,
    /// The screen's own heading.
    Title,
    Heading,
    Status,
    Alert,
    /// Each new child is read out.
    Log,
    Dialog,
    Button,
    Switch,
    Grid,
    Row,
    GridCell,
}

impl Item {
    pub fn new(key: String, role: Role, label: String, rect: Rect) -> Self {
        Self {
            key,
            role,
            label,
            detail: String::new(),
            is_on: None,
            is_disabled: false,
            bounds: [rect.min.x, rect.min.y, rect.max.x, rect.max.y],
            children: Vec::new(),
            control: None,
        }
    }

    /// AccessKit's name for the item with this key.
    pub fn node_id(key: &str) -> NodeId {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        NodeId(hasher.finish())
    }
}
