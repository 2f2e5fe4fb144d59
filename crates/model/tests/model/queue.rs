use fateloom_model::id::{Id, PersonId};
use fateloom_model::state::{Due, Queue};
use fateloom_model::time::Time;

#[test]
fn pops_by_time_and_then_by_arrival_even_after_a_save() {
    let mut queue = Queue::default();
    for (person, minute) in [90.0, 5.0, 90.0, 5.0, 0.0].into_iter().enumerate() {
        queue.push(Time::from_minutes(minute), Due::Return(PersonId::new(person)));
    }
    let mut queue: Queue = serde_json::from_value(serde_json::to_value(&queue).unwrap()).unwrap();
    queue.push(Time::from_minutes(5.0), Due::Return(PersonId::new(5)));

    let popped: Vec<_> = std::iter::from_fn(|| queue.pop()).map(|(_, due)| due).collect();
    assert_eq!(popped, [4, 1, 3, 5, 0, 2].map(|person| Due::Return(PersonId::new(person))));
}
