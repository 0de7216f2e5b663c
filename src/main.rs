fn main() -> std::process::ExitCode {
    unchoose::run()
}
