//! Output is whole or absent.

use std::{
    fs,
    os::unix::fs::{FileTypeExt, PermissionsExt, symlink},
    path::Path,
    process::{Command, Stdio},
};

use crate::support::*;

fn demo() -> Vec<u8> {
    Run::of(command().arg("--demo")).0.stdout
}

fn names(folder: &Path) -> Vec<String> {
    let name = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string();
    fs::read_dir(folder).unwrap().map(|entry| name(entry).unwrap()).collect()
}

#[test]
fn a_file_is_replaced_by_a_private_one_and_a_link_to_it_stays() {
    let folder = folder(&vec![file("real.json", "old")]);
    let (real, link) = (folder.path().join("real.json"), folder.path().join("link.json"));
    symlink(&real, &link).unwrap();
    assert!(command().arg(&link).arg("--demo").status().unwrap().success());
    assert!(fs::read(&real).unwrap() == demo());
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(link.is_symlink());
    assert_eq!(names(folder.path()).len(), 2);
}

#[test]
fn a_failed_write_leaves_the_old_file_and_no_other() {
    let folder = folder(&vec![file("cluster.json", "old")]);
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" snapshot --demo cluster.json"#;
    Run::of(Command::new("sh").args(["-c", script, BINARY]).current_dir(folder.path()))
        .assert_refused("cannot write cluster.json");
    assert_eq!(names(folder.path()), ["cluster.json"]);
    assert_eq!(fs::read(folder.path().join("cluster.json")).unwrap(), b"old");
}

#[test]
fn a_fifo_and_standard_output_are_written_to() {
    let folder = folder(&Vec::new());
    let fifo = folder.path().join("fifo");
    assert!(Command::new("mkfifo").arg(&fifo).status().unwrap().success());
    let mut child = command().arg(&fifo).arg("--demo").spawn().unwrap();
    assert!(fs::read(&fifo).unwrap() == demo());
    assert!(child.wait().unwrap().success());
    assert!(fifo.metadata().unwrap().file_type().is_fifo());
    assert!(Run::of(command().args(["/dev/stdout", "--demo"])).0.stdout == demo());
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let run = Run::of(command().arg("--demo").stdout(writer).stderr(Stdio::piped()));
    assert_eq!((run.0.status.code(), run.stderr().as_str()), (Some(0), ""));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
    Run::of(command().arg("--demo").stdout(full)).assert_refused("cannot write to standard output");
}
