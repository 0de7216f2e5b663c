//! See backtracking as it happens.
#![allow(dead_code)]

mod input;
mod scene;
