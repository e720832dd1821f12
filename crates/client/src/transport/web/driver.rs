use std::sync::Arc;

use async_channel::{Receiver, Sender};
use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Document, MessageEvent, WebSocket};
use web_time::Instant;

use super::describe;
use crate::{
    ServerAddress,
    link::{Attempt, Command, SharedSession, SocketEvent},
};

/// The task that carries out a link's commands.
pub(crate) struct Driver(Sender<Input>);

enum Input {
    Nudge,
    Socket(Attempt, SocketEvent),
}

impl Driver {
    pub fn start(address: ServerAddress, link: Arc<SharedSession>) -> Self {
        let (sender, inputs) = async_channel::unbounded();
        spawn_local(drive(address.socket_url(), link, sender.clone(), inputs));
        Self(sender)
    }

    /// Says that the link has new commands.
    pub fn nudge(&self) {
        // The task is gone only once the link is closed.
        self.0.try_send(Input::Nudge).ok();
    }
}

async fn drive(
    url: String,
    link: Arc<SharedSession>,
    sender: Sender<Input>,
    inputs: Receiver<Input>,
) {
    let mut socket: Option<Socket> = None;
    let tab = Tab::watch(Driver(sender.clone()));
    loop {
        link.set_hidden(tab.as_ref().is_some_and(|tab| tab.document.hidden()));
        let (commands, deadline) = link.advance();
        for command in commands {
            match command {
                Command::Disconnect => socket = None,
                Command::Connect(attempt) => match Socket::open(&url, attempt, sender.clone()) {
                    Ok(opened) => socket = Some(opened),
                    Err(error) => {
                        let failed = SocketEvent::Failed(describe(error));
                        sender.try_send(Input::Socket(attempt, failed)).ok();
                    }
                },
                Command::Send(text) => {
                    // A failure to send comes back as the socket's `close` event.
                    socket.as_ref().map(|socket| socket.inner.send_with_str(&text));
                }
            }
        }
        let Some(deadline) = deadline else { return };
        let millis = deadline.saturating_duration_since(Instant::now()).as_millis() as u32 + 1;
        let alarm = Driver(sender.clone());
        let _timeout = Timeout::new(millis, move || alarm.nudge());
        if let Ok(Input::Socket(attempt, event)) = inputs.recv().await {
            link.handle(attempt, event);
        }
    }
}

/// Nudges the driver when the tab is hidden or shown, since the game may get no frame for that.
struct Tab {
    document: Document,
    listener: Closure<dyn Fn()>,
}

impl Tab {
    const EVENT: &str = "visibilitychange";

    fn watch(driver: Driver) -> Option<Self> {
        let document = web_sys::window()?.document()?;
        let listener = Closure::<dyn Fn()>::new(move || driver.nudge());
        let function = listener.as_ref().unchecked_ref();
        document.add_event_listener_with_callback(Self::EVENT, function).ok()?;
        Some(Self { document, listener })
    }
}

impl Drop for Tab {
    fn drop(&mut self) {
        let function = self.listener.as_ref().unchecked_ref();
        self.document.remove_event_listener_with_callback(Self::EVENT, function).ok();
    }
}

struct Socket {
    inner: WebSocket,
    _handlers: [Closure<dyn Fn(JsValue)>; 3],
}

impl Socket {
    fn open(url: &str, attempt: Attempt, driver: Sender<Input>) -> Result<Self, JsValue> {
        let handler = |read: fn(JsValue) -> SocketEvent| {
            let driver = driver.clone();
            Closure::<dyn Fn(JsValue)>::new(move |event| {
                driver.try_send(Input::Socket(attempt, read(event))).ok();
            })
        };
        let open = handler(|_| SocketEvent::Opened);
        let message = handler(|event| {
            let data = event.unchecked_into::<MessageEvent>().data();
            SocketEvent::Text(data.as_string().unwrap_or_default())
        });
        // An `error` event tells nothing, and `close` always follows it.
        let close = handler(|_| SocketEvent::Failed("the connection was closed".into()));
        let inner = WebSocket::new(url)?;
        inner.set_onopen(Some(open.as_ref().unchecked_ref()));
        inner.set_onmessage(Some(message.as_ref().unchecked_ref()));
        inner.set_onclose(Some(close.as_ref().unchecked_ref()));
        Ok(Self { inner, _handlers: [open, message, close] })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.inner.set_onopen(None);
        self.inner.set_onmessage(None);
        self.inner.set_onclose(None);
        self.inner.close().ok();
    }
}
