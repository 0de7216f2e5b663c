//! The command line of `subsets`, and the puzzle that it names.

use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::Args;

use super::Subsets;
use crate::player::{Player, watch};
use crate::problems::shared::chosen::{Items, ListStyle, items_or};
use crate::problems::{Bug, Facts, Form, Format, Method, Puzzle, naming_defaults};
use crate::text::{Notation, counted};

const EXAMPLE_ITEMS: &str = "A,B,B,C";
/// A list that is never popped ends up with one entry for every subset.
const MOST_ITEMS_WITHOUT_POP: usize = 18;

pub(crate) const FACTS: Facts = Facts {
    bugs: &[Bug::SkipUndo, Bug::SharedSolution],
    asks_for_all: true,
    ..Facts::named("subsets")
};

#[derive(Args, Clone, Debug, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
pub(crate) struct SubsetsArgs {
    /// Up to 64, separated by spaces or commas
    #[arg(allow_negative_numbers = true)]
    items: Vec<String>,
}

impl SubsetsArgs {
    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.words("items", &mut self.items, EXAMPLE_ITEMS);
    }

    pub(crate) fn load(&self, notation: Notation) -> Result<Subsets> {
        let items = Items::grouped(items_or(&self.items, EXAMPLE_ITEMS)?)?;
        Ok(Subsets::new(Items { notation, ..items }.into(), Method::PLAIN))
    }
}

impl Puzzle for Subsets {
    fn title(&self) -> String {
        format!("Subsets of {}", counted(self.items.len() as u64, "item"))
    }

    fn search(self: Arc<Self>, method: Method) -> Box<dyn Player> {
        watch(Self::new(self.items.clone(), method))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        ListStyle::Set.format_answer(&self.items.texts(answer), format)
    }

    fn admit(&self, method: Method) -> Result<()> {
        ensure!(
            !method.skips_undo() || self.items.len() <= MOST_ITEMS_WITHOUT_POP,
            "with --bug skip-undo the list doubles with every item, so the limit is \
             {MOST_ITEMS_WITHOUT_POP} items, and there are {}",
            self.items.len()
        );
        Ok(())
    }
}
