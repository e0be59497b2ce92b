//! No fix may lower the guard of the control plane, whatever the finding.

use crate::cluster::LinkedBudget;
use crate::plan::action::Action;
use crate::plan::advisor::Advisor;
use crate::plan::fix::PlannedFix;
use crate::scenario::Setting;

fn gets_around(advisor: &Advisor<'_>, action: &Action, budget: &LinkedBudget<'_>) -> bool {
    let mut pods = budget.pods.iter();
    match action {
        Action::Set(Setting::DisableEviction) => {
            pods.any(|pod| advisor.rollout.treatment(*pod).is_evicted)
        }
        Action::Patch { object, .. } => *object == budget.reference(),
        Action::Delete { object, .. } => {
            *object == budget.reference()
                || pods.any(|pod| advisor.cluster.pods[*pod].reference() == *object)
        }
        _ => false,
    }
}

/// Why the fix is not offered at all.
pub fn objection(advisor: &Advisor<'_>, fix: &PlannedFix) -> Option<String> {
    let guards = advisor.control_plane_guards.get_or_init(|| {
        let budgets = &advisor.cluster.budgets;
        budgets.indices().filter(|id| advisor.cluster.guards_control_plane(&budgets[*id])).collect()
    });
    let mut guards = guards.iter().map(|id| &advisor.cluster.budgets[*id]);
    let budget = guards
        .find(|budget| fix.actions.iter().any(|action| gets_around(advisor, action, budget)))?;
    Some(format!(
        "PDB {} protects the control plane, so no fix relaxes or bypasses it.",
        budget.name()
    ))
}
