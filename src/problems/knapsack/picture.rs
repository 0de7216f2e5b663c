//! The items, the sack, its weight against the capacity, and its bound against the best so far.

use super::explain::in_tenths;
use super::rules::{Knapsack, Sack};
use crate::problems::shared::chosen::Decision;
use crate::scene::{Gauge, Mark, Reading, Strip, Window};
use crate::search::Event;

impl Knapsack {
    pub(super) fn strips(&self, last: Option<Event<Decision<Sack>>>, window: Window) -> Vec<Strip> {
        let mut strips = self.so_far.strips(["Items, as value/weight", "Sack"], last, window);
        let refused = match last {
            Some(Event::Prune(one)) if one.item == self.so_far.next => Some(one.node),
            _ => None,
        };
        let overweight = refused.filter(|sack| sack.weight > self.capacity);
        let hopeless = refused.filter(|_| overweight.is_none());
        let mark = |cause: Option<Sack>| match last {
            Some(Event::Solution) => Mark::Solved,
            _ if cause.is_some() => Mark::Refused,
            _ => Mark::None,
        };
        let weight = Gauge {
            held: Reading::new("weight", self.weight),
            reach: overweight.map(|sack| Reading::new("with it", sack.weight)),
            limit: Some(Reading::new("capacity", self.capacity)),
            full: 1.25 * self.capacity as f64,
            mark: mark(overweight),
        };
        let bound = hopeless.unwrap_or(self.sack(self.weight, self.value, self.so_far.next)).bound;
        let bound =
            Reading { words: format!("bound {}", in_tenths(bound)), amount: bound as f64 / 10.0 };
        let value = Gauge {
            held: Reading::new("value", self.value),
            reach: self.has_bound().then_some(bound),
            limit: self.best.map(|best| Reading::new("best", best)),
            full: self.sack(0, 0, 0).bound as f64 / 10.0,
            mark: mark(hopeless),
        };
        strips.extend([weight.into(), value.into()]);
        strips
    }
}
