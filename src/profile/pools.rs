//! Sorts the nodes into pools, each with the drain that its tool and its settings give it.

use anyhow::Result;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::file::ToolOrder;
use super::marks::ToolMarks;
use super::settings::PoolShare;
use super::{Profile, all};
use crate::objects::{Gap, Node, Objects, ZONE_LABEL};
use crate::scenario::options::{DrainOptions, Skip, Surge};
use crate::scenario::{Choice, DrainRequest, NodeOrder, Pool};

/// Who is taken to drain the nodes.
#[derive(Clone, Debug)]
pub enum Drainer {
    Kubectl,
    Tool(Box<Profile>),
    /// Whichever tool each node shows.
    Recognised,
    /// The user described no drain: the tool that upgrades the nodes if they show one, else kubectl.
    Unstated,
}

pub const AUTO: &str = "auto";
pub const KUBECTL: &str = "kubectl";

impl Drainer {
    pub fn named(name: Option<&str>) -> Result<Self> {
        Ok(match name {
            None => Self::Unstated,
            Some(KUBECTL) => Self::Kubectl,
            Some(AUTO) => Self::Recognised,
            Some(name) => Self::Tool(Profile::find(name)?.into()),
        })
    }

    pub fn profile(&self) -> Option<&Profile> {
        if let Self::Tool(profile) = self { Some(profile) } else { None }
    }

    /// The profile of the tool that upgrades the first of these nodes. `None` for plain kubectl.
    pub fn profile_for<'a>(
        &'a self,
        objects: &'a Objects,
        order: &NodeOrder,
    ) -> Result<Option<&'a Profile>> {
        if matches!(self, Self::Kubectl | Self::Tool(_)) {
            return Ok(self.profile());
        }
        let marks = ToolMarks::of(objects, all()?);
        let shown = order.nodes.iter().find_map(|node| marks.best(node));
        let shown = shown.map(|(profile, _)| profile);
        Ok(shown.filter(|profile| matches!(self, Self::Recognised) || profile.upgrades_nodes()))
    }

    /// `outrank` lays the user's own options over a tool's. What the tools' settings lack is added
    /// to the gaps of `objects`.
    pub fn request(
        &self,
        objects: &mut Objects,
        node_order: NodeOrder,
        outrank: &dyn Fn(DrainOptions) -> Result<DrainOptions>,
    ) -> Result<DrainRequest> {
        let marks = ToolMarks::of(objects, all()?);
        let is_unstated = matches!(self, Self::Unstated);
        let recognises_tools = is_unstated || matches!(self, Self::Recognised);
        // kured only reboots nodes, so its mark says nothing about who upgrades them.
        let shown_by = |node: &str| {
            marks.best(node).filter(|(profile, _)| !is_unstated || profile.upgrades_nodes())
        };
        let for_kubectl = outrank(DrainOptions::default())?;
        if matches!(self, Self::Kubectl)
            || (is_unstated && node_order.nodes.iter().all(|node| shown_by(node).is_none()))
        {
            let overlooked = marks.overlooked(&node_order.nodes, None);
            return Ok(DrainRequest {
                options: for_kubectl,
                node_order,
                overlooked,
                recognises_tools,
                ..DrainRequest::default()
            });
        }
        let overlooked = match self.profile() {
            Some(profile) => marks.overlooked(&node_order.nodes, Some(profile)),
            None => Vec::new(),
        };
        let tool_of = |node: &Node| match self.profile() {
            Some(profile) => Some((profile, None)),
            None => shown_by(&node.metadata.name)
                .map(|(profile, mark)| (profile, Some(mark.to_string()))),
        };
        let nodes = objects.nodes.iter().map(|node| &**node);
        let by_tool =
            nodes.into_group_map_by(|node| tool_of(node).map(|(profile, _)| &profile.name));
        let (mut pools, mut gaps) = (Vec::new(), Vec::new());
        let places: FxHashMap<&str, usize> =
            node_order.nodes.iter().map(String::as_str).zip(0..).collect();
        for nodes in by_tool.into_iter().sorted_by_key(|(name, _)| *name).map(|(_, nodes)| nodes) {
            let (profile, mark) = tool_of(nodes[0]).unzip();
            let before = pools.len();
            let shares = match profile {
                Some(profile) => profile.shares(objects, nodes),
                None => vec![PoolShare::new("", nodes, DrainOptions::default())],
            };
            for share in shares {
                let order = narrowed(
                    &node_order,
                    &places,
                    &share.nodes,
                    profile.map(|profile| profile.file.order),
                );
                let Some(first) = order.nodes.iter().map(|name| places[name.as_str()]).min() else {
                    continue;
                };
                let pool = Pool {
                    name: share.name,
                    options: outrank(share.options)?,
                    node_order: order,
                    members: share.nodes.iter().map(|node| node.metadata.name.clone()).collect(),
                    is_beside_previous: profile.is_some_and(|profile| profile.file.pools_together),
                    recognised_by: mark.clone().flatten(),
                    settings: share.source.map(|object| object.to_string()),
                    unchecked_settings: share.unchecked.iter().map(ToString::to_string).collect(),
                };
                pools.push((first, pool));
            }
            gaps.extend(
                profile
                    .filter(|_| pools.len() > before)
                    .into_iter()
                    .flat_map(|profile| profile.gaps(objects)),
            );
        }
        let request = whole(pools, node_order);
        let is_new =
            |gap: &Gap| !objects.origin.gaps.iter().any(|known| known.resource == gap.resource);
        let gaps = gaps.into_iter().filter(is_new).collect_vec();
        objects.origin.gaps.extend(gaps);
        let options_for_kubectl = is_unstated.then_some(for_kubectl);
        let profile_file = self.profile().and_then(|profile| profile.path.clone());
        Ok(DrainRequest {
            overlooked,
            recognises_tools,
            options_for_kubectl,
            profile_file,
            ..request
        })
    }
}

/// The part of the node order that is among these nodes. The tool's order counts unless the user gave one.
fn narrowed(
    whole: &NodeOrder,
    places: &FxHashMap<&str, usize>,
    nodes: &[&Node],
    order: Option<ToolOrder>,
) -> NodeOrder {
    let placed =
        nodes.iter().filter_map(|node| Some((*places.get(node.metadata.name.as_str())?, *node)));
    let order = order
        .filter(|_| matches!(whole.choice, Choice::All | Choice::Labels(_)))
        .unwrap_or_default();
    let sorted = placed.sorted_by_key(|(place, node)| {
        let zone = node.metadata.label(ZONE_LABEL).filter(|_| order == ToolOrder::ZoneThenOldest);
        let goes_by_age = matches!(order, ToolOrder::Oldest | ToolOrder::ZoneThenOldest);
        let born = node.metadata.creation_timestamp.filter(|_| goes_by_age);
        (*place >= whole.control_plane, zone.is_none(), zone, born, *place)
    });
    NodeOrder {
        done: None,
        control_plane: sorted
            .as_slice()
            .iter()
            .filter(|(place, _)| *place < whole.control_plane)
            .count(),
        nodes: sorted.map(|(_, node)| node.metadata.name.to_string()).collect(),
        choice: whole.choice.clone(),
    }
}

/// Each pool comes with the first place that one of its nodes had.
fn whole(pools: Vec<(usize, Pool)>, node_order: NodeOrder) -> DrainRequest {
    let mut pools =
        pools.into_iter().sorted_by_key(|(first, _)| *first).map(|(_, pool)| pool).collect_vec();
    // One batch has one drain, so pools that differ in theirs are taken in turn.
    let drain = |pool: &Pool| {
        let DrainOptions { flags, procedure, .. } = &pool.options;
        (flags.clone(), procedure.tool.clone(), procedure.fallback)
    };
    for at in 0..pools.len() {
        pools[at].is_beside_previous &= at > 0 && drain(&pools[at - 1]) == drain(&pools[at]);
    }
    let largest = pools.iter().rev().max_by_key(|pool| pool.node_order.nodes.len());
    let tools = pools.iter().map(|pool| pool.options.procedure.tool.clone());
    DrainRequest {
        options: largest.map(|pool| pool.options.clone()).unwrap_or_default(),
        profile: Some(tools.dedup().exactly_one().ok().flatten().unwrap_or_else(|| AUTO.into())),
        node_order,
        pools,
        ..DrainRequest::default()
    }
}

impl Profile {
    pub(super) fn shares<'o>(
        &self,
        objects: &'o Objects,
        nodes: Vec<&'o Node>,
    ) -> Vec<PoolShare<'o>> {
        let pool = |node: &&Node| {
            let labels = self.file.pool_labels.iter().filter_map(|key| node.metadata.label(key));
            let mut left_out = self.file.leaves_out.iter();
            (
                labels.format("/").to_string(),
                left_out.any(|selector| selector.parsed.matches(&node.metadata.labels)),
            )
        };
        let mut shares = Vec::new();
        for ((name, is_left_out), nodes) in nodes.into_iter().into_group_map_by(pool) {
            let mut share = PoolShare::new(&name, nodes, self.options.clone());
            let is_elsewhere = |node: &&Node| {
                let (id, clouds) = (&node.spec.provider_id, &self.file.surges_on);
                !id.is_empty()
                    && !clouds.is_empty()
                    && !clouds.iter().any(|cloud| id.starts_with(cloud))
            };
            if share.nodes.iter().any(is_elsewhere) {
                share.options.procedure.surge.nodes = None;
            }
            if is_left_out {
                share.options.procedure.skips.push(Skip::NotSelected);
                share.options.procedure.surge = Surge::default();
            }
            match self.file.settings {
                Some(settings) => shares.extend(settings.apply(objects, share)),
                None => shares.push(share),
            }
        }
        shares
    }

    fn gaps(&self, objects: &Objects) -> Vec<Gap> {
        let mut gaps = Vec::from_iter(
            self.file.settings.and_then(|settings| settings.gap(objects, &self.name)),
        );
        let unkept = self.wanted().retained.names().difference(&objects.origin.retained).join(", ");
        let needs_them = self.file.settings.is_some() || self.file.annotations().next().is_some();
        if needs_them && !unkept.is_empty() {
            gaps.push(Gap::outdated(format!(
                "the snapshot was saved without what {} reads: {unkept}",
                self.name
            )));
        }
        gaps
    }
}
