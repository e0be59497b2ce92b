//! Sets the findings of a changed cluster beside those that it had before.

use std::num::NonZero;

use anyhow::Result;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Finding;
use super::blame::Blame;
use super::odds::{self, never_met};
use crate::apply::{Applied, ApplyResult};
use crate::assess::{Assessor, CauseSource, Depth, FindingId, NamedFinding, ObjectName};
use crate::cluster::Cluster;
use crate::drain::{Chance, Model};
use crate::plan::{self, Advised, Advisor};
use crate::rules::{Rules, Severity};
use crate::scenario::{DrainRequest, Scenario};
use crate::source::manifests::Location;
use crate::text::plain;

/// The longer searches of both clusters get so many runs, within so many evictions each.
const RETRIAL_RUNS: usize = 800;
const RETRIAL_WORK: usize = 600_000;
const MIN_RETRIAL_RUNS: usize = 60;

/// The change that the checked scenario has in it.
pub struct Overlay<'a> {
    pub before: &'a Scenario,
    pub applied: &'a Applied,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Novelty {
    New,
    /// It is more severe or likelier than before, or a changed object makes it stop more nodes or
    /// take longer.
    Worse,
    /// It was there before, or it hangs on chance and is no likelier than before.
    Old,
}

impl Novelty {
    /// Of a finding that was there before.
    pub fn of_known(then: Severity, now: Severity, has_grown: bool) -> Self {
        if now > then || (now == then && has_grown) { Self::Worse } else { Self::Old }
    }
}

pub struct WhatIf {
    /// One for each manifest.
    pub objects: Vec<AppliedObject>,
    /// The custom resources whose pods were not simulated, or only in part.
    pub unsimulated: Vec<ObjectName>,
    /// The blockers, risks and warnings that the change removes.
    pub mended: Vec<Mended>,
    /// What would not roll out, and what had to be assumed.
    pub notes: Vec<String>,
}

pub struct AppliedObject {
    pub object: ObjectName,
    pub location: Location,
    pub result: ApplyResult,
}

pub struct Mended {
    pub id: String,
    pub rule: String,
    pub severity: Severity,
    pub objects: Vec<ObjectName>,
    pub message: String,
}

type FindingsById = FxHashMap<FindingId, NamedFinding>;

/// The findings of two searches with the same number of runs.
struct Retrial {
    before: FindingsById,
    after: FindingsById,
}

impl Retrial {
    /// `None` where the cluster is too large for enough runs.
    fn new(before: &Assessor<'_>, after: &Assessor<'_>) -> Result<Option<Self>> {
        let runs = RETRIAL_RUNS.min(RETRIAL_WORK / after.rollout.cluster.pods.len().max(1));
        if runs < MIN_RETRIAL_RUNS {
            return Ok(None);
        }
        let _phase = crate::progress::phase("Comparing the odds of a risk");
        let search = |Assessor { rollout, simulator, rules, .. }: &Assessor<'_>| {
            let request = DrainRequest { runs: NonZero::new(runs), ..rollout.request.clone() };
            let found = Assessor::for_request(simulator.model, rules, &request)?
                .assess(Depth::Simulated)?
                .findings;
            anyhow::Ok(
                found.iter().map(|found| (found.id.clone(), NamedFinding::new(found))).collect(),
            )
        };
        Ok(Some(Self { before: search(before)?, after: search(after)? }))
    }

    fn has_risen(&self, id: &FindingId) -> bool {
        let Some(after) = self.after.get(id) else { return false };
        match (self.before.get(id).map(|before| before.frequency), after.frequency) {
            (Some(None), _) => false,
            (_, None) => true,
            (before, Some(after)) => {
                odds::has_risen(before.flatten().unwrap_or(Chance { failed: 0, ..after }), after)
            }
        }
    }
}

pub struct ChangeComparison<'a> {
    overlay: &'a Overlay<'a>,
    rules: &'a Rules,
    blame: Blame<'a>,
    before: FindingsById,
    mended: Vec<NamedFinding>,
    /// The worst that was mended of each root cause.
    eased: FxHashMap<CauseSource, Severity>,
    retrial: Option<Retrial>,
}

impl<'a> ChangeComparison<'a> {
    /// `after` has each finding of the `changed` cluster, with whether it is hidden.
    pub fn new(
        overlay: &'a Overlay<'a>,
        unchanged: &Cluster<'_>,
        changed: &Assessor<'a>,
        after: &[(Advised, bool)],
    ) -> Result<Self> {
        let _phase = crate::progress::phase("Checking the cluster without the change");
        let (model, rules) = (Model::new(unchanged), changed.rules);
        let assessor = Assessor::new(&model, rules)?;
        let assessment = assessor.assess(Depth::AllRules)?;
        let still: FxHashSet<&FindingId> =
            after.iter().map(|(advised, _)| &advised.finding.id).collect();
        let findings = assessment.findings.iter().map(NamedFinding::new).collect_vec();
        let gone = findings.iter().filter(|finding| {
            finding.severity >= Severity::Warning && !still.contains(&finding.id)
        });
        let mended = gone.cloned().collect_vec();
        let mut before: FindingsById =
            findings.into_iter().map(|found| (found.id.clone(), found)).collect();

        // What seems new may have been there all along, behind another finding.
        let has_mended = mended.iter().any(NamedFinding::is_failing);
        let may_be_old = |(advised, is_hidden): &(Advised, bool)| {
            advised.finding.is_failing()
                && !before.contains_key(&advised.finding.id)
                && (has_mended || *is_hidden)
        };
        if after.iter().any(may_be_old) {
            for found in plan::concealed(&mut Advisor::new(&assessor, &assessment), rules)? {
                before.entry(found.id.clone()).or_insert(found);
            }
        }
        let roots = mended
            .iter()
            .filter_map(|finding| Some((finding.id.sources.first()?.clone(), finding.severity)));
        let eased = roots.into_grouping_map().max().into_iter().collect();
        let blame = Blame::new(&overlay.applied.manifests);
        let mut comparison = Self { overlay, rules, blame, before, mended, eased, retrial: None };
        let mut visible = after.iter().filter(|(_, is_hidden)| !is_hidden);
        if visible.any(|(advised, _)| {
            advised.finding.is_failing() && comparison.has_risen(&advised.finding).is_none()
        }) {
            comparison.retrial = Retrial::new(&assessor, changed)?;
        }
        Ok(comparison)
    }

    /// Whether a finding that hangs on chance is likelier than before. `None` where the runs so far
    /// leave that open.
    fn has_risen(&self, found: &NamedFinding) -> Option<bool> {
        let Some(after) = found.frequency else { return Some(true) };
        let mut roots =
            found.id.sources.iter().filter_map(|source| self.blame.manifest_of(source.object()?));
        if roots.any(|own| own.result == ApplyResult::Created) {
            return Some(true);
        }
        let before = match self.before.get(&found.id) {
            Some(NamedFinding { frequency: None, .. }) => return Some(false),
            old => old.and_then(|old| old.frequency),
        };
        match odds::has_risen(before.unwrap_or(never_met(after)), after) {
            false if odds::may_have_risen(before, after) => None,
            has_risen => Some(has_risen),
        }
    }

    fn novelty(&self, found: &NamedFinding, is_hidden: bool) -> Novelty {
        let (old, is_named) =
            (self.before.get(&found.id), !self.blame.changed_among(&found.objects).is_empty());
        let retrial = self.retrial.as_ref().filter(|_| found.is_failing() && !is_hidden);
        let has_risen = self.has_risen(found).unwrap_or_else(|| match retrial {
            Some(retrial) => retrial.has_risen(&found.id),
            None => is_named && old.is_none(),
        });
        let Some(old) = old else {
            let eased = found.id.sources.first().and_then(|root| self.eased.get(root));
            let is_eased = found.is_failing() && eased.is_some_and(|worst| *worst > found.severity);
            return if has_risen && !is_eased { Novelty::New } else { Novelty::Old };
        };
        // Other findings grow and shrink a little with wherever any pod goes.
        let has_grown = match found.frequency {
            Some(_) => has_risen,
            None => {
                is_named
                    && (found.nodes.len() > old.nodes.len()
                        || found.seconds.zip(old.seconds).is_some_and(|(now, then)| now > then))
            }
        };
        Novelty::of_known(old.severity, found.severity, has_grown)
    }

    /// Says whether the change brought the finding, and if so where, and which edits mend it.
    pub fn place(&self, advised: &Advised, finding: &mut Finding) {
        let novelty = *finding.change.insert(self.novelty(&advised.finding, finding.hidden));
        let caused_by = self.rules.named(&finding.rule).map_or(&[][..], |rule| &rule.caused_by);
        if novelty != Novelty::Old
            && let Some((culprit, location)) = self.blame.culprit(&advised.finding, caused_by)
        {
            finding.location = Some(location);
            self.blame.offer_edits(culprit, advised, finding);
        }
    }

    pub fn finish(self) -> WhatIf {
        let applied = self.overlay.applied;
        // A search may as well miss a rare risk that is still there.
        let is_gone = |finding: &&NamedFinding| {
            finding.frequency.is_none_or(|before| odds::has_risen(never_met(before), before))
                || !self.blame.changed_among(&finding.objects).is_empty()
        };
        let mended = self.mended.iter().filter(is_gone).map(|finding| Mended {
            id: plain(&finding.id.to_string()).into(),
            rule: finding.id.rule.clone(),
            severity: finding.severity,
            objects: finding.objects.iter().map(ObjectName::from).collect(),
            message: plain(&finding.message).into(),
        });
        let written = applied.manifests.iter().map(|own| AppliedObject {
            object: (&own.manifest.reference).into(),
            location: own.manifest.source.start(),
            result: own.result,
        });
        WhatIf {
            objects: written.collect(),
            unsimulated: applied.unsimulated.iter().map(ObjectName::from).collect(),
            mended: mended.collect(),
            notes: applied.notes.iter().map(|note| plain(note).into()).collect(),
        }
    }
}
