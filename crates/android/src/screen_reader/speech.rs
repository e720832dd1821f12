//! What the adapter would leave unsaid.

use accesskit::{Node, NodeId, TreeUpdate};

/// Puts them all in the label. The adapter drops a description, and reports each change of a value,
/// such as the clock's, as typing.
pub(super) fn gather_words(node: &mut Node) {
    let parts = [node.label(), node.value(), node.description()].into_iter().flatten();
    let words = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ");
    node.clear_value();
    node.clear_label();
    if !words.is_empty() {
        node.set_label(words);
    }
}

/// The adapter raises no event for a live region, so its changes are announced by hand.
#[derive(Default)]
pub(super) struct News {
    /// What the live regions said in the last tree, if there was one.
    known: Option<Vec<(NodeId, String)>>,
}

impl News {
    /// The regions stop being live, so that nothing can be read twice.
    pub fn take_from(&mut self, tree: &mut TreeUpdate) -> String {
        let (mut now, mut inside) = (Vec::new(), Vec::new());
        // The game lists each node before its children.
        for (id, node) in &mut tree.nodes {
            if node.live().is_some() || inside.contains(id) {
                inside.extend(node.children());
                now.extend(node.label().map(|words| (*id, words.to_owned())));
                node.clear_live();
            }
        }
        let known = self.known.as_ref().unwrap_or(&now);
        let news = now.iter().filter(|it| !known.contains(it)).map(|(_, words)| words.as_str());
        let news = news.collect::<Vec<_>>().join("\n");
        self.known = Some(now);
        news
    }
}
