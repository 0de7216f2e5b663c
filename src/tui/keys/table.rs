//! The one table behind key handling, the help, the hint line and `docs/keys.md`.
//!
//! Presentation clickers send PageDown, PageUp, F5, Esc, `.` and `b`. So the first two step, F5
//! plays, Esc never quits, and the last two stay unbound.

use crossterm::event::KeyCode::{
    self, Backspace, Delete, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp, Right, Tab, Up,
};

use super::binding::Key::{self, Control, Plain};
use super::binding::{Binding, Context};
use crate::search::Counter::{Backtracks, Solutions};
use crate::settings::Pane;
use crate::tui::action::{Action, Arrow};
use crate::tui::jump::Direction::{Back, Forward};
use crate::tui::jump::Jump;

const fn key(character: char) -> Key {
    Plain(KeyCode::Char(character))
}

/// `hint` is empty for a row that the hint line leaves out.
const fn row(
    context: Context,
    actions: &'static [(Action, &'static [Key])],
    hint: &'static str,
    help: &'static str,
) -> Binding {
    Binding { context, actions, help, hint: if hint.is_empty() { None } else { Some(hint) } }
}

const ARROWS: &[(Action, &[Key])] = &[
    (Action::Arrow(Arrow::Left), &[Plain(Left)]),
    (Action::Arrow(Arrow::Right), &[Plain(Right)]),
    (Action::Arrow(Arrow::Up), &[Plain(Up)]),
    (Action::Arrow(Arrow::Down), &[Plain(Down)]),
];
const PAGES: &[(Action, &[Key])] =
    &[(Action::Page(Back), &[Plain(PageUp)]), (Action::Page(Forward), &[Plain(PageDown)])];
const GUESSES: &[(Action, &[Key])] = &[
    (Action::Pick(0), &[key('1')]),
    (Action::Pick(1), &[key('2')]),
    (Action::Pick(2), &[key('3')]),
    (Action::Pick(3), &[key('4')]),
];
const ENTER: &[(Action, &[Key])] = &[(Action::Confirm, &[Plain(Enter)])];
const ERASE: &[(Action, &[Key])] = &[(Action::Erase, &[Plain(Backspace), Control('h')])];

#[rustfmt::skip]
pub(super) const TABLE: &[Binding] = {
    use Action as A;
    use Context::*;
    use tui_input::InputRequest::*;
    &[
        row(Transport, &[(A::Play(Forward), &[key(' '), Plain(F(5))])], "play", "play, pause"),
        row(Transport, &[(A::Jump(Jump::Step(Back)), &[Plain(Left), key('h'), Plain(PageUp)]),
                         (A::Jump(Jump::Step(Forward)), &[Plain(Right), key('l'), Plain(PageDown)])], "step", "one step back / forward"),
        row(Transport, &[(A::Jump(Jump::To(0)), &[Plain(Home)]), (A::Jump(Jump::To(u64::MAX)), &[Plain(End)])], "", "the start / the end"),
        row(Transport, &[(A::Jump(Jump::Next(Solutions, Forward)), &[key('n')]),
                         (A::Jump(Jump::Next(Solutions, Back)), &[key('N')])], "solution", "next / previous solution"),
        row(Transport, &[(A::GoTo, &[key('g')])], "go to", "go to a step"),
        row(Transport, &[(A::Faster, &[key('+'), key('=')]), (A::Slower, &[key('-')])], "speed", "faster / slower"),
        row(Transport, &[(A::Play(Back), &[key('R')])], "", "play backwards"),

        row(Calls, &[(A::Jump(Jump::Next(Backtracks, Forward)), &[key('d')]),
                     (A::Jump(Jump::Next(Backtracks, Back)), &[key('D')])], "", "next / previous backtrack"),
        row(Calls, &[(A::Jump(Jump::Over(Forward)), &[key('o')]), (A::Jump(Jump::Over(Back)), &[key('O')])], "", "over this subtree / back"),
        row(Calls, &[(A::Jump(Jump::Out), &[key('u')])], "", "out of the current call"),
        row(Calls, &[(A::NextGrain, &[key('z')])], "", "grain: event, move, solution"),

        row(Race, &[(A::Jump(Jump::ToSolution(1)), &[key('f')])], "", "first finish, or wrong step"),
        row(Race, &[(A::Toggle(Pane::Board), &[key('1')]), (A::Toggle(Pane::Map), &[key('5')])], "", "the boards / the maps"),
        row(Race, &[(A::TurnOver, &[Plain(Tab)])], "", "at the end: boards / results"),

        row(Watch, &[(A::Menu, &[key('m')])], "menu", "menu, and the command line"),
        row(Watch, &[(A::WholeTree, &[key('t')])], "tree", "the whole tree"),
        row(Watch, &[(A::Toggle(Pane::Map), &[key('5')])], "map", "the map of the whole space"),
        row(Watch, &[(A::Toggle(Pane::Table), &[key('6')])], "", "the table of values left"),
        row(Watch, &[(A::WhyNot, &[key('w')])], "why not", "why not this square?"),
        row(Watch, &[(A::Predict, &[key('p')])], "predict", "predict what comes next"),
        row(Watch, &[(A::YouChoose, &[key('y')])], "you choose", "you choose: place by hand"),
        row(Watch, &[(A::Gallery, &[key('s')])], "gallery", "the solutions so far"),
        row(Watch, &[(A::FirstDifference, &[key('f')])], "", "where a bug shows"),
        row(Watch, &[(A::Resize(Back), &[key('[')]), (A::Resize(Forward), &[key(']')])], "", "N − 1 / N + 1"),
        row(Watch, &[(A::NextLanguage, &[key('c')])], "", "the code's language"),
        row(Watch, &[(A::SwapSide, &[Plain(Tab)])], "", "next pane beside the board"),
        row(Watch, &[(A::Toggle(Pane::Board), &[key('1')]), (A::Toggle(Pane::Tree), &[key('2')]),
                     (A::Toggle(Pane::Code), &[key('3')]), (A::ToggleNarration, &[key('4')])], "", "board, tree, code, narration"),

        row(WhyNot, ARROWS, "move", "move the cursor"),
        row(WhyNot, &[(A::Confirm, &[Plain(Tab), Plain(Enter)])], "next value", "ask about the next value there"),
        row(WhyNot, &[(A::WhyNot, &[key('w')])], "", "close"),
        row(Gallery, ARROWS, "move", "select a solution"),
        row(Gallery, PAGES, "page", "turn the page"),
        row(Gallery, ENTER, "go there", "go to its step"),
        row(Gallery, &[(A::Gallery, &[key('s')])], "", "close"),
        row(NoSelection, &[(A::Arrow(Arrow::Up), &[Plain(Up)]), (A::Arrow(Arrow::Down), &[Plain(Down)])], "select", "select a node"),
        row(WholeTree, &[(A::Zoom(Forward, None), &[key('i')]), (A::Zoom(Back, None), &[key('I')])], "zoom", "zoom in / out, or the wheel"),
        row(WholeTree, &[(A::Pan(0, -20), &[key('H')]), (A::Pan(0, 20), &[key('L')]),
                         (A::Pan(-3, 0), &[key('K')]), (A::Pan(3, 0), &[key('J')])], "pan", "pan ← → ↑ ↓, or drag"),
        row(WholeTree, &[(A::Unzoom, &[key('0')])], "all", "all of the tree again"),
        row(Selection, ARROWS, "move", "move the selection"),
        row(Selection, ENTER, "go there", "go to its step, or click"),
        row(Menu, ARROWS, "choose", "select a line, and change it"),
        row(Menu, ENTER, "edit", "type a value, or take the next"),
        row(Menu, &[(A::Menu, &[key('m')])], "", "close"),
        row(Lesson, PAGES, "slide", "previous / next slide"),
        row(Exploring, &[(A::BackToSlide, &[Plain(PageDown), Plain(PageUp)])], "back to the lesson", "back to the lesson"),
        row(Guess, GUESSES, "answer", "answer, and score"),
        row(Predict, &[(A::Page(Back), &[Plain(PageUp), Plain(Left)]),
                       (A::Page(Forward), &[Plain(PageDown), Plain(Right), key(' '), Plain(Enter)])], "back / on", "ask again / reveal, then ask on"),
        row(Predict, &[(A::Predict, &[key('p')])], "", "close"),
        row(YouChoose, &[(A::Confirm, &[Plain(Enter), key(' ')])], "place", "place, or lift"),
        row(YouChoose, ERASE, "undo", "lift the latest piece"),
        row(YouChoose, &[(A::Verdict, &[key('v')])], "verdict", "can this still be solved?"),
        row(YouChoose, &[(A::HandOver, &[key('s')])], "solver", "the solver goes on from here"),
        row(YouChoose, &[(A::Clear, &[Plain(Home)])], "clear", "lift every piece"),
        row(YouChoose, ARROWS, "move", "move the cursor"),
        row(YouChoose, &[(A::NextValue, &[Plain(Tab)])], "", "next value; 1 to 9 place one"),
        row(YouChoose, &[(A::YouChoose, &[key('y')])], "", "close"),
        row(Help, ARROWS, "scroll", "scroll"),
        row(Help, PAGES, "", "scroll by a page"),
        row(Typing, ENTER, "done", "accept what is typed"),
        row(Typing, ERASE, "erase", "erase a character"),
        row(Typing, &[(A::Edit(GoToPrevChar), &[Plain(Left)]), (A::Edit(GoToNextChar), &[Plain(Right)])], "move", "move the cursor"),
        row(Typing, &[(A::Edit(GoToStart), &[Plain(Home), Control('a')]), (A::Edit(GoToEnd), &[Plain(End), Control('e')])], "", "to the start / the end"),
        row(Typing, &[(A::Edit(DeleteNextChar), &[Plain(Delete)])], "", "erase under the cursor"),
        row(Typing, &[(A::Edit(DeleteLine), &[Control('u')])], "clear", "erase the line"),
        row(Typing, &[(A::Edit(DeletePrevWord), &[Control('w')]), (A::Edit(DeleteTillEnd), &[Control('k')])], "", "erase a word / the rest"),
        row(Digits, ENTER, "go", "go to the step"),
        row(Digits, ERASE, "erase", "erase a digit"),

        row(Always, &[(A::Cancel, &[Plain(Esc)])], "close", "close or cancel"),
        row(Always, &[(A::Help, &[key('?')])], "help", "help"),
        row(Always, &[(A::Quit, &[key('q'), Control('c')])], "quit", "quit"),
        row(Always, &[(A::Suspend, &[Control('z')])], "", "suspend"),
        row(Always, &[(A::Repaint, &[Control('l')])], "", "repaint"),
    ]
};
