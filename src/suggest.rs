//! Suggestions for a mistyped name.

/// Text to append to an error message: empty, or ` (did you mean `x`?)`.
pub fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let word = word.to_lowercase();
    let typos_allowed = word.chars().count().div_ceil(3).min(4);
    known
        .into_iter()
        .filter_map(|candidate| {
            let lowered = candidate.to_lowercase();
            let typos = strsim::osa_distance(&word, &lowered);
            let is_cut_short = word.len() >= 3 && lowered.starts_with(&word);
            (typos <= typos_allowed || is_cut_short).then_some((typos, candidate))
        })
        .min()
        .map(|(_, nearest)| format!(" (did you mean `{nearest}`?)"))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    const KNOWN: [&str; 4] = ["kubespray", "kured", "rke2", "cluster-api"];

    #[test]
    fn the_nearest_name_is_suggested() {
        for (word, meant) in [("kubesprya", "kubespray"), ("RKE", "rke2"), ("clu", "cluster-api")] {
            assert_eq!(did_you_mean(word, KNOWN), format!(" (did you mean `{meant}`?)"));
        }
    }

    #[test]
    fn nothing_is_suggested_for_an_unrelated_word() {
        assert_eq!(did_you_mean("talos", KNOWN), "");
        assert_eq!(did_you_mean("", KNOWN), "");
    }
}
