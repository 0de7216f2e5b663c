//! Text that people bring, turned into grids and graphs, with errors that name the line.

mod encoding;
mod fields;
mod figures;
mod graph;
mod grid;
mod letters;
mod limits;
mod literal;
mod log;
mod long_text;
mod maze;
mod note;
mod printed_label;
mod printed_row;
mod printout;
mod source;
mod sudoku;
#[cfg(test)]
pub(crate) mod tests;
mod word_lines;
mod word_table;
mod words;

pub(crate) use figures::{Figures, labelled_figures};
pub(crate) use graph::{read_graph, read_undirected_graph};
pub(crate) use letters::{Letter, LetterGrid, read_letters};
pub(crate) use log::{Form, LogEntry, LogLine, Verb, read_log};
pub(crate) use long_text::LongText;
pub(crate) use maze::{MazeMap, MazeOptions, read_maze};
pub(crate) use note::{Note, Notes};
pub(crate) use printed_label::leads_to_an_echo;
pub(crate) use printed_row::{Lines, PrintedRow, lines_of, stacks, wording_of, words_of};
pub(crate) use printout::{called, read_printout, without_colours};
pub(crate) use source::Source;
pub(crate) use sudoku::{SudokuGrid, read_sudokus};
pub(crate) use words::{read_words, split_items};
