//! The options that say which cluster to read.

use std::{
    cell::OnceCell,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};

use crate::{
    objects::{Kind, Objects},
    source::{
        Wanted,
        files::{self, Source},
        gaps,
        live::{Access, Connection},
    },
};

const DEMO: &[u8] = include_bytes!("../../examples/demo.json");
const PROGRESS_WIDTH: usize = 44;

#[derive(clap::Args)]
#[command(next_help_heading = "Cluster")]
pub struct InputArgs {
    /// Read a saved cluster: a file, folder or archive, or - for standard input (repeatable)
    #[arg(long, value_name = "PATH")]
    pub snapshot: Vec<PathBuf>,

    /// Read a built-in example cluster
    #[arg(long, conflicts_with = "snapshot")]
    demo: bool,

    /// Go on although this is missing: pdb, namespaces, pods, nodes or another kind (repeatable)
    #[arg(long, value_name = "KIND", value_delimiter = ',')]
    allow_missing: Vec<Kind>,

    /// Exit 2 if a kind that the check reads was refused or not collected. Advised for gates
    #[arg(long)]
    require_complete: bool,

    /// Also list the names of ConfigMaps and Secrets, to find pods that could not start again
    #[arg(long)]
    check_references: bool,

    #[command(flatten)]
    pub access: Access,

    #[arg(skip)]
    connection: OnceCell<Connection>,
}

impl InputArgs {
    pub fn is_live(&self) -> bool {
        self.snapshot.is_empty() && !self.demo
    }

    pub fn read(&self, wanted: &Wanted) -> Result<Objects> {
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
        files::read(&sources, wanted, &self.allow_missing)
    }

    /// `always` is what is read without `--to-version`.
    pub fn ensure_complete(&self, objects: &Objects, always: &Wanted) -> Result<()> {
        match self.require_complete {
            true => gaps::refuse_unless_complete(objects, always, &self.allow_missing),
            false => Ok(()),
        }
    }

    fn read_live(&self, wanted: &Wanted) -> Result<Objects> {
        let connection = match self.connection.get() {
            Some(open) => open,
            None => {
                Connection::open(&self.access).map(|new| self.connection.get_or_init(|| new))?
            }
        };
        let progress = |count| show(&format!("Reading the cluster: {count} objects"));
        let wanted = &Wanted { references: self.check_references, ..wanted.clone() };
        let objects = connection.read(wanted, &self.allow_missing, &progress);
        show("");
        objects
    }
}

/// Writes over the previous status, and leaves the cursor at the start of the line.
fn show(status: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "{status:PROGRESS_WIDTH$}\r");
    }
}
