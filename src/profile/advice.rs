//! A change to the drain, put in an upgrade tool's own terms.

use schemars::JsonSchema;
use serde::Deserialize;

use super::commands::forks_option;
use crate::duration::{self, Duration};
use crate::scenario::Setting;

type Filling = fn(i64) -> String;

/// What each word in braces stands for, given the setting's new value.
pub(super) const PLACEHOLDERS: [(&str, Filling); 5] = [
    ("{seconds}", |value| value.to_string()),
    ("{minutes}", |value| value.unsigned_abs().div_ceil(60).to_string()),
    ("{duration}", duration::format),
    ("{count}", |value| value.to_string()),
    ("{forks}", |value| forks_option(value.unsigned_abs() as usize)),
];

/// Texts in which `{seconds}`, `{minutes}`, `{duration}` or `{count}` stands for the new value.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Advice {
    timeout: Option<String>,
    /// The shortest and longest timeout that the tool accepts.
    timeout_range: Option<(Duration, Duration)>,
    no_timeout: Option<String>,
    grace_period: Option<String>,
    force: Option<String>,
    delete_empty_dir_data: Option<String>,
    skip_wait: Option<String>,
    disable_eviction: Option<String>,
    max_unavailable: Option<String>,
    wait_for_pods: Option<String>,
    pause: Option<String>,
    /// The longest pause that the tool accepts.
    longest_pause: Option<Duration>,
}

impl Advice {
    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        let texts = [
            &self.timeout,
            &self.no_timeout,
            &self.grace_period,
            &self.force,
            &self.delete_empty_dir_data,
            &self.skip_wait,
            &self.disable_eviction,
            &self.max_unavailable,
            &self.wait_for_pods,
            &self.pause,
        ];
        texts.into_iter().filter_map(Option::as_deref)
    }

    pub fn for_setting(&self, change: Setting) -> Option<String> {
        let (template, value) = match change {
            Setting::Timeout(0) => (&self.no_timeout, 0),
            Setting::Timeout(seconds) => match self.timeout_range {
                Some((_, longest)) if seconds > longest.0 => return None,
                Some((shortest, _)) => (&self.timeout, seconds.max(shortest.0)),
                None => (&self.timeout, seconds),
            },
            Setting::GracePeriod(seconds) => (&self.grace_period, seconds),
            Setting::Force => (&self.force, 0),
            Setting::SkipWait(seconds) => (&self.skip_wait, seconds),
            Setting::DisableEviction => (&self.disable_eviction, 0),
            Setting::MaxUnavailable(count) => (&self.max_unavailable, count),
            Setting::WaitForPods => (&self.wait_for_pods, 0),
            Setting::Pause(seconds) if self.longest_pause.is_some_and(|max| seconds > max.0) => {
                return None;
            }
            Setting::Pause(seconds) => (&self.pause, seconds),
            Setting::DeleteEmptyDirData => (&self.delete_empty_dir_data, 0),
            // Every tool passes it unless told not to.
            Setting::IgnoreDaemonSets => return None,
        };
        let mut text = template.clone()?;
        for (placeholder, filling) in PLACEHOLDERS {
            text = text.replace(placeholder, &filling(value));
        }
        Some(text.trim_end().into())
    }
}

#[cfg(test)]
mod tests {
    use super::Setting::*;
    use crate::profile::Profile;

    #[test]
    fn advice_is_in_the_terms_of_the_tool() {
        for (tool, change, expected) in [
            ("kubespray", Timeout(600), Some("-e drain_timeout=600s")),
            ("kubespray", Timeout(0), None),
            ("kubespray", MaxUnavailable(1), Some("-e serial=1")),
            ("kubespray", SkipWait(60), None),
            ("rke2", Force, Some("add --force to rke2_drain_additional_args")),
            ("epicli", Force, None),
            ("kured", Timeout(90), Some("kured --drain-timeout=1m30s")),
            ("kured", Timeout(0), Some("kured --drain-timeout=0")),
            ("aks", Timeout(1801), Some("az aks nodepool update --drain-timeout 31")),
            ("aks", Timeout(10), Some("az aks nodepool update --drain-timeout 5")),
            ("aks", Timeout(90_000), None),
            ("aks", Pause(1790), Some("az aks nodepool update --node-soak-duration 30")),
            ("aks", Pause(1801), None),
        ] {
            let advice = Profile::named(tool).unwrap().advice(change);
            assert_eq!(advice.as_deref(), expected, "{tool} {change:?}");
        }
    }
}
