//! What a constraint problem must tell someone who is looking.

use super::{Assignment, Moment};
use crate::player::{Answer, Code, Language};
use crate::problems::Method;
use crate::scene::{Ground, Scene, Spot, Window};

/// The problem's own words for a variable and a value.
#[derive(Clone, Copy)]
pub(crate) struct Nouns {
    pub(crate) variable: &'static str,
    pub(crate) variables: &'static str,
    /// Its plural takes an s.
    pub(crate) value: &'static str,
    /// The names of the two in the listing.
    pub(crate) in_code: [&'static str; 2],
}

/// Words and a picture for some constraints. The core says all that is about the method.
pub(crate) trait ExplainCsp: Send + Sync {
    fn nouns(&self) -> Nouns;

    /// A variable within a sentence, such as "row 2, column 3".
    fn name(&self, variable: usize) -> String;

    /// A variable among the listing's locals.
    fn in_code(&self, variable: usize) -> String;

    /// A value in a character or two.
    fn symbol(&self, value: usize) -> String;

    /// A value within a sentence, such as "column 3".
    fn phrase(&self, value: usize) -> String;

    /// What is sought or, if givens clash, which.
    fn question(&self) -> String;

    /// That this choice is made, as a sentence without its full stop.
    fn placing(&self, choice: Assignment) -> String;

    /// That this choice is taken back, as a whole sentence.
    fn lifting(&self, choice: Assignment) -> String;

    /// That all is well, as a whole sentence.
    fn solved(&self) -> String;

    /// The rule that a choice breaks with the culprit, in a word; and a whole sentence that says so.
    fn conflict(&self, choice: Assignment, culprit: Assignment) -> (&'static str, String);

    /// What lies under a variable that holds this value.
    fn ground(&self, _value: usize) -> Ground {
        Ground::Plain
    }

    /// The plain solver in a real language, with its locals for this choice or variable.
    fn program(
        &self,
        _language: Language,
        _method: Method,
        _variable: Option<usize>,
        _value: Option<usize>,
    ) -> Option<Code> {
        None
    }

    fn scene(&self, moment: &Moment, window: Window) -> Scene;

    fn spot(&self, choice: Assignment) -> Spot;

    fn choices_at(&self, spot: Spot) -> Vec<Assignment>;

    fn json(&self, choice: Assignment) -> serde_json::Value;

    /// The answer, from what each variable holds.
    fn answer(&self, values: &[Option<usize>]) -> Answer;
}
