//! Runs a kubeconfig's credential plugin. Its messages go straight to the user, and its output nowhere.

use std::io::{self, IsTerminal, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use kube::config::{ExecConfig, ExecInteractiveMode};
use serde::Deserialize;
use serde_json::json;

use crate::signals;

const MAX_OUTPUT_BYTES: u64 = 1 << 20;
const POLL_INTERVAL: Duration = Duration::from_millis(5);

#[derive(Deserialize)]
struct ExecCredential {
    status: Credential,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Credential {
    pub token: Option<String>,
    pub client_certificate_data: Option<String>,
    pub client_key_data: Option<String>,
}

pub fn run(plugin: &ExecConfig, patience: Duration) -> Result<Credential> {
    let program = plugin.command.as_deref().context("the credential plugin has no `command`")?;
    let run_it = || signals::held_back(|| finish(command(program, plugin).spawn()?, patience));
    // It may ask for a password.
    let ending = crate::progress::suspend(run_it);
    let ending = ending.map_err(|cause| {
        let hint = plugin.install_hint.as_deref().map_or("install it", str::trim);
        anyhow!("cannot start the kubeconfig's credential plugin {program} ({cause}): {hint}")
    })?;
    let (status, output) = ending.with_context(|| {
        format!(
            "the credential plugin {program} did not finish within {}s, and was stopped: sign in, \
             then try again",
            patience.as_secs()
        )
    })?;
    ensure!(
        status.success(),
        "the credential plugin {program} gave no credential ({status}): see its message above, \
         and sign in again"
    );
    let answer = serde_saphyr::from_slice::<ExecCredential>(&output)
        .ok()
        .map(|credential| credential.status);
    answer.filter(|given| given.token.is_some() || given.client_key_data.is_some()).with_context(
        || {
            format!(
                "the credential plugin {program} gave no credential: test it with `kubectl version`"
            )
        },
    )
}

fn command(program: &str, plugin: &ExecConfig) -> Command {
    let may_ask = plugin.interactive_mode != Some(ExecInteractiveMode::Never);
    let mut spec = json!({"interactive": may_ask && io::stdin().is_terminal()});
    if let Some(cluster) = &plugin.cluster {
        spec["cluster"] = json!(cluster);
    }
    let info = json!({"apiVersion": plugin.api_version, "kind": "ExecCredential", "spec": spec});
    let variables = plugin.env.iter().flatten();
    let mut command = Command::new(program);
    command
        .args(plugin.args.iter().flatten())
        .envs(variables.filter_map(|variable| variable.get("name").zip(variable.get("value"))))
        .env("KUBERNETES_EXEC_INFO", info.to_string())
        .stdin(if may_ask { Stdio::inherit() } else { Stdio::null() })
        .stdout(Stdio::piped());
    plugin.drop_env.iter().flatten().for_each(|name| _ = command.env_remove(name));
    // A group of its own lets its children be stopped too, but could not prompt on a terminal.
    #[cfg(unix)]
    if !io::stdin().is_terminal() && !io::stderr().is_terminal() {
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
    }
    command
}

/// `None` if it had to be stopped.
fn finish(mut child: Child, patience: Duration) -> io::Result<Option<(ExitStatus, Vec<u8>)>> {
    let (started, stdout) = (Instant::now(), child.stdout.take());
    let reading = thread::Builder::new().spawn(|| {
        let mut output = Vec::new();
        stdout.map(|pipe| pipe.take(MAX_OUTPUT_BYTES).read_to_end(&mut output));
        output
    })?;
    while started.elapsed() < patience && !signals::is_interrupted() {
        if reading.is_finished()
            && let Some(status) = child.try_wait()?
        {
            return Ok(Some((status, reading.join().unwrap_or_default())));
        }
        thread::sleep(POLL_INTERVAL);
    }
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
    }
    child.kill()?;
    child.wait().map(|_| None)
}
