//! The browser's `fetch` and `WebSocket`. Their objects stay in local tasks, so handles are `Send`.

mod driver;
mod request;

pub(crate) use driver::Driver;
pub(crate) use request::fetch;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys;

fn describe(error: JsValue) -> String {
    error.dyn_ref::<js_sys::Error>().map_or("no reason given".into(), |e| e.message().into())
}
