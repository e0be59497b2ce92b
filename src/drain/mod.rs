//! Predicts what each drain will do. Nothing here reads or writes anything.

mod admission;
pub mod filters;
mod obstacle;
pub mod options;
mod outlook;
mod placement;
mod prediction;
mod roll;
mod schedule;
pub mod timing;
mod trial;

use rustc_hash::FxHashSet;

use admission::Admission;
pub use admission::{ENFORCE_LABEL, Refusal};
pub use obstacle::{Effect, Obstacle, ObstacleKind, Root};
use options::DrainOptions;
use outlook::Outlook;
use placement::Scheduler;
pub use prediction::{NodePrediction, Prediction, Verdict, longest_drain, safe_timeout};
use roll::{Roll, RollResult, State};
pub use schedule::{Itinerary, is_skipped};
pub use trial::Trial;

use crate::{
    cluster::{BudgetId, Cluster, Health, NodeId, PodId},
    objects::{LabelSelector, selector},
};

/// Below this many pods, starting a thread costs more than it saves.
const WORTH_A_THREAD: usize = 500;

/// What follows from the cluster alone, worked out once for all predictions.
pub struct Model<'a> {
    pub cluster: &'a Cluster<'a>,
    scheduler: Scheduler<'a>,
    admission: Admission<'a>,
    /// Pods that are neither Ready nor finished.
    unsettled: Vec<PodId>,
    has_stranded_pods: bool,
    /// How many of the nodes that fit a pod are compared.
    window: usize,
}

/// One roll to predict.
pub struct Scene<'s, 'a> {
    model: &'a Model<'a>,
    start: &'s State<'a>,
    options: &'s DrainOptions,
    batches: Vec<Vec<NodeId>>,
    pod_selector: LabelSelector,
    opening_budgets: &'s FxHashSet<BudgetId>,
    /// Whether anybody will read the reasons and the effects.
    explains: bool,
}

pub struct Simulator<'a> {
    pub model: &'a Model<'a>,
    start: State<'a>,
    /// Budgets that their operator may open once a node is cordoned.
    pub opening_budgets: FxHashSet<BudgetId>,
}

impl<'a> Model<'a> {
    pub fn new(cluster: &'a Cluster<'a>) -> Self {
        let is_settled = |pod: &PodId| {
            cluster.pods[*pod].is_healthy() || cluster.pods[*pod].health == Health::Finished
        };
        Self {
            cluster,
            scheduler: Scheduler::new(cluster),
            admission: Admission::new(cluster),
            unsettled: cluster.pods.indices().filter(|pod| !is_settled(pod)).collect(),
            has_stranded_pods: cluster.pods.iter().any(|pod| pod.health == Health::Stranded),
            window: (4000 / cluster.nodes.len().max(1)).max(5),
        }
    }
}

impl<'a> Simulator<'a> {
    pub fn new(model: &'a Model<'a>, opening_budgets: FxHashSet<BudgetId>) -> Self {
        Self { model, start: State::new(model), opening_budgets }
    }

    pub fn predict(
        &self,
        options: &DrainOptions,
        itinerary: &Itinerary,
        explains: bool,
    ) -> Prediction<'a> {
        let scene = self.scene(options, itinerary, explains);
        let outlooks = Outlook::all(self.model.cluster.pods.len());
        let run = |outlooks: &[Outlook]| -> Vec<(Outlook, RollResult<'a>)> {
            outlooks.iter().map(|outlook| (*outlook, Roll::run(&scene, *outlook, false))).collect()
        };
        let (first, second) = outlooks.split_at(outlooks.len() / 2);
        let (mut rolls, others) = self.side_by_side(|| run(first), || run(second));
        rolls.extend(others);
        Prediction::new(&scene.batches, &rolls)
    }

    /// Whether every node's verdict would be `drains`. It stops at the first that is not.
    pub fn all_drain(&self, options: &DrainOptions, itinerary: &Itinerary) -> bool {
        let scene = self.scene(options, itinerary, false);
        let mut worst_cases =
            Outlook::all(self.model.cluster.pods.len()).into_iter().filter(|o| !o.is_best_case);
        worst_cases.all(|outlook| {
            Roll::run(&scene, outlook, true)
                .batches
                .iter()
                .flatten()
                .all(|run| run.obstacles.is_empty())
        })
    }

    pub fn side_by_side<A: Send, B>(
        &self,
        first: impl FnOnce() -> A + Send,
        second: impl FnOnce() -> B,
    ) -> (A, B) {
        if self.model.cluster.pods.len() < WORTH_A_THREAD {
            return (first(), second());
        }
        std::thread::scope(|scope| {
            let first = scope.spawn(first);
            let second = second();
            (first.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), second)
        })
    }

    fn scene<'s>(
        &'s self,
        options: &'s DrainOptions,
        itinerary: &Itinerary,
        explains: bool,
    ) -> Scene<'s, 'a> {
        Scene {
            model: self.model,
            start: &self.start,
            options,
            batches: itinerary.batches(self.model.cluster, &options.procedure),
            pod_selector: options.pod_selector(),
            opening_budgets: &self.opening_budgets,
            explains,
        }
    }
}

impl DrainOptions {
    /// The command line has refused a selector that does not parse.
    pub fn pod_selector(&self) -> LabelSelector {
        selector::parse(&self.flags.pod_selector).unwrap_or_default()
    }
}
