//! The built program, run as its users run it.

mod check;
mod commands;
mod count;
#[cfg(unix)]
mod docs;
mod imports;
mod library;
mod limits;
mod names;
#[cfg(unix)]
mod notation;
#[cfg(unix)]
mod own_program;
mod pty;
mod reading;
mod run;
mod starts;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod waiting;
