//! The whole question as one owned value, and the changes that turn it into another.

pub mod autoscaling;
mod change;
mod declaration;
mod edit;
mod itinerary;
pub mod measured;
mod new_nodes;
pub mod options;
mod procedure;
mod question;
mod setting;

use std::{collections::BTreeSet, sync::Arc};

use autoscaling::Groups;
pub use change::Change;
pub use declaration::{Declaration, Declared};
pub use edit::{Edit, Key};
pub use itinerary::{Choice, Done, Itinerary};
pub use new_nodes::{Lifetime, NewNode, NewNodes};
pub use question::{Pool, Question, Recognition};
pub use setting::Setting;

use crate::objects::{ObjectRef, Objects, Pod};

/// What the operator has told, and no object shows.
#[derive(Debug, Default)]
pub struct Told {
    /// Each with the file and line that it stands at.
    pub declarations: Vec<(Declaration, String)>,
    /// Each with its file's name.
    pub measured: Vec<(measured::Record, String)>,
}

impl Told {
    /// The measured bound on how long this node is out, or any node.
    pub fn time_out(&self, node: Option<&str>) -> Option<options::Seconds> {
        let mut all = measured::Times::default();
        for (record, _) in &self.measured {
            match node {
                Some(name) => record.nodes.get(name).into_iter().for_each(|own| all.add(*own)),
                None => record.nodes.values().for_each(|own| all.add(*own)),
            }
        }
        all.longest().map(measured::with_margin)
    }
}

#[derive(Clone, Debug)]
pub struct Scenario {
    pub objects: Objects,
    pub question: Question,
    pub told: Arc<Told>,
    pub groups: Groups,
    pub new_nodes: NewNodes,
    /// Their stored status will have caught up before the roll starts.
    pub awaited_budgets: BTreeSet<ObjectRef>,
    /// Owns the pods that controllers would make, which a cluster built on this scenario borrows.
    made_pods: boxcar::Vec<Pod>,
}

impl Scenario {
    pub fn new(objects: Objects, question: Question) -> Self {
        let (groups, mut new_nodes) = (Groups::of(&objects), NewNodes::default());
        let renewed = question.parts().filter(|(_, options)| options.procedure.needs_new_nodes());
        let renewed =
            renewed.flat_map(|(itinerary, _)| &itinerary.nodes).map(|name| (name.as_str(), None));
        new_nodes.add(&objects, &groups, renewed, Lifetime::StandIn);
        let spares = groups.spares(&objects, question.width());
        new_nodes.add(&objects, &groups, spares.into_iter(), Lifetime::Spare);
        Self {
            objects,
            question,
            told: Arc::default(),
            groups,
            new_nodes,
            awaited_budgets: BTreeSet::new(),
            made_pods: boxcar::Vec::new(),
        }
    }

    pub fn knowing(self, told: &Arc<Told>) -> Self {
        Self { told: Arc::clone(told), ..self }
    }

    pub fn keep(&self, made: Pod) -> &Pod {
        &self.made_pods[self.made_pods.push(made)]
    }
}
