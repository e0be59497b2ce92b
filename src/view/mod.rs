//! Decides once what people are shown of a result, and puts it into the sentences that the formats
//! share. `--show`, `--group-by`, `--only-new` and `--all` apply here. No verdict changes here.

pub mod answers;
pub mod approval_lines;
pub mod approvals;
pub mod assumed;
mod baseline;
pub mod batches;
pub mod causes;
pub mod fleet;
pub mod headline;
pub mod impact;
pub mod next_steps;
pub mod nodes;
pub mod outline;
mod readiness;
mod resume;
pub mod section;
mod selection;
pub mod summary;
pub mod unrestored;
pub mod waiting;
mod what_if;
pub mod window;
pub mod wording;

pub use selection::{GroupBy, View, ViewOptions};
