//! Sorts the nodes into pools, each with the drain that its tool and its settings give it.

use anyhow::Result;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Profile, all, file::Order, marks::Marks, settings::Share};
use crate::{
    objects::{Gap, Node, Objects, ZONE_LABEL},
    scenario::{
        Choice, Itinerary, Pool, Question,
        options::{DrainOptions, Skip, Surge},
    },
};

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
            Some(name) => Self::Tool(Profile::named(name)?.into()),
        })
    }

    pub fn profile(&self) -> Option<&Profile> {
        if let Self::Tool(profile) = self { Some(profile) } else { None }
    }

    /// `outrank` lays the user's own options over a tool's. What the tools' settings lack is added
    /// to the gaps of `objects`.
    pub fn question(
        &self,
        objects: &mut Objects,
        itinerary: Itinerary,
        outrank: &dyn Fn(DrainOptions) -> Result<DrainOptions>,
    ) -> Result<Question> {
        let marks = Marks::of(objects, all()?);
        let is_unstated = matches!(self, Self::Unstated);
        let recognises_tools = is_unstated || matches!(self, Self::Recognised);
        // kured only reboots nodes, so its mark says nothing about who upgrades them.
        let shown_by = |node: &str| {
            marks.best(node).filter(|(profile, _)| !is_unstated || profile.upgrades_nodes())
        };
        let for_kubectl = outrank(DrainOptions::default())?;
        if matches!(self, Self::Kubectl)
            || (is_unstated && itinerary.nodes.iter().all(|node| shown_by(node).is_none()))
        {
            let overlooked = marks.overlooked(&itinerary.nodes, None);
            return Ok(Question {
                options: for_kubectl,
                itinerary,
                overlooked,
                recognises_tools,
                ..Question::default()
            });
        }
        let overlooked = match self.profile() {
            Some(profile) => marks.overlooked(&itinerary.nodes, Some(profile)),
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
            itinerary.nodes.iter().map(String::as_str).zip(0..).collect();
        for nodes in by_tool.into_iter().sorted_by_key(|(name, _)| *name).map(|(_, nodes)| nodes) {
            let (profile, mark) = tool_of(nodes[0]).unzip();
            let before = pools.len();
            let shares = match profile {
                Some(profile) => profile.shares(objects, nodes),
                None => vec![Share::new("", nodes, DrainOptions::default())],
            };
            for share in shares {
                let own =
                    narrowed(&itinerary, &places, &share.nodes, profile.map(|own| own.file.order));
                let Some(first) = own.nodes.iter().map(|name| places[name.as_str()]).min() else {
                    continue;
                };
                let pool = Pool {
                    name: share.name,
                    options: outrank(share.options)?,
                    itinerary: own,
                    members: share.nodes.iter().map(|node| node.metadata.name.clone()).collect(),
                    is_beside_previous: profile.is_some_and(|own| own.file.pools_together),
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
                    .flat_map(|own| own.gaps(objects)),
            );
        }
        let question = whole(pools, itinerary);
        let is_new =
            |gap: &Gap| !objects.origin.gaps.iter().any(|known| known.resource == gap.resource);
        let gaps = gaps.into_iter().filter(is_new).collect_vec();
        objects.origin.gaps.extend(gaps);
        let options_for_kubectl = is_unstated.then_some(for_kubectl);
        Ok(Question { overlooked, recognises_tools, options_for_kubectl, ..question })
    }
}

/// The part of the itinerary that is among these nodes. The tool's order counts unless the user gave one.
fn narrowed(
    whole: &Itinerary,
    places: &FxHashMap<&str, usize>,
    nodes: &[&Node],
    order: Option<Order>,
) -> Itinerary {
    let placed =
        nodes.iter().filter_map(|node| Some((*places.get(node.metadata.name.as_str())?, *node)));
    let order = order
        .filter(|_| matches!(whole.choice, Choice::All | Choice::Labels(_)))
        .unwrap_or_default();
    let sorted = placed.sorted_by_key(|(place, node)| {
        let zone = node.metadata.label(ZONE_LABEL).filter(|_| order == Order::ZoneThenOldest);
        let goes_by_age = matches!(order, Order::Oldest | Order::ZoneThenOldest);
        let born = node.metadata.creation_timestamp.filter(|_| goes_by_age);
        (*place >= whole.control_plane, zone.is_none(), zone, born, *place)
    });
    Itinerary {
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
fn whole(pools: Vec<(usize, Pool)>, itinerary: Itinerary) -> Question {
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
    let largest = pools.iter().rev().max_by_key(|pool| pool.itinerary.nodes.len());
    let tools = pools.iter().map(|pool| pool.options.procedure.tool.clone());
    Question {
        options: largest.map(|pool| pool.options.clone()).unwrap_or_default(),
        profile: Some(tools.dedup().exactly_one().ok().flatten().unwrap_or_else(|| AUTO.into())),
        itinerary,
        pools,
        ..Question::default()
    }
}

impl Profile {
    pub(super) fn shares<'o>(&self, objects: &'o Objects, nodes: Vec<&'o Node>) -> Vec<Share<'o>> {
        let pool = |node: &&Node| {
            let labels = self.file.pool_labels.iter().filter_map(|key| node.metadata.label(key));
            let mut left_out = self.file.leaves_out.iter();
            (
                labels.format("/").to_string(),
                left_out.any(|own| own.parsed.matches(&node.metadata.labels)),
            )
        };
        let mut shares = Vec::new();
        for ((name, is_left_out), nodes) in nodes.into_iter().into_group_map_by(pool) {
            let mut share = Share::new(&name, nodes, self.options.clone());
            let is_elsewhere = |node: &&Node| {
                let (id, clouds) = (&node.spec.provider_id, &self.file.surges_on);
                !id.is_empty()
                    && !clouds.is_empty()
                    && !clouds.iter().any(|own| id.starts_with(own))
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
        let mut gaps =
            Vec::from_iter(self.file.settings.and_then(|own| own.gap(objects, &self.name)));
        let unkept = self.wanted().excerpts.names().difference(&objects.origin.excerpts).join(", ");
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
