fn main() -> std::process::ExitCode {
    drain_preflight::main()
}
