//! Predicts what each drain will do.

pub mod options;
