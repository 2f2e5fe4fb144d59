//! The online service, for a Durable Object. `bindgen` takes all of this out of the browser's module.

use fateloom_service::{AdminKey, Cell, Fault, Host, Level, Reply, Request, Service, Template};
use js_sys::{Array, ArrayBuffer, Uint8Array};
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    /// `web/worker/src/host.ts` implements it.
    pub type ObjectHost;

    #[wasm_bindgen(method, catch)]
    fn sql(this: &ObjectHost, statement: &str, values: Array) -> Result<Array, JsValue>;

    #[wasm_bindgen(method)]
    fn random(this: &ObjectHost, bytes: &mut [u8]);

    #[wasm_bindgen(method)]
    fn log(this: &ObjectHost, is_warning: bool, message: &str);
}

#[wasm_bindgen]
pub struct RawService {
    service: Service,
    host: ObjectHost,
}

/// A reply. If it has a `fault`, the transaction must be rolled back.
#[wasm_bindgen(getter_with_clone)]
pub struct RawServiceReply {
    pub status: u16,
    pub is_file: bool,
    pub retry_after: Option<f64>,
    pub fault: Option<String>,
    body: Vec<u8>,
}

#[wasm_bindgen]
impl RawService {
    #[wasm_bindgen(constructor)]
    pub fn new(host: ObjectHost, admin_key: &str) -> Result<Self, String> {
        Ok(Self { service: Service::new(AdminKey::new(admin_key)?, Template::default()), host })
    }

    #[allow(clippy::too_many_arguments, reason = "they are the fields of a request")]
    pub fn handle(
        &mut self,
        now: f64,
        method: String,
        target: String,
        bearer: Option<String>,
        key: Option<String>,
        body: Vec<u8>,
        is_for_socket: bool,
    ) -> RawServiceReply {
        let request = Request { method, target, bearer, key, body, is_for_socket };
        let (reply, fault) = match self.service.handle(&mut self.host, now as u64, &request) {
            Ok(reply) => (reply, None),
            Err(fault) => (Reply::from(&fault), Some(fault.to_string())),
        };
        let Reply { status, body, is_file, retry_after, .. } = reply;
        RawServiceReply {
            status,
            is_file,
            retry_after: retry_after.map(|seconds| seconds as f64),
            fault,
            body,
        }
    }

    pub fn wake(&mut self, now: f64) -> Result<(), String> {
        self.service.wake(&mut self.host, now as u64).map_err(|fault| fault.to_string())
    }

    pub fn rest(&self) -> Option<f64> {
        self.service.rest().map(|rest| rest as f64)
    }

    pub fn take_news(&mut self) -> Vec<String> {
        self.service.take_news().iter().map(ToString::to_string).collect()
    }
}

#[wasm_bindgen]
impl RawServiceReply {
    /// This frees the reply.
    pub fn into_body(self) -> Vec<u8> {
        self.body
    }
}

impl Host for ObjectHost {
    fn sql(&mut self, statement: &str, values: &[Cell]) -> Result<Vec<Vec<Cell>>, Fault> {
        let rows =
            ObjectHost::sql(self, statement, values.iter().map(written).collect()).map_err(|thrown| {
                let message = thrown
                    .dyn_into()
                    .map(|error: js_sys::Error| String::from(error.message()))
                    .unwrap_or_default();
                if message.contains("SQLITE_FULL") { Fault::Full } else { Fault::Storage(message) }
            })?;
        Ok(rows.iter().map(|row| row.unchecked_into::<Array>().iter().map(read).collect()).collect())
    }

    fn random(&mut self, bytes: &mut [u8]) {
        ObjectHost::random(self, bytes);
    }

    fn log(&mut self, level: Level, message: &str) {
        ObjectHost::log(self, level == Level::Warning, message);
    }
}

fn written(cell: &Cell) -> JsValue {
    match cell {
        Cell::Null => JsValue::NULL,
        Cell::Number(number) => (*number).into(),
        Cell::Text(text) => text.into(),
        Cell::Blob(bytes) => Uint8Array::from(&bytes[..]).buffer().into(),
    }
}

fn read(value: JsValue) -> Cell {
    let blob = || value.dyn_ref::<ArrayBuffer>().map(|buffer| Cell::Blob(Uint8Array::new(buffer).to_vec()));
    value
        .as_f64()
        .map(Cell::Number)
        .or_else(|| value.as_string().map(Cell::Text))
        .or_else(blob)
        .unwrap_or(Cell::Null)
}
