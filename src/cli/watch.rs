//! `drain-preflight watch`.

use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use super::config::Config;
use super::drain_args::DrainArgs;
use super::rhythm::Rhythm;
use super::screen::Screen;
use super::{nodes, output, record_file, style};
use crate::check::FixRenderer;
use crate::objects::Kind;
use crate::plan::Kubectl;
use crate::scenario::Scenario;
use crate::scenario::measured::Record;
use crate::scenario::options::DrainOptions;
use crate::source::gaps::{Missing, grant};
use crate::source::live::{Clock, ClusterAccess, Connection, Moment, WatchEvent};
use crate::text::{count, listed, plain};
use crate::watch::{Phase, Progress, Watch};
use crate::{report, signals};

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct WatchArgs {
    /// The nodes to follow. It ends once they are drained [default: all, until the last is back]
    #[arg(value_name = "NODE")]
    nodes: Vec<String>,
    /// Follow the nodes with these labels
    #[arg(long, short = 'l', conflicts_with = "nodes")]
    selector: Option<String>,
    /// Add the times that it sees to this file, for --measured
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// List every workload in the comparison at the end
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    drain: DrainArgs,
    /// Go on although this is missing: pdb or another kind (repeatable)
    #[arg(long, value_name = "KIND", value_delimiter = ',', help_heading = "Cluster")]
    allow_missing: Vec<Missing>,
    #[command(flatten)]
    access: ClusterAccess,
}

struct Watcher<'a> {
    args: &'a WatchArgs,
    watch: Watch<'a>,
    screen: Screen,
    clock: Clock,
    has_begun: bool,
    cut_off: Option<String>,
    unwatched: Vec<String>,
    /// It is tried again while the file cannot be written.
    unsaved: Record,
}

pub fn run(args: &WatchArgs) -> Result<bool> {
    let config = Config::read(args.drain.config.as_deref())?;
    let drain = args.drain.resolve(&config, false)?;
    let rules = config.rules(&[], &drain.drainer)?;
    let (wanted, connection) = (rules.wanted(false)?, Connection::open(&args.access)?);
    if args.access.is_verbose() {
        crate::progress::start_logging();
    }
    let phase = crate::progress::phase("Reading the cluster");
    let mut objects = connection.read(&wanted, &args.allow_missing, &|_| {})?;
    drop(phase);
    let has_both =
        [Kind::Pod, Kind::Node].iter().all(|kind| objects.origin.collected.contains(kind));
    ensure!(has_both, "a drain shows only in pods and nodes: watch as a user who may read both");
    let (clock, event) = connection.follow(wanted, &objects)?;
    let began = clock.now();

    let node_order =
        nodes::node_order(&objects, &args.nodes, args.selector.as_deref(), drain.hosts.as_ref())?;
    let outrank = |options| args.drain.outrank(&config, options);
    let under_way =
        drain.drainer.request(&mut objects.clone(), node_order.clone(), &|options| {
            outrank(options).map(DrainOptions::once_cordoned)
        })?;
    let request = drain.drainer.request(&mut objects, node_order, &outrank)?;
    // A file that cannot be written is to be known before the drain, not after it.
    args.record.iter().try_for_each(|file| record_file::add_to(file, &Record::default()))?;
    signals::catch();

    let renderer =
        FixRenderer { rules: &rules, kubectl: Kubectl { flags: args.access.kubectl_flags() } };
    let watch = Watch::new(
        Scenario::new(objects, request).knowing(&drain.overrides),
        under_way,
        &renderer,
        began,
    )?;
    let screen = Screen::new(&watch.nodes);
    let mut watcher = Watcher {
        args,
        watch,
        screen,
        clock,
        has_begun: false,
        cut_off: None,
        unwatched: Vec::new(),
        unsaved: Record::default(),
    };
    let followed = watcher.follow(&event);
    watcher.end(followed)
}

impl Watcher<'_> {
    fn follow(&mut self, event: &Receiver<(Moment, WatchEvent)>) -> Result<()> {
        let [mut looks, mut diagnoses, mut outlooks, mut saves] =
            [250, 1500, 3000, 10_000].map(Rhythm::every);
        loop {
            let is_interrupted = signals::is_interrupted();
            let first = event.recv_timeout(Duration::from_millis(100)).ok();
            let now = self.clock.now();
            for (at, event) in first.into_iter().chain(event.try_iter()) {
                self.note(at, &event)?;
                self.watch.apply(at, event);
                // On a busy cluster the events never end.
                if at > now {
                    break;
                }
            }
            if is_interrupted {
                return Ok(());
            }
            if self.has_begun {
                diagnoses.if_due(|| self.watch.diagnose(now))?;
                outlooks.if_due(|| self.watch.look_ahead(now))?;
            }
            looks.if_due(|| self.show(now))?;
            if self.is_over() {
                return Ok(());
            }
            saves.if_due(|| {
                self.save()
                    .or_else(|why| self.screen.say(now, &format!("{why:#}. It is tried again.")))
            })?;
        }
    }

    fn note(&mut self, at: Moment, event: &WatchEvent) -> Result<()> {
        match event {
            WatchEvent::InTouch => {
                self.cut_off = None;
                let nodes = count(self.watch.nodes.len(), "node");
                let first = format!(
                    "Watching {nodes}. Nothing is changed from here: drain with your own tool."
                );
                let is_again = std::mem::replace(&mut self.has_begun, true);
                self.screen.say(at, if is_again { "Reconnected." } else { &first })
            }
            WatchEvent::CutOff { why, .. } => {
                let line =
                    self.cut_off.insert(format!("Disconnected, and trying again: {}.", plain(why)));
                self.screen.say(at, line)
            }
            WatchEvent::Forbidden { resource, is_essential: true } => bail!(
                "this user may not watch {resource}: apply deploy/rbac-watch.yaml, or\n{}",
                grant(
                    "--verb=watch --resource=nodes,pods,poddisruptionbudgets",
                    "drain-preflight-watch"
                )
            ),
            WatchEvent::Forbidden { resource, .. } => {
                self.unwatched.push(plain(resource).into());
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn unwatched_note(&self) -> Option<String> {
        let names = listed(&self.unwatched.iter().sorted().collect_vec(), 3);
        (!names.is_empty()).then(|| {
            format!("This user may not watch {names}, so they are assumed to stay as they were.")
        })
    }

    fn show(&mut self, now: Moment) -> Result<()> {
        if self.has_begun {
            self.watch.look(now);
        }
        let notes: Vec<String> =
            self.cut_off.clone().into_iter().chain(self.unwatched_note()).collect();
        let nodes = if self.has_begun || self.cut_off.is_some() {
            &self.watch.nodes
        } else {
            return Ok(());
        };
        self.screen.show(nodes, &notes, now)
    }

    fn is_of_whole_upgrade(&self) -> bool {
        self.args.nodes.is_empty() && self.args.selector.is_none()
    }

    fn is_over(&self) -> bool {
        let is_awaited = |phase| self.is_of_whole_upgrade() && phase == Phase::Drained;
        self.watch.nodes.iter().all(|progress| progress.is_drained() && !is_awaited(progress.phase))
    }

    fn save(&mut self) -> Result<()> {
        self.unsaved.add(&self.watch.take_times());
        if let Some(file) = self.args.record.as_ref().filter(|_| self.unsaved != Record::default())
        {
            record_file::add_to(file, &self.unsaved)?;
        }
        self.unsaved = Record::default();
        Ok(())
    }

    /// What was timed is saved also after an error. Tells whether the drains went through.
    fn end(mut self, followed: Result<()>) -> Result<bool> {
        let now = self.clock.now();
        let shown = followed.and_then(|()| self.show(now));
        self.watch.finish(now);
        let (saved, note) = (self.save(), self.unwatched_note());
        let is_fine = |progress: &Progress| {
            progress.is_drained()
                || (self.is_of_whole_upgrade() && progress.phase == Phase::Waiting)
        };
        let went_through = self.watch.nodes.iter().all(is_fine);
        shown?;
        self.screen.close()?;
        let summary = report::watch::summary(
            &self.watch.nodes,
            &self.watch.comparisons(),
            self.args.all,
            now,
            style::of_stdout(),
        );
        let file = self.args.record.as_ref().filter(|_| saved.is_ok());
        let file = file.map(|path| {
            format!(
                "A check uses these times with --measured {}.",
                plain(&path.display().to_string())
            )
        });
        let notes: String =
            note.into_iter().chain(file).map(|line| format!("\n{line}\n")).collect();
        output::print((summary + &notes).as_bytes())?;
        saved.map(|()| went_through)
    }
}
