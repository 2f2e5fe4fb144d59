//! What `show --economy` says of a world's money and goods.

use fateloom::view::{LedgerView, ProductionView, StockView};
use fateloom::{Name, World};
use serde::Serialize;

use crate::page::Column::{Left, Right};
use crate::page::Page;
use crate::people::{name, place_name};
use crate::words::number;

/// How many payments are shown as text.
const LATEST: usize = 10;

#[derive(Serialize)]
pub struct Books {
    ledger: LedgerView,
    production: ProductionView,
}

impl Books {
    pub fn of(world: &World) -> Self {
        Self { ledger: world.ledger(), production: world.production() }
    }

    pub fn write(&self, page: &mut Page, world: &World) {
        let Self { ledger, production } = self;
        page.heading(format!("{}, {}", world.pack().title(), world.date(world.minute())));
        page.line(format!("People and households hold {} in all.", number(ledger.held)));

        if !production.stocks.is_empty() {
            page.heading("Goods, with yesterday's figures");
            let columns = [
                Left("place"),
                Left("good"),
                Right("stock"),
                Right("made"),
                Right("used"),
                Right("days left"),
            ];
            page.table(columns, production.stocks.iter().map(|stock| row(world, stock)));
        }
        let bottlenecks = production.chains.iter().flat_map(|chain| {
            chain.bottlenecks.iter().map(|pair| {
                let [plentiful, short] = pair.each_ref().map(|item| world.item_label(item));
                (&chain.label, format!("plenty of {plentiful}, but little {short}"))
            })
        });
        page.section("Bottlenecks", bottlenecks);

        let party = |id: &Option<Name>| id.as_ref().map_or("the world".to_owned(), |id| name(world, id));
        let latest = ledger.payments.iter().skip(ledger.payments.len().saturating_sub(LATEST)).map(|paid| {
            let (from, amount, to) = (party(&paid.from), number(paid.amount), party(&paid.to));
            (world.date(paid.minute), format!("{amount} from {from} to {to} ({})", paid.why))
        });
        page.section("Latest payments", latest);
    }
}

fn row(world: &World, stock: &StockView) -> [String; 6] {
    [
        stock.place.as_ref().map(|place| place_name(world, place)).unwrap_or_default(),
        world.item_label(&stock.item),
        number(stock.stock),
        number(stock.made),
        number(stock.used),
        stock.days_left.map(number).unwrap_or_default(),
    ]
}
