//! The methods that a race sets against each other.

use crate::problems::{Method, Order, Pick, Strategy};

/// From the least thought to the most: each adds one idea to an earlier one.
pub(crate) fn methods_to_compare() -> Vec<Method> {
    let method = |strategy, pick, order| Method {
        strategy: Some(strategy),
        pick,
        order,
        ..Method::default()
    };
    vec![
        method(Strategy::Brute, None, None),
        method(Strategy::Backtrack, None, None),
        method(Strategy::Forward, None, None),
        method(Strategy::Forward, Some(Pick::Mrv), None),
        method(Strategy::Forward, Some(Pick::Mrv), Some(Order::Lcv)),
        method(Strategy::Arc, None, None),
    ]
}
