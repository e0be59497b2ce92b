//! How the nodes are to be drained, and what else the user asked.

use std::num::NonZero;
use std::path::PathBuf;

use super::options::{DrainOptions, Seconds};
use super::{NodeOrder, Setting};
use crate::objects::{Text, Time, Version};

#[derive(Clone, Debug, Default)]
pub struct DrainRequest {
    /// Where there are pools, those of the largest.
    pub options: DrainOptions,
    /// All the nodes.
    pub node_order: NodeOrder,
    /// Empty for plain kubectl. Otherwise each node of the node order is in one.
    pub pools: Vec<Pool>,
    /// The tools that the nodes show, where the check assumes another.
    pub overlooked: Vec<Recognition>,
    pub profile: Option<String>,
    /// Where that is the user's own.
    pub profile_file: Option<PathBuf>,
    /// Each node's tool was to be told from its marks.
    pub recognises_tools: bool,
    /// Plain kubectl's drain, where the user described none and the nodes show a tool.
    pub options_for_kubectl: Option<DrainOptions>,
    pub target: Option<Version>,
    /// `None` leaves the effort to the search.
    pub runs: Option<NonZero<usize>>,
    /// The search goes on after a failure, since that one may be waived, accepted, or not the change's fault.
    pub wants_every_risk: bool,
    /// No message cuts a list of names short.
    pub lists_all: bool,
    /// In place of the batches that the width gives.
    pub fixed_batches: Option<Vec<Vec<String>>>,
    pub proposes_batches: bool,
    /// How long a node is out after its drain.
    pub node_time: Option<Seconds>,
    /// How long the whole upgrade may take.
    pub window: Option<Seconds>,
    /// Under `--wait`, when the wait began. The upgrade is under way, and these nodes are next.
    pub gate_began: Option<Time>,
}

/// Nodes that one tool upgrades with the same settings.
#[derive(Clone, Debug, Default)]
pub struct Pool {
    /// Empty where the tool has no such name for them.
    pub name: String,
    pub options: DrainOptions,
    pub node_order: NodeOrder,
    /// Also those that are not checked.
    pub members: Vec<Text>,
    /// It is upgraded at the same time as the pool before it.
    pub is_beside_previous: bool,
    /// What showed its tool, under `--profile auto`.
    pub recognised_by: Option<String>,
    /// The object that its settings were read from.
    pub settings: Option<String>,
    /// Further objects by which the tool drains these nodes, and less strictly.
    pub unchecked_settings: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Recognition {
    pub profile: String,
    pub mark: String,
    pub nodes: Vec<Text>,
}

impl DrainRequest {
    /// Its pools, or else the whole as one.
    pub fn parts(&self) -> impl Iterator<Item = (&NodeOrder, &DrainOptions)> {
        let whole = self.pools.is_empty().then_some((&self.node_order, &self.options));
        self.pools.iter().map(|pool| (&pool.node_order, &pool.options)).chain(whole)
    }

    pub fn options_at(&self, node: &str) -> &DrainOptions {
        let of_node =
            self.parts().find(|(node_order, _)| node_order.nodes.iter().any(|name| name == node));
        of_node.map_or(&self.options, |(_, options)| options)
    }

    pub fn listed<S: AsRef<str>>(&self, names: &[S], max: usize) -> String {
        crate::text::listed(names, if self.lists_all { usize::MAX } else { max })
    }

    /// How soon a worst case takes a node to be back, where the user has not said.
    pub fn assumed_node_time(&self) -> Option<Seconds> {
        self.node_time.is_none().then(|| self.options.procedure.shortest_node_time())
    }

    /// The most nodes of one pool that are drained together.
    pub fn width(&self) -> usize {
        if let Some(batches) = &self.fixed_batches {
            return batches.iter().map(Vec::len).max().unwrap_or(1);
        }
        self.parts().map(|(nodes, options)| nodes.width(&options.procedure)).max().unwrap_or(1)
    }

    /// The most that could be.
    pub fn widest(&self) -> usize {
        self.parts().map(|(nodes, options)| nodes.widest(&options.procedure)).max().unwrap_or(1)
    }

    /// The same nodes in these batches. Any other node is left out of them.
    pub fn in_batches(&self, mut batches: Vec<Vec<String>>) -> Self {
        let chosen: rustc_hash::FxHashSet<&String> = self.node_order.nodes.iter().collect();
        batches.iter_mut().for_each(|batch| batch.retain(|name| chosen.contains(name)));
        batches.retain(|batch| !batch.is_empty());
        let widest = batches.iter().map(Vec::len).max().unwrap_or(1);
        let mut changed = self.with(Setting::MaxUnavailable(widest as i64));
        let places: rustc_hash::FxHashMap<&String, usize> =
            batches.iter().flatten().zip(0..).collect();
        for node_order in changed
            .pools
            .iter_mut()
            .map(|pool| &mut pool.node_order)
            .chain([&mut changed.node_order])
        {
            node_order.nodes.sort_by_key(|name| places.get(name));
        }
        Self { fixed_batches: Some(batches), ..changed }
    }

    pub fn batches(&self) -> Vec<Vec<&str>> {
        if let Some(batches) = &self.fixed_batches {
            return batches
                .iter()
                .map(|batch| batch.iter().map(String::as_str).collect())
                .collect();
        }
        let (mut batches, mut first) = (Vec::<Vec<&str>>::new(), 0);
        for (at, (node_order, options)) in self.parts().enumerate() {
            if !self.pools.get(at).is_some_and(|pool| pool.is_beside_previous) {
                first = batches.len();
            }
            for (turn, nodes) in (first..).zip(node_order.batches(&options.procedure)) {
                batches.resize(batches.len().max(turn + 1), Vec::new());
                batches[turn].extend(nodes.iter().map(String::as_str));
            }
        }
        batches
    }

    /// A pool that has more time already keeps it.
    pub fn set(&mut self, setting: Setting) {
        self.fixed_batches.take_if(|_| matches!(setting, Setting::MaxUnavailable(_)));
        let pools = self.pools.iter_mut().map(|pool| &mut pool.options);
        for options in pools.chain([&mut self.options]).filter(|options| setting.changes(options)) {
            setting.apply(options);
        }
    }

    pub fn with(&self, setting: Setting) -> Self {
        let mut changed = self.clone();
        changed.set(setting);
        changed
    }

    /// The same request for these nodes alone, none of which goes by itself as the control plane does.
    pub fn about(&self, is_kept: impl Fn(&str) -> bool) -> Self {
        let mut narrowed = self.remaining(is_kept);
        narrowed.node_order.control_plane = 0;
        narrowed.pools.iter_mut().for_each(|pool| pool.node_order.control_plane = 0);
        narrowed
    }

    /// The same request for these nodes alone.
    pub fn remaining(&self, is_kept: impl Fn(&str) -> bool) -> Self {
        let mut narrowed = Self { fixed_batches: None, ..self.clone() };
        let pools = narrowed.pools.iter_mut().map(|pool| &mut pool.node_order);
        for node_order in pools.chain([&mut narrowed.node_order]) {
            let control_plane = node_order.nodes.iter().take(node_order.control_plane);
            node_order.control_plane = control_plane.filter(|name| is_kept(name)).count();
            node_order.nodes.retain(|name| is_kept(name));
        }
        narrowed
    }
}
