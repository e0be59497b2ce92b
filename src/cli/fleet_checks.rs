//! Checks each cluster of a fleet in a process of its own. That frees its memory when it ends, keeps
//! its credentials and its failures from the others, and lets its paths start at the fleet file.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf, absolute};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use tempfile::TempDir;

use super::fleet::FleetArgs;
use super::{NAME, baseline, style};
use crate::fleet::{FleetFile, FleetMember, FleetResult, MemberCheck, MemberReports, MemberResult};
use crate::report::Format;
use crate::text::{command, plain};
use crate::{parallel, progress};

/// A live check mostly waits. That of a snapshot uses every core by itself.
const LIVE_AT_ONCE: usize = 4;
const SAVED_AT_ONCE: usize = 2;
const SAVED_FORMATS: [(Format, &str); 4] = [
    (Format::Html, "html"),
    (Format::Markdown, "md"),
    (Format::Json, "json"),
    (Format::Script, "sh"),
];

pub struct FleetChecks<'a> {
    args: &'a FleetArgs,
    file: &'a FleetFile,
    /// Holds each cluster's part of the baseline, and its reports until the page is written.
    scratch: TempDir,
}

fn option(name: &str, value: &str, path: &Path) -> Result<OsString> {
    let mut word = OsString::from(format!("{name}={value}"));
    word.push(absolute(path)?);
    Ok(word)
}

fn output_option(format: Format, path: &Path) -> Result<OsString> {
    option("--output", &format!("{}=", <&str>::from(format)), path)
}

impl<'a> FleetChecks<'a> {
    pub fn new(args: &'a FleetArgs, file: &'a FleetFile) -> Result<Self> {
        let scratch = TempDir::with_prefix("drain-preflight-")
            .context("cannot create a temporary folder: set TMPDIR")?;
        let checks = Self { args, file, scratch };
        if let Some(path) = &args.baseline
            && !baseline::is_first_run(path, &args.output_files())
        {
            checks.take_baseline(path)?;
        }
        Ok(checks)
    }

    fn scratch_file(&self, member: &FleetMember, ending: &str) -> PathBuf {
        self.scratch.path().join(format!("{}.{ending}", member.file_stem()))
    }

    fn take_baseline(&self, path: &Path) -> Result<()> {
        for (name, report) in baseline::split(path, self.args.cluster.as_deref())? {
            if let Ok(member) = self.file.named(&name) {
                report.persist(self.scratch_file(member, "baseline"))?;
            }
        }
        Ok(())
    }

    /// The options of the command line that every check gets, over those of the file.
    fn shared_options(&self) -> Vec<String> {
        let FleetArgs { to_version, fail_on, all, .. } = self.args;
        let mut words = Vec::from_iter(to_version.map(|release| format!("--to-version={release}")));
        words.extend(fail_on.map(|level| format!("--fail-on={}", <&str>::from(level))));
        words.extend(all.then(|| "--all".into()));
        words
    }

    fn command(&self, member: &FleetMember) -> Result<Command> {
        let mut command = Command::new(env::current_exe()?);
        command.current_dir(self.file.folder());
        if let Some(paths) = env::var_os("KUBECONFIG") {
            command
                .env("KUBECONFIG", env::join_paths(env::split_paths(&paths).flat_map(absolute))?);
        }
        if let Some(path) = &self.args.kubeconfig {
            command.arg(option("--kubeconfig", "", path)?);
        }
        command.args(self.file.words(member)).args(self.shared_options());
        // Of a cluster without an earlier report, everything is new.
        let earlier = self.scratch_file(member, "baseline");
        if earlier.exists() {
            command
                .arg(option("--baseline", "", &earlier)?)
                .args(self.args.only_new.then_some("--only-new"));
        }
        Ok(command)
    }

    /// The cluster's own check, with the outputs that were asked for. Returns its exit code.
    pub fn run_one(&self, member: &FleetMember) -> Result<u8> {
        let mut command = self.command(member)?;
        for (format, file) in &self.args.output {
            command.arg(match file {
                Some(file) => output_option(*format, file)?,
                None => format!("--output={}", <&str>::from(format)).into(),
            });
        }
        match command.status()?.code() {
            Some(code @ 0..=2) => Ok(code as u8),
            _ => bail!("the check of {} was ended from outside: run it again", member.name),
        }
    }

    /// Under `--reports`.
    pub fn saved_reports(&self, member: &FleetMember) -> Vec<(Format, PathBuf)> {
        let Some(folder) = &self.args.reports else { return Vec::new() };
        SAVED_FORMATS
            .map(|(format, ending)| {
                (format, folder.join(format!("{}.{ending}", member.file_stem())))
            })
            .into()
    }

    /// Those of an earlier run could else be taken for this one's, and may say go.
    fn set_aside_saved_reports(&self, member: &FleetMember) {
        for (_, path) in self.saved_reports(member) {
            let mut aside = path.clone().into_os_string();
            aside.push(".old");
            // Mostly there is none.
            let _ = fs::rename(&path, aside);
        }
    }

    fn is_asked(&self, format: Format) -> bool {
        self.args.output.iter().any(|(asked, _)| *asked == format)
    }

    fn check(&self, member: &FleetMember) -> Result<MemberCheck> {
        let mut command = self.command(member)?;
        let needed = [Format::Json, Format::Html, Format::Prometheus].into_iter();
        let needed = needed.filter(|format| *format == Format::Json || self.is_asked(*format));
        let path_of = |format: Format| self.scratch_file(member, format.into());
        for (format, path) in
            needed.map(|format| (format, path_of(format))).chain(self.saved_reports(member))
        {
            command.arg(output_option(format, &path)?);
        }
        let done = command.stdin(Stdio::null()).stdout(Stdio::null()).output()?;
        let said = String::from_utf8_lossy(&done.stderr);
        let (warnings, error) = said
            .split_once("error: ")
            .unwrap_or((&said, "its check ended without a report: run it alone"));
        for line in warnings.lines() {
            let _ = progress::suspend(|| {
                writeln!(io::stderr(), "{}: {}", plain(&member.name), plain(line))
            });
        }
        let read = |format| fs::read_to_string(path_of(format)).ok();
        let Some(json) = read(Format::Json).filter(|_| matches!(done.status.code(), Some(0 | 1)))
        else {
            let lines = error.lines().take_while(|line| {
                !line.starts_with("Usage:") && !line.starts_with("For more information")
            });
            let lines = lines.map(|line| line.split_whitespace().join(" "));
            bail!("{}", lines.filter(|line| !line.is_empty()).join("; "));
        };
        MemberCheck::new(
            &json,
            MemberReports {
                json: path_of(Format::Json),
                html: path_of(Format::Html),
                metrics: read(Format::Prometheus),
            },
        )
    }

    fn result(&self, member: &FleetMember) -> MemberResult {
        let path = |option: &str, path: &Option<PathBuf>| {
            Some(format!("{option}={}", path.as_ref()?.display()))
        };
        let mut words = vec![NAME.into(), "fleet".into(), self.args.file.display().to_string()];
        words.extend(
            self.shared_options().into_iter().chain(path("--kubeconfig", &self.args.kubeconfig)),
        );
        words.extend(member.name.starts_with('-').then(|| "--".into()));
        words.push(member.name.clone());
        let saved_as = self.args.reports.as_ref().map(|folder| folder.join(member.file_stem()));
        let check = self.check(member).inspect_err(|_| self.set_aside_saved_reports(member));
        MemberResult {
            name: member.name.clone(),
            command: plain(&command(words)).into(),
            saved_as: saved_as.map(|path| self.seen_from_the_page(&path)),
            check: check.map_err(|why| plain(&format!("{why:#}")).into()),
        }
    }

    /// A link in a markdown file starts at that file's folder.
    fn seen_from_the_page(&self, path: &Path) -> String {
        let page = self
            .args
            .output
            .iter()
            .find_map(|(format, file)| file.as_ref().filter(|_| *format == Format::Markdown));
        let seen = match page.and_then(|page| page.parent()) {
            Some(folder) => path
                .strip_prefix(folder)
                .map_or_else(|_| absolute(path).unwrap_or_default(), Path::to_owned),
            None => path.into(),
        };
        seen.display().to_string().replace('\\', "/")
    }

    pub fn run_all(&self) -> FleetResult {
        if io::stderr().is_terminal() && !style::is_dumb() {
            progress::start_status_line();
        }
        let _phase = progress::phase("Checking the fleet");
        let (members, done) = (self.file.members().collect_vec(), AtomicUsize::new(0));
        let usual = if members.iter().all(|member| member.is_saved()) {
            SAVED_AT_ONCE
        } else {
            LIVE_AT_ONCE
        };
        let show =
            |done: usize| progress::update(|| format!("{done} of {} clusters", members.len()));
        show(0);
        let members =
            parallel::map_on(self.args.jobs.map_or(usual, usize::from), &members, |member| {
                let result = self.result(member);
                show(done.fetch_add(1, Relaxed) + 1);
                result
            });
        FleetResult { members }
    }
}
