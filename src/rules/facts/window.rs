//! Facts about how long the whole upgrade takes, and may take.

use super::facts;
use crate::drain::Timeline;
use crate::rules::Subject;

fn timeline<'a>(subject: &Subject<'a>) -> Option<&'a Timeline> {
    Some(&subject.world.prediction.timeline).filter(|timeline| timeline.has_node_times)
}

fn window(subject: &Subject<'_>) -> Option<i64> {
    subject.world.rollout.request.window
}

facts! { s;
    "drain.largestBatch": Int = s.world.rollout.batches.iter().map(|batch| batch.len()).max()? as i64, "The most nodes that are drained together.";
    "drain.nodeCount": Int = s.world.prediction.nodes.len() as i64, "How many nodes the upgrade has.";
    "drain.windowSeconds": Int = window(s)?, "`--window`. Zero without it.";
    "drain.upgradeSecondsAtLeast": Int = timeline(s)?.whole.at_least, "All drains, the time that nodes are out, and the tool's waits. Zero where that time is unknown.";
    "drain.upgradeSecondsAtMost": Int = timeline(s)?.whole.at_most?, "Likewise, at worst. Also zero where some drain may never finish.";
    "drain.nodesInWindowAtLeast": Int = timeline(s)?.nodes_within(window(s)?)[0] as i64, "How many nodes are sure to be done when the window ends.";
    "drain.nodesInWindowAtMost": Int = timeline(s)?.nodes_within(window(s)?)[1] as i64, "How many can be.";
    "drain.windowsNeeded": Int = timeline(s)?.split(window(s)?)?.len() as i64, "How many such windows are sure to be enough. Zero where one batch may not fit.";
}
