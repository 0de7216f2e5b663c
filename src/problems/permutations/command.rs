//! The command line of `permutations`, and the puzzle that it names.

use std::sync::Arc;

use anyhow::Result;
use clap::Args;

use super::Permutations;
use crate::player::{Player, watch};
use crate::problems::shared::chosen::{Items, ListStyle, items_or};
use crate::problems::{Asks, Bug, Facts, Form, Format, Method, Puzzle, naming_defaults};
use crate::text::{Notation, counted, letters};

const EXAMPLE_WORD: &str = "TEA";

pub(crate) const FACTS: Facts = Facts {
    bugs: &[Bug::SkipUndo, Bug::SharedSolution],
    asks: Asks::All,
    has_languages: true,
    ..Facts::named("permutations")
};

#[derive(Args, Clone, Debug, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
pub(crate) struct PermutationsArgs {
    /// Up to 64, separated by spaces or commas; or one word, for its letters
    #[arg(allow_negative_numbers = true)]
    items: Vec<String>,
}

impl PermutationsArgs {
    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.words("items", &mut self.items, EXAMPLE_WORD);
    }

    pub(crate) fn load(&self, notation: Notation) -> Result<Permutations> {
        let mut items = items_or(&self.items, EXAMPLE_WORD)?;
        if let [word] = items.as_slice() {
            items = letters(word).map(String::from).collect();
        }
        Ok(Permutations::new(Items { notation, ..Items::new(items)? }.into(), Method::PLAIN))
    }
}

impl Puzzle for Permutations {
    fn rules_for_paper(&self, _: Method) -> Option<String> {
        Some(format!(
            "Each place tries every item, and one in use is pruned.{}",
            self.items.rule_for_twins()
        ))
    }

    fn title(&self) -> String {
        format!("Permutations of {}", counted(self.items.len() as u64, "item"))
    }

    fn search(self: Arc<Self>, method: Method) -> Box<dyn Player> {
        watch(Self::new(self.items.clone(), method))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        ListStyle::Sequence.format_answer(&self.items.texts(answer), format)
    }
}
