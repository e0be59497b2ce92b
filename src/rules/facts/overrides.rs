//! Facts about what the operator has declared or measured, and what the snapshot shows in its place.

use super::{facts, word};

facts! { s;
    "pod.emptyDirsWithData": List = s.cluster().folders_with_data(s.pod?).map(|volume| volume.name.as_str()).collect(), "Its emptyDir volumes that are not declared to be scratch.";
    "pod.nothingToStop": Bool = s.pod()?.has_nothing_to_stop(), "Its containers have all exited, or have never run and cannot.";
    "pod.fault": String = s.pod()?.fault()?.into(), "Why a container waits, such as `CrashLoopBackOff`.";
    "workload.neverDown": Bool = s.workload()?.traits.is_never_down, "It is declared never to be down.";
    "workload.guarded": Bool = s.workload()?.pods.iter().any(|pod| !s.cluster().template_of(*pod).budgets.is_empty()), "A PDB covers its pods.";
    "workload.podsToEvict": Int = s.workload()?.pods.iter().filter(|pod| s.world.rollout.treatment(**pod).is_evicted).count() as i64, "How many of its pods the upgrade evicts.";
    "statement.fact": String = s.statement()?.fact.as_str().into(), "What was declared or measured, such as `stopsWithin`.";
    "statement.value": String = s.statement()?.value.as_str().into(), "Such as `5s`.";
    "statement.source": String = word(s.statement()?.source), "`config`, `annotation` or `measured`.";
    "statement.origin": String = s.statement()?.origin.as_str().into(), "A file and line, or what carries the annotation.";
    "statement.status": String = word(s.statement()?.status), "`holds`, `doubted`, `unused`, `unreadable`, `refuted`, `outdated`, `unfinished` or `outranked`.";
    "statement.reason": String = s.statement()?.reason.as_str().into(), "Why it has that status.";
}
