//! Put N queens on an N×N board so that none attacks another. Start reading at `rules.rs`.

pub(crate) mod answers;
mod attack;
mod board;
mod command;
mod csp;
mod explain;
mod explain_bug;
mod explain_csp;
mod explain_faulty;
mod faulty;
mod listing;
mod marked_line;
mod names;
mod picture;
mod rules;
mod search_spaces;
pub(crate) mod sentences;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use attack::Attack;
pub(crate) use board::{By, Chessboard};
pub(crate) use command::{FACTS, QueensArgs};
pub(crate) use faulty::FaultyQueens;
pub(crate) use rules::Queens;
