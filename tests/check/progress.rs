//! What a check says of its own progress. tests/live/test_progress.py has the terminal's side.

use regex::Regex;

use crate::support::Case;

#[test]
fn verbose_logs_each_phase_with_its_time_and_changes_no_report() {
    let case = Case::named("production");
    let quiet = case.run("worker-1 --timeout 40s");
    assert!(!quiet.err.contains("Simulating"), "{}", quiet.err);
    assert_eq!(case.run("-v=0 worker-1 --timeout 40s").err, quiet.err);
    for flag in ["-v", "--verbose", "-v 6", "-v6", "--v=6", "--v 6"] {
        let verbose = case.run(&format!("{flag} worker-1 --timeout 40s"));
        assert_eq!((verbose.code, &verbose.out), (quiet.code, &quiet.out), "{flag}");
        for phase in ["Reading the cluster", "Simulating the upgrade", "Looking for fixes"] {
            let line = Regex::new(&format!(r"(?m)^ *\d+\.\d{{3}}s  {phase}$")).unwrap();
            assert!(line.is_match(&verbose.err), "{flag}: {}", verbose.err);
        }
    }
}
