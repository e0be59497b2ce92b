//! The answer of `verify`, for a terminal.

use super::page::{Page, Style};
use crate::check::FixKind;
use crate::text::count;
use crate::verify::{LeftPod, Verification};

impl Verification {
    /// A failure never has the word "drained" in it, since scripts search for that.
    pub fn to_terminal(&self, style: Style) -> String {
        let (mut page, paint) = (Page::new(style), owo_colors::Style::new());
        for node in &self.nodes {
            if node.drained {
                page.title("OK", paint.green(), &format!("{} is cordoned and empty.", node.name));
                continue;
            }
            let cordon = if node.cordoned { "is cordoned" } else { "is not cordoned" };
            page.title(
                "FAILED",
                paint.red(),
                &format!(
                    "{} {cordon}, and still has {} that a drain would remove.",
                    node.name,
                    count(node.pods.len(), "pod")
                ),
            );
            node.cordon.iter().for_each(|command| page.command("       ", command));
            let alike = |a: &LeftPod, b: &LeftPod| a.reasons == b.reasons;
            let mut pods: Vec<&LeftPod> = node.pods.iter().collect();
            pods.sort_by_key(|pod| &pod.reasons);
            for group in pods.chunk_by(|a, b| alike(a, b)) {
                page.line(
                    "-  ",
                    &group
                        .iter()
                        .map(|pod| format!("{}/{}", pod.namespace, pod.name))
                        .collect::<Vec<_>>()
                        .join(", "),
                );
                group[0]
                    .reasons
                    .iter()
                    .chain(&group[0].advice)
                    .for_each(|line| page.line("   ", line));
                for fix in &group[0].fixes {
                    if fix.kind == FixKind::Drain && fix.flag.is_none() {
                        page.line("   ", "Nothing needs fixing. This starts the drain again:");
                        page.command("       ", &fix.command);
                    } else {
                        page.fields(&fix.fields("Fix"));
                    }
                }
            }
        }
        page.gaps(&self.not_checked);
        page.finish()
    }
}
