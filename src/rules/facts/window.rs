//! Facts about how long the whole upgrade takes, and may take.

use super::facts;
use crate::{drain::Timetable, rules::Subject};

fn timetable(subject: &Subject<'_>) -> Option<Timetable> {
    Some(Timetable::new(subject.world.route.question, &subject.world.prediction.nodes))
        .filter(|own| own.has_node_times)
}

fn window(subject: &Subject<'_>) -> Option<i64> {
    subject.world.route.question.window
}

facts! { s;
    "drain.nodeCount": Int = s.world.prediction.nodes.len() as i64, "How many nodes the roll has.";
    "drain.windowSeconds": Int = window(s)?, "`--window`. Zero without it.";
    "drain.upgradeSecondsAtLeast": Int = timetable(s)?.at_least(), "All drains, and the time that nodes are out. Zero where that time is unknown.";
    "drain.upgradeSecondsAtMost": Int = timetable(s)?.at_most()?, "Likewise, at worst. Also zero where some drain may never finish.";
    "drain.nodesInWindowAtLeast": Int = timetable(s)?.nodes_within(window(s)?)[0] as i64, "How many nodes are sure to be done when the window ends.";
    "drain.nodesInWindowAtMost": Int = timetable(s)?.nodes_within(window(s)?)[1] as i64, "How many can be.";
    "drain.windowsNeeded": Int = timetable(s)?.split(window(s)?)?.len() as i64, "How many such windows are sure to be enough. Zero where one batch may not fit.";
}
