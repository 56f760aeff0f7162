//! Finds the functions that a piece of Rust defines, and those that it calls.

use anyhow::{Context, Result};
use syn::visit::{self, Visit};
use syn::{Expr, ExprCall, ImplItemFn, ItemFn, TraitItemFn, Visibility};

/// A function or a method.
pub struct Function {
    pub name: String,
    /// Whether it is any kind of `pub`, or is part of a trait.
    pub public: bool,
}

#[derive(Default)]
struct Finder {
    defined: Vec<Function>,
    called: Vec<String>,
}

/// Each function in `code`, at any depth.
pub fn defined(code: &str) -> Result<Vec<Function>> {
    let file = syn::parse_file(code)
        .context("an included part must be whole items of Rust")?;
    let mut finder = Finder::default();
    finder.visit_file(&file);
    Ok(finder.defined)
}

/// The names that `expression` calls, bare or after `Solution::`.
pub fn called(expression: &str) -> Result<Vec<String>> {
    let mut finder = Finder::default();
    finder.visit_expr(&syn::parse_str(expression)?);
    Ok(finder.called)
}

impl Finder {
    fn define(&mut self, signature: &syn::Signature, public: bool) {
        let name = signature.ident.to_string();
        self.defined.push(Function { name, public });
    }
}

impl Visit<'_> for Finder {
    fn visit_item_fn(&mut self, item: &ItemFn) {
        self.define(&item.sig, !matches!(item.vis, Visibility::Inherited));
        visit::visit_item_fn(self, item);
    }

    fn visit_impl_item_fn(&mut self, item: &ImplItemFn) {
        self.define(&item.sig, !matches!(item.vis, Visibility::Inherited));
        visit::visit_impl_item_fn(self, item);
    }

    fn visit_trait_item_fn(&mut self, item: &TraitItemFn) {
        self.define(&item.sig, true);
        visit::visit_trait_item_fn(self, item);
    }

    fn visit_expr_call(&mut self, call: &ExprCall) {
        if let Expr::Path(callee) = &*call.func {
            let path = callee.path.segments.iter().map(|s| s.ident.to_string());
            let path: Vec<String> = path.filter(|s| s != "Solution").collect();
            self.called.push(path.join("::"));
        }
        visit::visit_expr_call(self, call);
    }
}
