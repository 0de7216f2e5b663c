//! The tree with one level for each item: take it, or leave it.

use std::array;
use std::sync::Arc;

use serde_json::Value;

use super::{Chosen, Items, ListStyle};
use crate::player::{Account, Code, Space};
use crate::problems::Method;
use crate::scene::{Ground, Mark, Strip, Window};
use crate::search::Event;
use crate::text::capitalised;

/// One branch, with the figures of the `node` that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Decision<N = ()> {
    pub(crate) item: usize,
    pub(crate) take: bool,
    pub(crate) node: N,
}

pub(crate) type TakeThenLeave<N = ()> = array::IntoIter<Decision<N>, 2>;

impl<N> Decision<N> {
    /// The two branches for an item. `node` is told whether it is taken.
    #[inline]
    pub(crate) fn both(item: usize, node: impl Fn(bool) -> N) -> TakeThenLeave<N> {
        [true, false].map(|take| Self { item, take, node: node(take) }).into_iter()
    }

    /// Such as "taking 5".
    pub(crate) fn phrase(&self, item: &str) -> String {
        format!("{} {item}", if self.take { "taking" } else { "leaving" })
    }

    pub(crate) fn json(&self, item: impl Into<Value>) -> Value {
        [if self.take { "take" } else { "leave" }.into(), item.into()].into()
    }
}

/// The decisions so far.
#[derive(Clone)]
pub(crate) struct Decisions {
    pub(crate) items: Arc<Items>,
    pub(crate) chosen: Chosen,
    /// The first item that is neither taken nor left.
    pub(crate) next: usize,
    /// One bit for each item.
    taken: u64,
    pub(crate) method: Method,
}

impl Decisions {
    pub(crate) fn new(items: Arc<Items>, style: ListStyle, method: Method) -> Self {
        let chosen = Chosen::new(items.names.clone(), style, method);
        Self { items, chosen, next: 0, taken: 0, method }
    }

    #[inline]
    pub(crate) fn make<N>(&mut self, Decision { item, take, .. }: Decision<N>) {
        self.next = item + 1;
        if take {
            self.taken |= 1 << item;
            self.chosen.push(item);
        }
    }

    #[inline]
    pub(crate) fn undo<N>(&mut self, Decision { item, take, .. }: Decision<N>) {
        self.next = item;
        self.taken &= !(1 << item);
        match take {
            true if self.method.skips_undo() => self.chosen.leave_behind(),
            true => self.chosen.pop(),
            false => {}
        }
    }

    #[inline]
    pub(crate) fn has_taken(&self, item: usize) -> bool {
        self.taken >> item & 1 == 1
    }

    #[inline]
    pub(crate) fn are_all_made(&self) -> bool {
        self.next == self.items.len()
    }
}

impl Decisions {
    /// The items, each with what has been decided about it, and the list of those taken.
    pub(crate) fn strips<N: Copy>(
        &self,
        [input, list]: [&str; 2],
        last: Option<Event<Decision<N>>>,
        window: Window,
    ) -> Vec<Strip> {
        let passing = last.and_then(Event::choice);
        // Leaving an item does nothing to the list.
        let of_list = last.filter(|_| passing.is_none_or(|decision| decision.take));
        let of_list = of_list.map(|event| event.map(|decision| decision.item));
        let focus = passing.map_or(self.next, |decision| decision.item);
        let mut items = self.chosen.items_around(focus, input, of_list, window);
        items.places = self.items.places.clone();
        for (item, cell) in &mut items.cells {
            let note = match last {
                Some(Event::Prune(refused)) if refused.item == *item && refused.take => "✗ in",
                Some(Event::Prune(refused)) if refused.item == *item => {
                    cell.mark = Mark::Culprit;
                    "✗out"
                }
                _ if *item >= self.next => "    ",
                _ if self.has_taken(*item) => "in",
                _ => {
                    cell.ground = Ground::Shaded;
                    "out"
                }
            };
            cell.note = Some(note.into());
        }
        let stays = self.method.skips_undo() && matches!(last, Some(Event::Backtrack(_)));
        let outsider = super::outsider(of_list, self.next).filter(|_| !stays);
        let outsider = outsider.map(|item| &*self.items.names[item]);
        vec![items, self.chosen.strip(list.into(), of_list, outsider, None, window)]
    }

    /// Why this item cannot be decided now, unless it is the next.
    pub(crate) fn out_of_turn<C>(&self, item: usize) -> Option<Account<C>> {
        let state = match item {
            _ if item > self.next => "has to wait: each level of the tree decides one item",
            _ if item == self.next => return None,
            _ if self.has_taken(item) => "is already taken",
            _ => "is already left out",
        };
        Some(Account::new(format!("{} {state}.", capitalised(&self.level(item)))))
    }

    pub(crate) fn level(&self, item: usize) -> String {
        format!("item {}", self.items.number(self.items.place(item)))
    }

    pub(crate) fn space(&self) -> Space {
        Space::Assignments { values: 2, variables: self.items.len() - self.next }
    }

    pub(crate) fn skipped(&self) -> Option<String> {
        match self.items.len() - self.next - 1 {
            0 => None,
            1 => Some("ways to decide the last item".into()),
            items => Some(format!("ways to decide the other {items} items")),
        }
    }

    /// The listing with its calls, `i` and `take`.
    pub(crate) fn with_locals<N: Copy>(
        &self,
        mut code: Code,
        last: Option<Event<Decision<N>>>,
    ) -> Code {
        let (decision, first) =
            (last.and_then(Event::choice), code.notation(self.items.notation).first());
        code.calls = (0..=self.items.len()).map(|i| format!("solve({})", first + i)).collect();
        code.local("i", first + decision.map_or(self.next, |decision| decision.item), false)
            .local_if("take", decision.map(|decision| decision.take))
    }
}
