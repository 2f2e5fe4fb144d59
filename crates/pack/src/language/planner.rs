//! The terms of `planner`.

use fateloom_model::expr::{Expr, SocialTerm};

use super::lower::Entry;
use super::vocabulary::Type::{self, Truth};

type Term = Entry<(Expr, Type)>;

pub static TERMS: &[Term] = &[
    Term::plain("planning", || (Expr::Social(SocialTerm::Planning(None)), Truth)),
    Term::named("planning.X", |l, x| (Expr::Social(SocialTerm::Planning(Some(l.find(x)))), Truth)),
];
