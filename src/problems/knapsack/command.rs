//! The command line of `knapsack`, and the puzzle that it names.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::{Item, Knapsack};
use crate::player::{Player, watch};
use crate::problems::shared::chosen::{Decisions, Items, ListStyle, numbers_within};
use crate::problems::{Asks, Facts, Form, Format, Incomplete, Method, Puzzle, naming_defaults};
use crate::text::{Notation, counted, whole_number};

/// Taking whatever fits, in order, is not the best here.
const EXAMPLE_WEIGHTS: &str = "2,5,4,6";
const EXAMPLE_VALUES: &str = "16,35,26,33";
const EXAMPLE_CAPACITY: u64 = 9;
/// Of one weight or value. Their sums then fit 64 bits, even in tenths.
const LARGEST: u64 = 1_000_000_000_000;

pub(crate) const FACTS: Facts = Facts {
    asks: Asks::Best,
    methods_to_compare: &[Method { no_bound: true, ..Method::PLAIN }, Method::PLAIN],
    ..Facts::named("knapsack")
};

#[derive(Args, Clone, Debug, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
pub(crate) struct KnapsackArgs {
    /// The weight of each item: up to 64 positive whole numbers
    #[arg(long, value_name = "W,W,...", allow_hyphen_values = true)]
    weights: Option<String>,
    /// The value of each item, in the same order
    #[arg(long, value_name = "V,V,...", allow_hyphen_values = true)]
    values: Option<String>,
    /// The weight that the sack holds
    #[arg(long, value_name = "C", value_parser = whole_number, allow_negative_numbers = true)]
    capacity: Option<u64>,
}

impl KnapsackArgs {
    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.value("--weights", &mut self.weights, EXAMPLE_WEIGHTS, str::parse);
        form.value("--values", &mut self.values, EXAMPLE_VALUES, str::parse);
        form.value("--capacity", &mut self.capacity, EXAMPLE_CAPACITY, whole_number);
    }

    pub(crate) fn load(&self, notation: Notation) -> Result<Knapsack> {
        let (weights, values, capacity) = match (self.weights.as_deref(), self.values.as_deref()) {
            (None, None) => {
                (EXAMPLE_WEIGHTS, EXAMPLE_VALUES, self.capacity.unwrap_or(EXAMPLE_CAPACITY))
            }
            (weights, values) => (
                weights.context(Incomplete("say what each item weighs, with --weights W,W,..."))?,
                values.context(Incomplete("say what each item is worth, with --values V,V,..."))?,
                self.capacity.context(Incomplete("say what the sack holds, with --capacity C"))?,
            ),
        };
        let weights = numbers_within(&[weights.into()], 1..=LARGEST).context("--weights")?;
        let values = numbers_within(&[values.into()], 0..=LARGEST).context("--values")?;
        ensure!(
            weights.len() == values.len(),
            "found {} and {}, but each item needs one of each",
            counted(weights.len() as u64, "weight"),
            counted(values.len() as u64, "value")
        );
        let items = weights.into_iter().zip(values).map(|(weight, value)| Item { weight, value });
        Knapsack::new(items.collect(), capacity, notation)
    }
}

impl Knapsack {
    fn new(typed: Vec<Item>, capacity: u64, notation: Notation) -> Result<Self> {
        let mut places = Vec::from_iter(0..typed.len());
        let worth = |one: usize, other: usize| {
            u128::from(typed[one].value) * u128::from(typed[other].weight)
        };
        places.sort_by(|&one, &other| worth(other, one).cmp(&worth(one, other)));
        let items: Arc<[Item]> = places.iter().map(|&place| typed[place]).collect();
        let names = items.iter().map(|item| format!("{}/{}", item.value, item.weight)).collect();
        let names = Items { notation, places: Some(places.into()), ..Items::new(names)? };
        let so_far = Decisions::new(names.into(), ListStyle::Set, Method::PLAIN);
        Ok(Self { items, capacity, so_far, weight: 0, value: 0, best: None })
    }

    /// The place in the input of the item that this level decides.
    pub(crate) fn place_of(&self, level: usize) -> usize {
        self.so_far.items.place(level)
    }

    /// The items at these places in the input, as one.
    pub(crate) fn totals<'a>(&self, places: impl IntoIterator<Item = &'a usize>) -> Item {
        let typed = self.typed_items();
        places.into_iter().fold(Item { weight: 0, value: 0 }, |sum, &place| Item {
            weight: sum.weight + typed[place].weight,
            value: sum.value + typed[place].value,
        })
    }

    /// In the order of the input.
    pub(crate) fn typed_items(&self) -> Vec<Item> {
        let mut typed = self.items.to_vec();
        (0..typed.len()).for_each(|item| typed[self.place_of(item)] = self.items[item]);
        typed
    }
}

impl Puzzle for Knapsack {
    fn rules_for_paper(&self, method: Method) -> Option<String> {
        let pruned = if method.no_bound {
            "Only a sack that is too heavy is pruned."
        } else {
            "The bound fills the sack with the next items, and with a fraction of the first that does not fit. \
             A sack is pruned if it is too heavy, or if its bound is no more than the best so far."
        };
        Some(format!(
            "{pruned} Once every item is decided, a sack is a solution if it beats the best so far."
        ))
    }

    fn title(&self) -> String {
        format!("Knapsack of {}", counted(self.items.len() as u64, "item"))
    }

    fn search(self: Arc<Self>, method: Method) -> Box<dyn Player> {
        let mut start = Arc::unwrap_or_clone(self);
        start.so_far.method = method;
        watch(start)
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        let Item { weight, value } = self.totals(answer);
        match format {
            Format::Json => {
                let items = serde_json::Value::from(answer);
                format!(r#"{{"items":{items},"weight":{weight},"value":{value}}}"#)
            }
            Format::Board | Format::Grid | Format::Line => {
                let items =
                    Vec::from_iter(answer.iter().map(|&place| self.so_far.items.number(place)));
                format!("items {items:?}, weight {weight}, value {value}")
            }
        }
    }
}
