//! The command line of `subsets`, and the puzzle that it names.

use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::Args;

use super::Subsets;
use super::binary::BinarySubsets;
use crate::input::{Note, Notes};
use crate::player::{Player, watch};
use crate::problems::shared::chosen::{Decisions, Items, ListStyle, items_or};
use crate::problems::{Asks, Bug, Facts, Form, Format, Method, Puzzle, naming_defaults};
use crate::text::{Notation, counted, letters, quoted};

const EXAMPLE_ITEMS: &str = "A,B,B,C";
/// A list that is never popped ends up with one entry for every subset.
const MOST_ITEMS_WITHOUT_POP: usize = 18;

pub(crate) const FACTS: Facts = Facts {
    bugs: &[Bug::SkipUndo, Bug::SharedSolution],
    asks: Asks::All,
    has_languages: true,
    ..Facts::named("subsets")
};

#[derive(Args, Clone, Debug, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
pub(crate) struct SubsetsArgs {
    /// Up to 64, separated by spaces or commas
    #[arg(allow_negative_numbers = true)]
    items: Vec<String>,
    /// Search the tree with one level for each item: take it, then leave it
    #[arg(long)]
    binary: bool,
}

impl SubsetsArgs {
    pub(crate) fn fields(&mut self, form: &mut Form) {
        let example = self.example();
        form.words("items", &mut self.items, example);
        form.flag("--binary", &mut self.binary);
    }

    /// A class's first take-or-leave tree is a full one.
    fn example(&self) -> &'static str {
        if self.binary { "A,B,C" } else { EXAMPLE_ITEMS }
    }

    pub(crate) fn load(&self, notation: Notation, notes: &mut Notes) -> Result<SubsetsPuzzle> {
        let items = items_or(&self.items, self.example())?;
        // `permutations` takes one word for its letters, so that may be expected here too.
        if let [word] = &items[..]
            && letters(word).nth(1).is_some()
        {
            let text = format!(
                "took {} for one item; if it is several, put spaces between them",
                quoted(word)
            );
            notes.push(Note { text, ..Note::default() });
        }
        let items = Items::grouped(items)?;
        let start = Subsets::new(Items { notation, ..items }.into(), Method::PLAIN);
        Ok(SubsetsPuzzle { start, is_binary: self.binary })
    }
}

/// Both trees have the same answers, so one start serves to count and to check them.
pub(crate) struct SubsetsPuzzle {
    pub(crate) start: Subsets,
    is_binary: bool,
}

impl Puzzle for SubsetsPuzzle {
    fn rules_for_paper(&self, _: Method) -> Option<String> {
        Some(self.start.items.rule_for_twins().into())
    }

    fn title(&self) -> String {
        format!("Subsets of {}", counted(self.start.items.len() as u64, "item"))
    }

    fn search(self: Arc<Self>, method: Method) -> Box<dyn Player> {
        let items = self.start.items.clone();
        if self.is_binary {
            watch(BinarySubsets { so_far: Decisions::new(items, ListStyle::Set, method) })
        } else {
            watch(Subsets::new(items, method))
        }
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        ListStyle::Set.format_answer(&self.start.items.texts(answer), format)
    }

    fn admit(&self, method: Method) -> Result<()> {
        ensure!(
            !method.skips_undo() || self.start.items.len() <= MOST_ITEMS_WITHOUT_POP,
            "with --bug skip-undo the list doubles with every item, so the limit is \
             {MOST_ITEMS_WITHOUT_POP} items, and there are {}",
            self.start.items.len()
        );
        Ok(())
    }
}
