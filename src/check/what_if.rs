//! Sets the findings of a changed cluster beside those that it had before.

use anyhow::Result;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use schemars::JsonSchema;
use serde::Serialize;

use super::Finding;
use super::edits::Manifests;
use crate::apply::{Applied, ApplyResult};
use crate::assess::{Assessor, CauseSource, Depth, FindingId, NamedFinding, ObjectName};
use crate::cluster::Cluster;
use crate::drain::Model;
use crate::plan::{self, Advised, Advisor};
use crate::rules::{Rules, Severity};
use crate::scenario::Scenario;
use crate::source::manifests::Location;
use crate::text::plain;

/// The change that the checked scenario has in it.
pub struct Overlay<'a> {
    pub before: &'a Scenario,
    pub applied: &'a Applied,
    pub only_new: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Novelty {
    New,
    /// It is more severe than before, or a changed object makes it stop more nodes or take longer.
    Worse,
    Old,
}

pub struct WhatIf {
    pub only_new: bool,
    /// One for each manifest.
    pub objects: Vec<AppliedObject>,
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

pub struct ChangeComparison<'a> {
    overlay: &'a Overlay<'a>,
    manifests: Manifests<'a>,
    before: FxHashMap<FindingId, NamedFinding>,
    mended: Vec<NamedFinding>,
    /// The worst that was mended of each root cause.
    eased: FxHashMap<CauseSource, Severity>,
}

impl<'a> ChangeComparison<'a> {
    /// `after` has each finding with whether it is hidden.
    pub fn new(
        overlay: &'a Overlay<'a>,
        unchanged: &Cluster<'_>,
        rules: &Rules,
        after: &[(Advised, bool)],
    ) -> Result<Self> {
        let _phase = crate::progress::phase("Checking the cluster without the change");
        let model = Model::new(unchanged);
        let assessor = Assessor::new(&model, rules)?;
        let assessment = assessor.assess(Depth::AllRules)?;
        let still: FxHashSet<&FindingId> =
            after.iter().map(|(advised, _)| &advised.finding.id).collect();
        let findings = assessment.findings.iter().map(NamedFinding::new).collect_vec();
        let gone = findings.iter().filter(|finding| {
            finding.severity >= Severity::Warning && !still.contains(&finding.id)
        });
        let mended = gone.cloned().collect_vec();
        let mut before: FxHashMap<_, _> =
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
        Ok(Self {
            overlay,
            manifests: Manifests::new(&overlay.applied.manifests),
            before,
            mended,
            eased,
        })
    }

    fn novelty(&self, found: &NamedFinding) -> Novelty {
        let Some(old) = self.before.get(&found.id) else {
            let eased = found.id.sources.first().and_then(|root| self.eased.get(root));
            return if found.is_failing() && eased.is_some_and(|worst| *worst > found.severity) {
                Novelty::Old
            } else {
                Novelty::New
            };
        };
        // Other findings grow and shrink a little with wherever any pod goes.
        let has_grown = self.manifests.changed_among(&found.objects).is_some()
            && (found.nodes.len() > old.nodes.len()
                || found.seconds.zip(old.seconds).is_some_and(|(now, then)| now > then));
        match found.severity > old.severity || (found.severity == old.severity && has_grown) {
            true => Novelty::Worse,
            false => Novelty::Old,
        }
    }

    /// Says whether the change brought the finding, and if so where, and which edits mend it.
    pub fn place(&self, advised: &Advised, finding: &mut Finding) {
        let novelty = *finding.change.insert(self.novelty(&advised.finding));
        if novelty != Novelty::Old {
            self.manifests.point_to(advised, finding);
        }
    }

    pub fn finish(self) -> WhatIf {
        let Overlay { applied, only_new, .. } = self.overlay;
        let mended = self.mended.iter().map(|finding| Mended {
            id: plain(&finding.id.to_string()).into(),
            rule: finding.id.rule.clone(),
            severity: finding.severity,
            objects: finding.objects.iter().map(ObjectName::from).collect(),
            message: plain(&finding.message).into(),
        });
        let written = applied.manifests.iter().map(|manifest| AppliedObject {
            object: (&manifest.reference).into(),
            location: manifest.location.clone(),
            result: manifest.result,
        });
        WhatIf {
            only_new: *only_new,
            objects: written.collect(),
            mended: mended.collect(),
            notes: applied.notes.iter().map(|note| plain(note).into()).collect(),
        }
    }
}
