//! `assets/leaderboards.ron`.

use std::collections::BTreeMap;

use serde::Deserialize;
use tile_rules::Design;

pub(super) const FILE: &str = include_str!("../../../../assets/leaderboards.ron");

#[derive(Deserialize)]
struct File {
    /// For each design, its id in each service.
    boards: BTreeMap<Design, BTreeMap<String, String>>,
}

/// Each design's id in `service`; `None` if the service is switched off.
pub(super) fn read(text: &str, service: &str) -> Result<Option<BTreeMap<Design, String>>, String> {
    let File { mut boards } = ron::from_str(text).map_err(|error| error.to_string())?;
    let mut ids = BTreeMap::new();
    for design in Design::ALL {
        let id = boards.get_mut(&design).and_then(|ids| ids.remove(service));
        if let Some(id) = id.filter(|id| !id.is_empty()) {
            if ids.values().any(|other| *other == id) {
                return Err(format!("two designs share the {service} id '{id}'"));
            }
            ids.insert(design, id);
        }
    }
    match Design::ALL.into_iter().find(|design| !ids.contains_key(design)) {
        None => Ok(Some(ids)),
        Some(_) if ids.is_empty() => Ok(None),
        Some(design) => Err(format!("'{}' has no {service} id", design.id())),
    }
}
