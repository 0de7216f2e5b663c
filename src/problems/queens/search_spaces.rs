//! How many boards there are to look through, as more of the rules are built in.

use num_bigint::BigUint;

pub(crate) fn search_spaces(n: usize) -> Vec<(&'static str, BigUint)> {
    let in_order: BigUint = (n * n - n + 1..=n * n).product();
    let orders: BigUint = (1..=n).product();
    vec![
        ("all placements, in order", in_order.clone()),
        ("all placements", in_order / &orders),
        ("one in each row", BigUint::from(n).pow(n as u32)),
        ("one in each row and column", orders),
    ]
}
