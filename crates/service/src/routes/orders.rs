//! The board.

use fateloom::Name;
use fateloom::activities::{OrderStatus, OrderView};
use fateloom::input::{CancelOrder, PostOrder};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::shapes::{Nothing, Numbered};
use crate::clock::Millis;
use crate::turn::Turn;
use crate::wire::{Code, Outcome};

/// It needs a `venture`, a `skill` or both.
#[derive(Deserialize, JsonSchema)]
pub struct NewOrder {
    /// The venture that fills it. Default: the first that goes by `skill`.
    venture: Option<Name>,
    /// The skill that it calls for.
    skill: Option<Name>,
    /// What filling it pays. Default: 0.
    reward: Option<f64>,
    /// The game minutes for which it stays open.
    minutes: f64,
}

/// The board.
#[derive(Serialize, JsonSchema)]
pub struct OrderList {
    /// Oldest first.
    orders: Vec<BoardOrder>,
}

/// An order on the board.
#[derive(Serialize, JsonSchema)]
pub struct BoardOrder {
    /// Its number.
    id: u64,
    /// The type of the activity that fills it.
    activity_type: Name,
    /// What to start that activity with.
    activity_ref_id: Name,
    /// That activity, as it would stand after "is".
    label: String,
    /// The skill that it calls for.
    skill: Option<Name>,
    /// Who posted it, and gets the goods. None for the world.
    poster: Option<Name>,
    /// What filling it pays.
    reward: f64,
    /// The game minute when it expires.
    deadline: f64,
    /// The same in Unix milliseconds. None while the world stands still.
    deadline_ms: Option<Millis>,
    /// Where it stands.
    status: OrderStatus,
}

pub fn list(turn: &mut Turn, _: Nothing) -> Outcome<OrderList> {
    Ok(OrderList { orders: turn.world().board().into_iter().map(|order| shown(turn, order)).collect() })
}

pub fn post(turn: &mut Turn, NewOrder { venture, skill, reward, minutes }: NewOrder) -> Outcome<BoardOrder> {
    let (board, most) = (turn.world().board(), turn.served.terms.orders);
    let own = board.iter().filter(|order| order.status.is_live() && order.poster == turn.caller);
    if turn.caller.is_some() && own.count() >= most {
        return Err(Code::LimitReached.because(format!("a character has at most {most} orders on the board")));
    }
    let longest = turn.served.terms.order_minutes;
    if turn.caller.is_some() && minutes > longest {
        return Err(
            Code::InvalidRequest.because(format!("minutes: expected at most {longest}, found {minutes}"))
        );
    }
    let mut order = PostOrder::new(minutes);
    (order.venture, order.skill, order.poster) = (venture, skill, turn.caller.clone());
    order.reward = reward.map(Into::into);
    turn.apply(order)?;
    let posted =
        turn.world().board().pop().ok_or_else(|| crate::Fault::Bug("an order went missing".into()))?;
    Ok(shown(turn, posted))
}

pub fn cancel(turn: &mut Turn, Numbered { id }: Numbered) -> Outcome<Nothing> {
    let order = turn.world().board().into_iter().find(|order| order.number == id);
    let order = order.ok_or_else(|| Code::ActivityNotFound.because("there is no such order on the board"))?;
    if turn.caller.is_some() && order.poster != turn.caller {
        return Err(Code::CharacterMismatch.because("that order is another's"));
    }
    turn.apply(CancelOrder::new(id as u32)).map(|()| Nothing {})
}

fn shown(turn: &Turn, order: OrderView) -> BoardOrder {
    BoardOrder {
        id: order.number,
        activity_type: turn.served.terms.ventures.get(&order.venture).cloned().unwrap_or_default(),
        activity_ref_id: order.reference,
        label: turn.world().venture_label(&order.venture),
        skill: order.skill,
        poster: order.poster,
        reward: order.reward,
        deadline: order.deadline,
        deadline_ms: turn.served.clock.time_of(order.deadline),
        status: order.status,
    }
}
