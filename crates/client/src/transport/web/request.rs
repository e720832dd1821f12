use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortController, RequestInit, js_sys};

use super::describe;
use crate::transport::{REQUEST_TIMEOUT, Request, Response};

pub(crate) fn fetch(
    request: Request,
    then: impl FnOnce(Result<Response, String>) + Send + 'static,
) {
    spawn_local(async move { then(run(request).await.map_err(describe)) });
}

async fn run(request: Request) -> Result<Response, JsValue> {
    let abort = AbortController::new()?;
    let init = RequestInit::new();
    init.set_method(request.method.as_str());
    init.set_signal(Some(&abort.signal()));
    if let Some(body) = request.body {
        init.set_body(&body.into());
    }
    let outgoing = web_sys::Request::new_with_str_and_init(&request.url, &init)?;
    for (name, value) in request.headers {
        outgoing.headers().set(name, &value)?;
    }
    let _timeout = Timeout::new(REQUEST_TIMEOUT.as_millis() as u32, move || abort.abort());
    let window = web_sys::window().ok_or_else(|| js_sys::Error::new("there is no window"))?;
    let response: web_sys::Response =
        JsFuture::from(window.fetch_with_request(&outgoing)).await?.dyn_into()?;
    let body = JsFuture::from(response.text()?).await?.as_string().unwrap_or_default();
    Ok(Response { status: response.status(), body })
}
