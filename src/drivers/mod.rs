//! What runs a reader's function, in each language: a folder with its driver,
//! what LeetCode imports, and its starter. The judge and the pages share them.

pub mod workbench;
