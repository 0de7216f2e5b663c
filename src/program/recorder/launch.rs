//! The recorders, which are compiled into the binary, and the commands that start them.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

macro_rules! files {
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../../assets/recorders/", $folder, "/", $name)))),+]
    };
}

const PYTHON: &[(&str, &str)] = files!("python": "__init__.py", "__main__.py", "channel.py", "heap.py", "outline.py", "tracer.py");
const JAVA: &[(&str, &str)] = files!("java": "Channel.java", "Heap.java", "Json.java", "Mirrors.java", "Outline.java", "Recorder.java", "Tracer.java");

/// A short run is over before the optimising compiler would pay.
const QUICK_START: &str = "-XX:TieredStopAtLevel=1";

#[derive(Clone, Copy)]
pub(super) enum Interpreter {
    Python,
    Java,
}

impl Interpreter {
    pub(super) fn of(file: &str) -> Option<Self> {
        match Path::new(file).extension()?.to_ascii_lowercase().to_str()? {
            "py" | "pyw" => Some(Self::Python),
            "java" => Some(Self::Java),
            _ => None,
        }
    }

    /// Sets the recorder up in `folder`. Its command still lacks the function, the file and the arguments.
    pub(super) fn recorder(self, folder: &Path) -> Result<Command> {
        match self {
            Self::Python => python(folder),
            Self::Java => java(folder),
        }
    }
}

fn python(folder: &Path) -> Result<Command> {
    // On Windows, `python3` may be only a link to the store.
    let names: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };
    let Some(name) = names.iter().find(|name| is_on_path(name)) else {
        bail!("there is no {} on the PATH; install Python 3.9 or later", names.join(" or "));
    };
    unpack(PYTHON, &folder.join("unchoose_recorder"))?;
    unpack(&[("start.py", "import unchoose_recorder.__main__\n")], folder)?;
    let mut command = Command::new(name);
    command.arg("-B").arg(folder.join("start.py"));
    Ok(command)
}

fn java(folder: &Path) -> Result<Command> {
    for name in ["javac", "java"] {
        ensure!(
            is_on_path(name),
            "there is no {name} on the PATH; install a JDK, version 11 or later"
        );
    }
    let classes = folder.join("program");
    unpack(JAVA, folder)?;
    unpack(&[], &classes)?;
    let mut javac = Command::new("javac");
    javac.arg(format!("-J{QUICK_START}")).args(JAVA.iter().map(|(name, _)| name));
    let compiled =
        javac.current_dir(folder).stdin(Stdio::null()).output().context("cannot run javac")?;
    ensure!(
        compiled.status.success(),
        "javac cannot compile the recorder, which needs a JDK of version 11 or later: {}",
        String::from_utf8_lossy(&compiled.stderr).lines().next().unwrap_or_default()
    );
    let mut command = Command::new("java");
    command.args([QUICK_START, "-cp"]).arg(folder).arg("Recorder").arg(classes);
    Ok(command)
}

fn is_on_path(name: &str) -> bool {
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
        .any(|folder| folder.join(&file).is_file())
}

fn unpack(files: &[(&str, &str)], folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .and_then(|()| files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text)))
        .with_context(|| format!("cannot write the recorder to {}", folder.display()))
}
