//! Facts about a rollout, an autoscaler's decision or a CronJob's run that a verdict depends on.

use super::{facts, word};

facts! { s;
    "change.kind": String = word(s.change()?.change.kind), "`rollout`, `autoscaling` or `cron-job`.";
    "change.effect": String = word(s.change()?.effect), "`holds` a drain that goes through now, `releases` one that fails now, `uses-budget` while it lasts, or is `not-due` before the upgrade is over.";
    "change.objectKind": String = s.change()?.change.object.kind.as_str().into(), "The kind of the workload, or `CronJob`.";
    "change.namespace": String = s.change()?.change.object.namespace.as_str().into(), "Its namespace.";
    "change.name": String = s.change()?.change.object.name.as_str().into(), "Its name.";
    "change.replicas": Int = s.change()?.change.replicas, "How many pods it has afterwards.";
    "change.removedPods": Int = s.change()?.change.removed.len() as i64, "How many of its pods go.";
    "change.dueAt": String = s.change()?.change.due_at?.to_string().into(), "When a CronJob next runs. Empty if its schedule does not say.";
    "change.seconds": Int = s.change()?.seconds, "How long a rollout may still keep a PDB used up.";
    "change.consequence": String = s.change()?.consequence.as_str().into(), "The message of the finding that it would bring.";
}
