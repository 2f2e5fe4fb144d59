use fateloom_model::defs::Goal;
use fateloom_model::id::{DistrictId, Id, PlaceId, TagId};
use fateloom_model::map::{Exit, Layout, Link, Place, Reach, Routes, Stop};
use fateloom_model::time::Span;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const PLACES: usize = 70;
const REACH: Reach = Reach { nearest: 3, obstacles: true };

fn layout(links: &[(usize, usize, i64)], tagged: impl Fn(usize) -> bool) -> Layout {
    let place = |index| Place {
        tags: if tagged(index) { vec![TagId::SLEEP] } else { vec![] },
        ..Place::named(&"place".into())
    };
    let link = |&(from, to, length): &(usize, usize, i64)| {
        (
            Exit::between(PlaceId::new(from), PlaceId::new(to)),
            Link { length: Span(length), ..Link::default() },
        )
    };
    Layout { places: (0..PLACES).map(place).collect(), links: links.iter().map(link).collect() }
}

fn floyd_warshall(layout: &Layout) -> Vec<Vec<Option<i64>>> {
    let mut best = vec![vec![None; PLACES]; PLACES];
    layout
        .links
        .iter()
        .for_each(|(exit, link)| best[exit.from.index()][exit.to.index()] = Some(link.length.0));
    (0..PLACES).for_each(|place| best[place][place] = Some(0));
    for via in 0..PLACES {
        for (from, to) in (0..PLACES).flat_map(|from| (0..PLACES).map(move |to| (from, to))) {
            let through = best[from][via].zip(best[via][to]).map(|(a, b)| a + b);
            best[from][to] = [best[from][to], through].into_iter().flatten().min();
        }
    }
    best
}

fn nearest(routes: &Routes, from: usize) -> Vec<(i64, usize)> {
    let mut found = Vec::new();
    let goal = Goal::Tag(TagId::SLEEP);
    routes.nearest(PlaceId::new(from), goal, &mut found);
    found.iter().map(|stop| (stop.travel().0, stop.place.index())).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn agrees_with_floyd_warshall(links in prop::collection::vec((0..PLACES, 0..PLACES, 0..6i64), 0..250)) {
        let layout = layout(&links, |place| place % 7 == 0);
        let routes = Routes::new(&layout, REACH, [Goal::Tag(TagId::SLEEP)]);
        for (from, best) in floyd_warshall(&layout).iter().enumerate() {
            for (to, best) in best.iter().enumerate() {
                prop_assert_eq!(routes.stop(PlaceId::new(from), PlaceId::new(to)).map(Stop::travel), best.map(Span));
            }
            let mut tagged: Vec<_> = (0..PLACES).step_by(7).filter_map(|to| Some((best[to]?, to))).collect();
            tagged.sort();
            tagged.truncate(3);
            prop_assert_eq!(nearest(&routes, from), tagged);
        }
    }

    #[test]
    fn a_way_with_tolls_is_as_short_as_with_longer_and_fewer_links(
        links in prop::collection::vec((0..PLACES, 0..PLACES, 0..6i64), 0..250), rarity in 2..6i64,
    ) {
        let mut layout = layout(&links, |_| false);
        layout.links.values_mut().for_each(|link| link.hidden = link.length.0 % rarity == 0);
        let toll = |exit: Exit| (exit.from < exit.to).then_some(Span(3));
        let mut plain = layout.clone();
        plain.links.retain(|exit, link| !link.hidden || toll(*exit).is_some());
        plain.links.values_mut().for_each(|link| link.length.0 += 3 * i64::from(link.hidden));

        let routes = Routes::new(&layout, REACH, []);
        for (from, best) in floyd_warshall(&plain).iter().enumerate().step_by(9) {
            for (to, best) in best.iter().enumerate() {
                let way = routes.way(PlaceId::new(from), PlaceId::new(to), toll);
                prop_assert_eq!(way.map(|way| way.exits.iter().map(|exit| plain.links[exit].length.0).sum()), *best);
            }
        }
    }
}

#[test]
fn a_search_leaves_the_district_only_if_it_must() {
    let mut layout = layout(&[(0, 1, 9), (0, 2, 1), (3, 2, 4)], |place| place == 1 || place == 2);
    for (place, district) in [(0, 0), (1, 0), (2, 1), (3, 2)] {
        layout.places[PlaceId::new(place)].district = Some(DistrictId::new(district));
    }
    let routes = Routes::new(&layout, REACH, [Goal::Tag(TagId::SLEEP)]);
    assert_eq!(nearest(&routes, 0), [(9, 1)]);
    assert_eq!(nearest(&routes, 3), [(4, 2)]);
}
