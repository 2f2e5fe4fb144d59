//! What the bundled town costs to run, save, load, rewind and question.

#![allow(missing_docs, reason = "criterion's macros make undocumented functions")]

use criterion::{BatchSize, BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use fateloom::{Pack, Reload, Setup, World};

const DAY: f64 = 1440.0;

/// Two days in, when habits have formed and history is full.
fn settled(people: u32) -> World {
    let mut world = World::new(&Pack::bundled("town").unwrap(), Setup::default().people(people)).unwrap();
    world.advance(2.0 * DAY, &mut ()).unwrap();
    world
}

fn a_day(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("a day");
    for people in [100, 1_000, 10_000] {
        let world = settled(people);
        group.sample_size(10).throughput(Throughput::Elements(people.into()));
        group.bench_function(BenchmarkId::from_parameter(people), |bencher| {
            bencher.iter_batched_ref(
                || world.clone(),
                |world| world.advance(DAY, &mut ()),
                BatchSize::PerIteration,
            );
        });
    }
}

fn history(criterion: &mut Criterion) {
    let world = settled(1_000);
    let (save, someone) = (world.save(), world.people()[0].id.clone());
    let mut group = criterion.benchmark_group("1000 people");
    group.sample_size(10);
    group.bench_function("hash", |bencher| bencher.iter(|| world.hash()));
    group.bench_function("save", |bencher| bencher.iter(|| world.save()));
    group.bench_function("load", |bencher| bencher.iter(|| World::load(&save, Reload::default())));
    group.bench_function("why", |bencher| bencher.iter(|| world.why(&someone)));
    group.bench_function("back 7 hours", |bencher| {
        let back = |world: &mut World| world.seek(world.minute() - 420.0, &mut ());
        bencher.iter_batched_ref(|| world.clone(), back, BatchSize::PerIteration);
    });
}

criterion_group!(benches, a_day, history);
criterion_main!(benches);
