//! Replaying a journal that was written under other rules. The town may go another way, but what players were told of
//! their activities stands: each settlement is dictated from the journal, and the dice are kept out of it.

use fateloom::input::{Abandon, AwaitRulings, Give, SettleVenture};
use fateloom::{Input, World};

use crate::ears::Ears;
use crate::host::Level;
use crate::records::{self, Activity};
use crate::store::Stored;
use crate::turn::{Entry, Turn};

pub fn replay(turn: &mut Turn, journal: Vec<Entry>, reached: f64) -> Stored {
    let (count, mut refused) = (journal.len(), 0);
    attempt(&mut turn.served.world, AwaitRulings::new(true));
    for entry in journal {
        pass_unheard(&mut turn.served.world, entry.minute)?;
        let Err(mistake) = turn.served.world.apply(insisted(entry.input.clone())) else { continue };
        if let (Input::SettleVenture(ruling), Some(id)) = (&entry.input, entry.settles) {
            pay_out(turn, id, ruling)?;
        } else {
            refused += 1;
            turn.host.log(
                Level::Warning,
                &format!("the new rules refuse an input of minute {}: {mistake}", entry.minute),
            );
        }
    }
    pass_unheard(&mut turn.served.world, reached)?;
    turn.served.resume_terms();
    records::reconcile(turn)?;
    attempt(&mut turn.served.world, AwaitRulings::new(false));
    // Anything overdue settles here, for the first time.
    turn.run_to(reached)?;

    let version = env!("CARGO_PKG_VERSION");
    let replayed =
        format!("replayed {count} journal entries with their stored outcomes, and {refused} were refused");
    turn.host.log(Level::Warning, &format!("upgraded to the rules of Fateloom {version}: {replayed}"));
    turn.snapshot()?;
    turn.finish()
}

fn pass_unheard(world: &mut World, minute: f64) -> Stored {
    Ears::new(&[]).next_step(world, minute).map(drop)
}

/// For an input whose refusal leaves nothing more to try.
fn attempt(world: &mut World, input: impl Into<Input>) {
    world.apply(input).ok();
}

/// A venture that was admitted stays so, wherever its people have walked to and whatever it now takes.
fn insisted(mut input: Input) -> Input {
    match &mut input {
        Input::Undertake(it) => it.regardless = true,
        Input::Muster(it) => it.regardless = true,
        Input::JoinParty(it) => it.regardless = true,
        _ => {}
    }
    input
}

/// Hands over what a settlement brought, when the world has no venture to settle with it.
fn pay_out(turn: &mut Turn, id: u64, ruling: &SettleVenture) -> Stored {
    let Some(Activity { members, outcome: Some(outcome), activity_ref_id, .. }) = records::read(turn, id)?
    else {
        return Ok(());
    };
    for (index, member) in members.iter().enumerate() {
        let payment = turn.served.payment(&member.id, outcome.money / members.len() as f64);
        let world = &mut turn.served.world;
        if records::run_of(world, &member.id).is_some_and(|run| run.reference == activity_ref_id) {
            attempt(world, Abandon::new(&member.id));
        }
        attempt(world, payment);
        for (item, count) in ruling.items.iter().filter(|_| !outcome.delivered) {
            // As the engine shares them: whole, with the odd ones to the first members.
            attempt(
                world,
                Give::new(
                    &member.id,
                    item,
                    ((count.0 - index as f64) / members.len() as f64).ceil().max(0.0),
                ),
            );
        }
    }
    Ok(())
}
