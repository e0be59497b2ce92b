//! The options that say which cluster to read.

use std::cell::OnceCell;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::check::{ReportedGap, completeness};
use crate::objects::{Objects, Time};
use crate::progress;
use crate::source::Wanted;
use crate::source::files::{self, Source};
use crate::source::gaps::Missing;
use crate::source::live::{ClusterAccess, Connection};

const DEMO: &[u8] = include_bytes!("../../examples/demo.json");
const DAY: i64 = 24 * 60 * 60;
const OLD_SNAPSHOT: i64 = 7 * DAY;

pub fn now() -> Time {
    Time(jiff::Timestamp::now().as_second())
}

#[derive(clap::Args)]
#[command(next_help_heading = "Cluster")]
pub struct InputArgs {
    /// Read a saved cluster: a file, folder or archive, or - for standard input (repeatable)
    #[arg(long, value_name = "PATH")]
    pub snapshot: Vec<PathBuf>,

    /// Read a built-in example cluster
    #[arg(long, conflicts_with = "snapshot")]
    demo: bool,

    /// Go on although this is missing: pdb, namespaces, another kind, or a custom resource such as volumes.longhorn.io (repeatable)
    #[arg(long, value_name = "KIND", value_delimiter = ',')]
    pub allow_missing: Vec<Missing>,

    /// Exit 2 if anything that the check reads was refused or not collected, also where no verdict depends on it
    #[arg(long)]
    require_complete: bool,

    /// Also list the names of ConfigMaps and Secrets, to find pods that could not start again
    #[arg(long)]
    pub check_references: bool,

    /// Also read Helm's Secrets, to find releases that hold an API that the target version removes
    #[arg(long)]
    pub check_helm: bool,

    #[command(flatten)]
    pub access: ClusterAccess,

    #[arg(skip)]
    connection: OnceCell<Connection>,
}

impl InputArgs {
    pub fn is_live(&self) -> bool {
        self.snapshot.is_empty() && !self.demo
    }

    pub fn start_progress(&self) {
        if self.access.is_verbose() {
            progress::start_logging();
        }
        if io::stderr().is_terminal() && !super::style::is_dumb() {
            progress::start_status_line();
        }
    }

    pub fn read(&self, wanted: &Wanted) -> Result<Objects> {
        let _phase = progress::phase("Reading the cluster");
        if self.is_live() {
            return self.read_live(wanted);
        }
        let is_stdin = |path: &PathBuf| path == Path::new("-");
        let from_stdin = self.snapshot.iter().filter(|path| is_stdin(path)).count();
        ensure!(from_stdin < 2, "standard input can be read only once: give `--snapshot -` once");
        let sources: Vec<Source> = (self.snapshot.iter())
            .map(|path| if is_stdin(path) { Source::Stdin } else { Source::Path(path) })
            .chain(self.demo.then_some(Source::Embedded(DEMO)))
            .collect();
        let objects = files::read(&sources, wanted, &self.allow_missing)?;
        let taken_at = objects.origin.taken_at;
        let age = now().0.saturating_sub(taken_at.0);
        if !self.demo && taken_at != Time::default() && age > OLD_SNAPSHOT {
            let days = age / DAY;
            let _ = progress::suspend(|| {
                writeln!(
                    io::stderr(),
                    "warning: the snapshot is {days} days old ({taken_at}), and the cluster may have changed since"
                )
            });
        }
        Ok(objects)
    }

    /// Under `--require-complete`, refuses these gaps.
    pub fn ensure_complete(&self, gaps: &[ReportedGap]) -> Result<()> {
        if self.require_complete {
            completeness::ensure_none(gaps, &self.allow_missing)?;
        }
        Ok(())
    }

    /// It signs in only once.
    pub fn connection(&self) -> Result<&Connection> {
        match self.connection.get() {
            Some(open) => Ok(open),
            None => Connection::open(&self.access).map(|new| self.connection.get_or_init(|| new)),
        }
    }

    fn read_live(&self, wanted: &Wanted) -> Result<Objects> {
        let connection = self.connection()?;
        let progress = |count| progress::update(|| format!("{count} objects"));
        let wanted = &Wanted {
            references: self.check_references,
            helm_releases: self.check_helm && wanted.for_target,
            ..wanted.clone()
        };
        connection.read(wanted, &self.allow_missing, &progress)
    }
}
