/// A large check spends much of its time on small allocations, and on reaching them. This
/// allocator is quicker at both than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    drain_preflight::main()
}
